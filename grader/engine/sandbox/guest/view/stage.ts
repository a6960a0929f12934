// The one view that is showing.
import { createElement, type ComponentType, type ReactNode } from "react";
import { ConcurrentRoot } from "react-reconciler/constants.js";
import type { ViewTools } from "../../view-tools.js";
import { millisecondsElapsed, runNextTimer } from "../clock.js";
import { keyListeners } from "./ink.js";
import { outlineOf } from "./outline.js";
import { inPlainWords } from "./react-errors.js";
import { readScreen } from "./read-screen.js";
import { reconciler } from "./reconciler.js";
import { newRoot, type Root } from "./tree.js";

/** How long a player would wait for an animation, in the sandbox's own time. */
const PATIENCE_MS = 5000;

let stage: { root: Root; container: unknown } | undefined;
let uncaught: { error: unknown } | undefined;
let deadline = 0;
/** The last look, which holds until React draws again. */
let latest: (ReturnType<typeof readScreen> & { root: Root; draws: number }) | undefined;

function keep(error: unknown): void {
  uncaught ??= { error };
}

/** Brings the tree up to date, and throws what a component threw on the way. */
function flush(): void {
  try {
    do reconciler.flushSyncWork();
    while (reconciler.flushPassiveEffects());
  } catch (error) {
    keep(error);
  }
  if (uncaught) throw inPlainWords(uncaught.error);
}

function render(element: ReactNode): void {
  if (!stage) {
    const root = newRoot();
    const ignore = (): void => {};
    const container = reconciler.createContainer(
      root,
      ConcurrentRoot,
      null,
      false,
      null,
      "",
      keep,
      ignore,
      ignore,
      ignore,
      null,
    );
    stage = { root, container };
  }
  deadline = millisecondsElapsed() + PATIENCE_MS;
  reconciler.updateContainerSync(element, stage.container, null, null);
}

function look(): ReturnType<typeof readScreen> {
  flush();
  const root = stage?.root ?? newRoot();
  if (latest?.root !== root || latest.draws !== root.draws) latest = { root, draws: root.draws, ...readScreen(root) };
  return latest;
}

/** Like the kit's own, it returns before anything is drawn. */
export function showView(element: ReactNode): void {
  if (typeof element === "function") {
    throw new TypeError("showView needs an element, as in showView(<MyView />), but got the function itself.");
  }
  render(element);
}

export const view: ViewTools = {
  show(component, props) {
    if (stage) render(null);
    reconciler.flushSyncWork();
    stage = uncaught = undefined;
    render(createElement(component as ComponentType, props));
    flush();
  },

  isShowing: () => stage !== undefined,

  press(kind, index) {
    const { action, disabled } = look()[kind][index].props;
    deadline = millisecondsElapsed() + PATIENCE_MS;
    if (disabled || action === undefined || action === null) return;
    if (typeof action !== "function") throw new TypeError("onPress and onToggle need a function, as in () => play().");
    try {
      // An async handler is not waited for, since it may go on for ever. Its failure shows at the next look.
      Promise.resolve(action()).catch(keep);
    } catch (error) {
      throw inPlainWords(error);
    }
  },

  advance() {
    flush();
    return runNextTimer(deadline);
  },

  screen: () => look().screen,

  outline() {
    const { die, button } = look();
    return JSON.stringify(outlineOf(stage?.root ?? newRoot(), [die, button]));
  },

  type(input, key) {
    for (const listener of [...keyListeners]) listener(input, key);
  },

  draws: () => stage?.root.draws ?? 0,
};

// Shows a student's view in the sandbox, reads it, and presses its dice and buttons.
import type { Screen, ViewTools } from "../sandbox/view-tools.js";
import type { Program, Tools } from "./program-types.js";

export type { Screen };

/** A view that is showing. After each press it is given time to finish any animation. */
export interface View {
  readonly screen: Screen;
  /** Presses `screen.dice[index]`. */
  pressDie(index: number): void;
  /** Presses `screen.buttons[index]`. A disabled button does nothing. */
  pressButton(index: number): void;
}

type WithView = Tools & { view: ViewTools };

/** A clock on the screen never comes to rest, so only this many timers are waited for. */
const MOST_TIMERS = 60;
/** A view that redraws on a timer is at rest once this many draws have changed nothing. */
const MOST_IDLE_DRAWS = 3;

/** Shows one of the program's components, in place of any view that is showing. `props` may hold live objects. */
export function showComponent<Code>(program: Program<Code>, name: keyof Code & string, props: object): View {
  program.inside(
    (_code, tools, component, props) => (tools as WithView).view.show(component, props),
    program.code[name],
    props,
  );
  return drive(program);
}

/** The view that the program has given to the kit's `showView`, if it has. */
export function shownView<Code>(program: Program<Code>): View | undefined {
  return program.inside((_code, tools) => (tools as WithView).view.isShowing()) ? drive(program) : undefined;
}

function drive<Code>(program: Program<Code>): View {
  let screen = settle(program);

  function press(kind: "die" | "button", index: number): void {
    program.inside((_code, tools, kind, index) => (tools as WithView).view.press(kind, index), kind, index);
    screen = settle(program);
  }

  return {
    get screen() {
      return screen;
    },
    pressDie: (index) => press("die", index),
    pressButton: (index) => press("button", index),
  };
}

/** One timer to a request, because promises move on only between requests. */
function settle<Code>(program: Program<Code>): Screen {
  const step = (): { screen: Screen; draws: number; isBusy: boolean } =>
    program.inside((_code, tools) => {
      const { view } = tools as WithView;
      return { screen: view.screen(), draws: view.draws(), isBusy: view.advance() };
    });
  let now = step();
  for (let timers = 0, idleDraws = 0; now.isBusy && timers < MOST_TIMERS && idleDraws < MOST_IDLE_DRAWS; timers++) {
    const before = now;
    now = step();
    if (now.screen.appearance !== before.screen.appearance) idleDraws = 0;
    else if (now.draws > before.draws) idleDraws++;
  }
  return now.screen;
}

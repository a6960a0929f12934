import { useApp, useInput, type Key } from "ink";
import { useRef, useState } from "react";
import type { StepSession } from "../../model/steps/step-session.js";

export const KEY_HELP: [keys: string, effect: string][] = [
  ["→  Space  PgDn", "one step on"],
  ["←  PgUp", "one step back"],
  ["↓  ↑", "on or back, over any calls"],
  ["o", "out: on to where this call returns"],
  ["Home  End", "to the first step, or the last"],
  ["a click", "to the next time that line is reached"],
  ["1 to 6", "choose the next die, then the one after"],
  ["Backspace", "leave the next dice to chance again"],
  ["i", "type the last input again"],
  ["v", "the variables in the whole window, or back"],
  ["[  ]", "in a check: another of its runs"],
  ["q", "quit; at a prompt, press Esc first"],
];

interface Mode {
  /** What has been typed at the prompt so far. */
  draft: string;
  isHelpOpen: boolean;
  showsOnlyVariables: boolean;
}

/** Answers the keys of the step view. While the program waits for input, letters and digits go to it. */
export function useStepKeys(session: StepSession): Mode {
  const { exit } = useApp();
  const [shown, show] = useState<Mode>({ draft: "", isHelpOpen: false, showsOnlyVariables: false });
  // A key may wait its turn behind a new recording, and must then find the latest of these.
  const mode = useRef(shown);
  const change = (changed: Partial<Mode>): void => show((mode.current = { ...mode.current, ...changed }));

  function onTyping(input: string, key: Key): unknown {
    const { draft } = mode.current;
    if (key.escape) return session.move(-1);
    if (key.backspace || key.delete) return change({ draft: [...draft].slice(0, -1).join("") });
    if (key.return || input === "\n" || (key.ctrl && input === "d")) {
      change({ draft: "" });
      return session.type(key.ctrl ? null : draft);
    }
    // Someone who holds Space down to step has not begun to type.
    if (!key.ctrl && !key.meta) change({ draft: (draft + input).trimStart() });
  }

  function onKey(input: string, key: Key): unknown {
    if (mode.current.isHelpOpen) return input === "q" ? exit() : change({ isHelpOpen: false });
    if (key.rightArrow || key.pageDown) return session.move(1);
    if (key.leftArrow || key.pageUp) return session.move(-1);
    if (key.downArrow || key.upArrow) return session.moveOver(key.downArrow ? 1 : -1);
    if (key.home || key.end) return session.goTo(key.home ? 0 : Infinity);
    if (session.isWaiting) return onTyping(input, key);
    if (key.backspace || key.delete) return session.forgetDice();
    if (key.ctrl) return;
    if (/^[1-6]$/.test(input)) return session.chooseDie(Number(input));
    const actions: Record<string, () => unknown> = {
      " ": () => session.move(1),
      o: () => session.finishCall(),
      i: () => session.typeAgain(),
      v: () => change({ showsOnlyVariables: !mode.current.showsOnlyVariables }),
      "[": () => session.switchRun(-1),
      "]": () => session.switchRun(1),
      "?": () => change({ isHelpOpen: true }),
      q: () => exit(),
    };
    return actions[input.toLowerCase()]?.();
  }

  useInput((input, key) => void session.inTurn(() => onKey(input, key)).catch(exit));
  return shown;
}

// Undo is in the log like any action, so it works after a closed tab, and each marker undoes only their own.
import type { Draft } from "../policy/marks/log/actions.js";

export function undoHistoryOf(actions: Draft[], marker: string): { toUndo?: Draft; toRedo?: Draft } {
  const done: Draft[] = [];
  let undone: Draft[] = [];
  const move = (id: string, from: Draft[], to: Draft[]): void => {
    const at = from.findLastIndex((action) => action.id === id);
    if (at >= 0) to.push(...from.splice(at, 1));
  };
  for (const action of actions.filter(({ by }) => by === marker)) {
    if (action.do === "undo") move(action.action, done, undone);
    else if (action.do === "redo") move(action.action, undone, done);
    else {
      done.push(action);
      undone = [];
    }
  }
  return { toUndo: done.at(-1), toRedo: undone.at(-1) };
}

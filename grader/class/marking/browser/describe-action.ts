// Words for an action, to say what an undo did.
import type { Draft } from "../../policy/marks/log/actions.js";
import type { Overview } from "../overview.js";

export function describeAction(action: Draft, overview: Overview, all: Draft[]): string {
  const who = overview.rows.find(({ key }) => key === workOf(action, all))?.label;
  switch (action.do) {
    case "annotate":
      return `“${overview.items.get(action.item ?? "")?.title ?? action.text ?? "a rubric item"}” on ${who}`;
    case "finish":
      return `finishing ${who}`;
    case "item":
      return `the change to the rubric item “${action.title}”`;
    case "pass":
      return `passing checks (“${action.reason}”)`;
    case "deal":
      return "dealing the work";
    default: {
      const target = targetOf(action, all);
      return `removing ${target ? describeAction(target, overview, all) : "a rubric item"}`;
    }
  }
}

/** The key of the submission that an action is about, if there is one. */
export function workOf(action: Draft, all: Draft[]): string | undefined {
  const about = targetOf(action, all) ?? action;
  return "student" in about ? about.student : undefined;
}

function targetOf(action: Draft, all: Draft[]): Draft | undefined {
  return action.do === "remove" ? all.find(({ id }) => id === action.target) : undefined;
}

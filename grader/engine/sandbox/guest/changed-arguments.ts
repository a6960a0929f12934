// A call gets copies of the suite's objects. This finds what it did to them, for ../changed-arguments.ts to do likewise.
import { encode, hasHandle } from "./codec.js";
import { contentsOf } from "./contents.js";
import { append, apply } from "./primordials.js";

const { is } = Object;
const { indexOf } = Array.prototype;

export interface Watch {
  /** Each copied object, before those inside it. */
  copies: object[];
  before: unknown[][];
}

export function watchArguments(args: unknown[]): Watch {
  const watch: Watch = { copies: [], before: [] };
  const visit = (values: unknown[]): void => {
    for (let index = 0; index < values.length; index++) {
      const value = values[index];
      if (typeof value !== "object" || value === null || hasHandle(value)) continue;
      const contents = contentsOf(value);
      append(watch.copies, value);
      append(watch.before, contents);
      visit(contents);
    }
  };
  visit(args);
  return watch;
}

/** The fields that a Reply gains, as JSON text that starts with a comma. */
export function changedArguments({ copies, before }: Watch, result: unknown): string {
  if (copies.length === 0) return "";
  let changes = "";
  for (let copy = 0; copy < copies.length; copy++) {
    const now = contentsOf(copies[copy]);
    let isSame = now.length === before[copy].length;
    for (let index = 0; isSame && index < now.length; index++) isSame = is(now[index], before[copy][index]);
    if (isSame) continue;
    let items = "";
    for (let index = 0; index < now.length; index++) {
      const known: number = typeof now[index] === "object" ? apply(indexOf, copies, [now[index]]) : -1;
      items += (index > 0 ? "," : "") + (known < 0 ? `{"value":${encode(now[index])}}` : `{"copy":${known}}`);
    }
    changes += `${changes ? "," : ""}[${copy},[${items}]]`;
  }
  return `,"changes":[${changes}],"returnedCopy":${apply(indexOf, copies, [result])}`;
}

// A call gets copies of the suite's objects. This finds what it did to them, for ../changed-arguments.ts to do likewise.
import type { Change } from "../protocol.js";
import { bare, encode, hasHandle } from "./codec.js";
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

export function changedArguments({ copies, before }: Watch): Change[] {
  const changes = bare<Change[]>([]);
  for (let copy = 0; copy < copies.length; copy++) {
    const now = contentsOf(copies[copy]);
    let isSame = now.length === before[copy].length;
    for (let index = 0; isSame && index < now.length; index++) isSame = is(now[index], before[copy][index]);
    if (isSame) continue;
    const items = bare<Change[1]>([]);
    for (let index = 0; index < now.length; index++) {
      const known = numberOfCopy(copies, now[index]);
      items[index] = bare(known < 0 ? { value: encode(now[index]) } : { copy: known });
    }
    append(changes, bare<Change>([copy, items]));
  }
  return changes;
}

/** -1 if the value is none of them. */
export function numberOfCopy(copies: object[], value: unknown): number {
  return typeof value === "object" ? apply(indexOf, copies, [value]) : -1;
}

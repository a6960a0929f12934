// What the host and the guest say to each other. Everything crosses as JSON text.

export type HandleKind = "function" | "array" | "map" | "set" | "date" | "iterator" | "object";

/** A value in transit. Strings, booleans, null and finite numbers stand for themselves. */
export type Wire =
  | string
  | boolean
  | number
  | null
  | ["undefined"]
  | ["number", string]
  | ["bigint", string]
  | ["symbol", string]
  /** An object that stays in the guest. */
  | ["handle", number, HandleKind]
  /** A function that stays in the host. */
  | ["callback", number]
  | ["array", Wire[]]
  /** Lists and objects of what stands for itself. The guest can use these as they are, and walking them would be slow. */
  | ["plain", object]
  /** Its class's name, then keys and values in turn. */
  | ["object", string, Wire[]]
  | ["map", Wire[]]
  | ["set", Wire[]]
  | ["date", Wire]
  | ["regexp", string, string]
  | ["function", string]
  | ["error", string, string, string]
  | ["cycle"];

export type Reply = (
  | { value: Wire }
  /** The call returned a promise, which has not settled yet. */
  | { pending: true }
  /** A copy of what was thrown, and the thing itself. */
  | { threw: Wire; thrown: Wire }
) & {
  /** The first required function that the request entered, and the line of the `return` that it last left by. */
  entered: string | null;
  returnedAt: number | null;
  /** What a call did to the copies among its arguments, and the number of the one that it returned, or -1. */
  changes?: Change[];
  returnedCopy?: number;
};

/** The number of a copied argument that a call changed, and what it holds now: other such copies, and values. */
export type Change = [number, ({ copy: number } | { value: Wire })[]];

export type Question = [name: string, ...values: Wire[]];

/** What crosses in place of the value `undefined`, which is the commonest answer. */
export const NO_ANSWER = "";

/** The host's answer to a question from the guest. `stop` ends the request, whatever the program does to go on. */
export type Answer = { value: Wire } | { error: string } | { stop: true };

/** One compiled file, as the guest's `require` needs it. */
export interface ModuleOutline {
  path: string;
  /** Its `__dirname`. */
  folder?: string;
  /** The path that each relative import leads to. */
  imports: Record<string, string>;
}

// What the host and the guest's runner of jest suites say to each other.
import type { Manifest } from "../../model/assignment/schema.js";

/** The paths of a program's files are relative, so none can be taken for one of these, or import one. */
export const JEST_MODULE = "/jest";
export const SUITE_FOLDER = "/suite/";

/** The name of the one test that stands for a suite which cannot be loaded. */
export const LOADS = "the suite loads";

export type Skipping = Pick<Manifest, "countSkipped" | "stillSkipped">;

/** A test's titles, as one line. */
export function fullName(titles: string[]): string {
  return titles
    .join(" ")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

/** Which properties of the built-ins are not simply locked. */
export interface LockExceptions {
  /** Those that the suite replaces, such as `String.prototype.split`. */
  replaceable: string[];
  /** Those that may be added, if they are not there, such as `Array.prototype.second`. */
  addable: string[];
  /** Keys that an object may be given although it inherits them, such as `push`. */
  overridable: string[];
}

/** A failed assertion, in words. */
export interface Mismatch {
  expected: string;
  got: string;
  guestStack?: string;
}

export interface ThrownError {
  errorName?: string;
  errorMessage: string;
  guestStack?: string;
}

export interface TestOutcome {
  assertions: number;
  failure?: Mismatch | ThrownError;
}

// What the host and the guest's runner of jest suites say to each other.

/** The paths of a program's files are relative, so none can be taken for one of these, or import one. */
export const JEST_MODULE = "/jest";
export const SUITE_FOLDER = "/suite/";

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

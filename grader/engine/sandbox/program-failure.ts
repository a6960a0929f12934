export type FailureKind =
  | "threw"
  | "steps"
  | "stack"
  | "memory"
  | "output"
  | "exit"
  | "end-of-input"
  /** It waits for a promise that nothing will settle. */
  | "stalled";

/** The limits that a program meets when it never ends. */
export const RUNAWAYS: readonly FailureKind[] = ["steps", "stack", "memory", "output"];

/** Why a call went past a limit, as far as its loops show. */
export interface Overrun {
  /** `slow`: it was still nearing its end. */
  cause: "stuck" | "slow" | "unknown";
  /** The `path:line` of the loop that showed it. */
  loop?: string;
}

/** A request that the program did not see through. */
export class ProgramFailure extends Error {
  override readonly name = "ProgramFailure";

  constructor(
    readonly kind: FailureKind,
    readonly details: {
      /** The guest's stack trace, if there was one to take. */
      guestStack?: string;
      /** The first required function that was entered. */
      entered?: string;
      overrun?: Overrun;
      errorName?: string;
      errorMessage?: string;
      /** What was thrown, for a suite that expects it. */
      thrown?: unknown;
    } = {},
  ) {
    super(details.errorMessage ?? kind);
  }

  get isRunaway(): boolean {
    return RUNAWAYS.includes(this.kind);
  }
}

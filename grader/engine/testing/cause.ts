import { RUNAWAYS } from "../sandbox/program-failure.js";
import { CheckFailure, type outcomeOf } from "./failure.js";

/** The program met a limit, lacks a required name, or stopped in another way. Or it ran, and the check failed it. */
export type Cause = "runaway" | "missing" | "crash" | "wrong";

/** Why an attempt failed. Undefined if it passed. */
export function causeOf(outcome: ReturnType<typeof outcomeOf>): Cause | undefined {
  if (outcome.passed) return undefined;
  const kind = outcome.error instanceof CheckFailure ? outcome.error.kind : undefined;
  if (kind === undefined) return "wrong";
  if (kind === "missing") return kind;
  return RUNAWAYS.includes(kind) ? "runaway" : "crash";
}

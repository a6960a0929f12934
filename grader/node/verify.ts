import type { Verification } from "../authoring/verify/verify.js";
import { checkCounts } from "./counts.js";

export const DEFAULT_SEEDS = 3;

/** Apart from the callback, each is the flag of `rollcall verify` with the same name. */
export interface VerifyOptions {
  /** How many seeds to grade each sample on. */
  seeds?: number;
  /** Also grades small mechanical changes to the reference. */
  mutants?: boolean;
  jobs?: number;
  /** Called with each assignment's id, as its turn comes. */
  onStart?(assignment: string): void;
}

export interface VerifiedAssignment extends Verification {
  assignment: string;
  seeds: number;
}

/** Proves, as far as its samples can, that an assignment's grading is sound. It is if there are no `problems`. */
export async function verify(assignment: string, options?: VerifyOptions): Promise<VerifiedAssignment> {
  const all = [];
  for await (const verified of verifyEach([assignment], options)) all.push(verified);
  return all[0];
}

/** Verifies several assignments on the same warm threads, which stop when the loop over them ends. */
export async function* verifyEach(
  assignments: string[],
  { seeds = DEFAULT_SEEDS, mutants, jobs, onStart }: VerifyOptions = {},
): AsyncGenerator<VerifiedAssignment, void> {
  checkCounts({ seeds, jobs });
  const engine = (await import("../host/create-engine.js")).createEngine({ jobs }).startEarly();
  try {
    const { findAssignment } = await import("../host/load-assignment.js");
    const { verify: verifyLoaded } = await import("../authoring/verify/verify.js");
    for (const assignment of assignments.map((name) => findAssignment(name))) {
      onStart?.(assignment.id);
      yield { assignment: assignment.id, seeds, ...(await verifyLoaded(assignment, engine, { seeds, mutants })) };
    }
  } finally {
    await engine.close();
  }
}

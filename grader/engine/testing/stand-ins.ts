// Working code in place of the student's, so that a mistake in one function costs its callers nothing.
import type { StandIn } from "../sandbox/tools.js";
import { fail } from "./failure.js";
import type { Program } from "./program-types.js";

/** Swaps each name for its stand-in. A sandbox module has `tools.swapAll`. */
export function swapAll<Code>(program: Program<Code>, standIns: Record<string, StandIn>): void {
  for (const [name, standIn] of Object.entries(standIns)) program.swap(name, standIn);
}

/** A stand-in that gives these results in turn, and then starts again: `swap("rollDie", inTurn([3, 4]))`. */
export function inTurn<Result>(results: readonly Result[]): () => Result {
  let calls = 0;
  return () => results[calls++ % results.length];
}

/**
 * Makes a function give these results in turn. Where `learnDraws` has found the draws for a result, the student's own
 * function still runs on them, for whatever else it does.
 */
export function steer<Code, Result>(
  program: Program<Code>,
  name: string,
  results: readonly Result[],
  learnt: ReadonlyMap<Result, number[]>,
): void {
  program.inside(
    (_code, tools, name, script) => {
      let calls = 0;
      tools.intercept(name, (args, self, original) => {
        const { result, draws } = script[calls++ % script.length];
        if (draws) {
          tools.queueDraws(draws);
          original.apply(self, args);
        }
        return result;
      });
    },
    name,
    results.map((result) => ({ result, draws: learnt.get(result) })),
  );
}

/** Fails the check unless the class has these methods. In a sandbox module a missing one is only "not a function". */
export function requireMethods<Code>(
  program: Program<Code>,
  className: keyof Code & string,
  ...methods: string[]
): void {
  // Asking for the class fails the check if that is what is missing.
  const missing = methods.find((method) => program.code[className] && !program.has(`${className}.${method}`));
  if (missing === undefined) return;
  const hint = "Add it, with the name and the parameters that the spec gives, capitals and all.";
  fail({ Got: `${className} has no method ${missing}`, hint, at: className });
}

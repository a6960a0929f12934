// Pairs of programs that are alike in ways that the rest of the class's are not. No score depends on them.
import path from "node:path";
import { Worker } from "node:worker_threads";
import { packageRoot } from "../../../util/package-root.js";
import type { HandInRecord } from "../../record/record.js";

export interface Comparison {
  resultsFolder: string;
  starterFolder: string;
  /** Work with the same `team` is never paired. */
  work: { record: HandInRecord; team: string }[];
}

/** Lines of a file, counted from 1. */
export interface Span {
  path: string;
  first: number;
  last: number;
}

/** A part of each program of a pair, where the two are alike. */
export type Block = [Span, Span];

interface SimilarPair {
  handInIds: string[];
  blocks: Block[];
  /** Other hand-ins that are the same as both. */
  alsoSame: string[];
  /** From 0 to 1: how much of the smaller program's uncommon code the other has too. */
  share: number;
}

export interface SimilarPairs {
  /** The closest of those that were found. */
  pairs: SimilarPair[];
  found: number;
  /** Why the programs could not be compared. */
  failure?: string;
}

/** Never rejects: a class's results matter more than this comparison. */
export function findSimilarPairs(comparison: Comparison): Promise<SimilarPairs> {
  if (comparison.work.length < 2) return Promise.resolve({ pairs: [], found: 0 });
  return new Promise((resolve) => {
    const script = path.join(packageRoot, "dist", "grader", "class", "reports", "similarity", "worker.js");
    let outcome: SimilarPairs = { pairs: [], found: 0, failure: "it stopped early" };
    // Some flags of the calling script, such as --input-type, would keep a worker from starting.
    new Worker(script, { workerData: comparison, execArgv: [], resourceLimits: { maxYoungGenerationSizeMb: 8 } })
      .on("message", (found: SimilarPairs) => (outcome = found))
      .on("error", ({ message }: Error) => (outcome.failure = message))
      .on("exit", () => resolve(outcome));
  });
}

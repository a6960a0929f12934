import type { CriterionResult } from "../result.js";

export interface Progress {
  passed: number;
  total: number;
}

export function progressOf(criteria: CriterionResult[]): Progress {
  const counted = criteria.flatMap(({ checks }) => checks).filter(({ status }) => status !== "voided");
  return { passed: counted.filter(({ status }) => status === "passed").length, total: counted.length };
}

// What an export tells its grader. It holds the course's seed and may hold solutions, but nothing about any student.
import fs from "node:fs";
import path from "node:path";
import type { Rubric } from "../model/scoring/rubric.js";
import type { HiddenChecks, LateRule } from "../class/policy/course/schema.js";
import { roundScore } from "../model/scoring/rounding.js";
import type { Solutions } from "../model/student-tests.js";
import { UserError } from "../util/user-error.js";

export const PLAN_FILE = "rollcall-plan.json";
export const PLAN_FORMAT_VERSION = 1;

export interface Plan {
  formatVersion: typeof PLAN_FORMAT_VERSION;
  /** The assignment's folder, relative to the plan. */
  assignment: string;
  part?: string;
  seed?: string;
  rubric: Rubric;
  solutions?: Solutions;
  hiddenChecks: HiddenChecks;
  late?: LateRule;
  /** The zone whose calendar counts the days of lateness. */
  timeZone?: string;
  /** The course's deadline in ISO 8601, for when the platform states none. */
  due?: string;
}

/** The plan in a folder, with its assignment's path made absolute. */
export function readPlan(folder: string): Plan {
  const file = path.join(folder, PLAN_FILE);
  const plan: Plan = JSON.parse(fs.readFileSync(file, "utf8"));
  if (plan.formatVersion > PLAN_FORMAT_VERSION) {
    throw new UserError(`${file} was made by a newer rollcall than this one. Build the grader's image again.`);
  }
  return { ...plan, assignment: path.resolve(folder, plan.assignment) };
}

/** A platform keeps the points that checks give apart from those that people give. Extra credit is in neither. */
export function pointsOf({ criteria }: Rubric, givenBy: "checks" | "people"): number {
  const counted = criteria.filter(({ manual, extraCredit }) => !extraCredit && manual === (givenBy === "people"));
  return roundScore(counted.reduce((total, { points }) => total + points, 0));
}

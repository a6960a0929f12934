import fs from "node:fs";
import path from "node:path";
import type { SubmissionResult } from "../../model/result.js";
import { firstStepText } from "../../model/feedback-text.js";
import { gradeByPlan } from "../grade-by-plan.js";
import { pointsOf, readPlan } from "../plan.js";
import { platformText, scoreRows } from "../score-rows.js";

/** PrairieLearn refuses a result of 1 MB. In JSON, a character of our text takes at most three bytes. */
const MOST_CHARACTERS_IN_ALL = 250_000;
const MOST_IN_A_NAME = 200;

export interface PrairieLearnResults {
  /** False spends no attempt, and gives no score. */
  gradable: boolean;
  /** From 0 to 1. */
  score?: number;
  message: string;
  tests?: { name: string; points: number; max_points: number; output: string }[];
}

export async function gradeForPrairieLearn(root: string): Promise<PrairieLearnResults> {
  const plan = readPlan(path.join(root, "tests"));
  const folder = path.join(root, "student");
  // The upload box keeps the files of the last attempt, so a zip beside other files may be older or newer than they.
  const names = fs.readdirSync(folder).sort();
  if (names.length > 1 && names.some((name) => /\.zip$/i.test(name))) {
    const message =
      `It is not clear which of ${names.join(", ")} is your latest work, so no attempt was used.\n` +
      "Keep either one zip or your own files. Delete the rest from the upload box, and submit again.";
    return { gradable: false, message: platformText(message, MOST_CHARACTERS_IN_ALL) };
  }
  const [result] = await gradeByPlan(plan, folder, ["all"]);
  return prairieLearnResults(result, pointsOf(plan.rubric, "checks"));
}

export function prairieLearnResults(result: SubmissionResult, outOf: number): PrairieLearnResults {
  const { status, score, notes } = result;
  const rows = scoreRows(result);
  const room = Math.floor(MOST_CHARACTERS_IN_ALL / (rows.length + 1));
  const withNotes = (heading: string): string => platformText([heading, ...notes].join("\n"), room);
  if (status !== "graded" || score === null) {
    return { gradable: false, message: withNotes("There is nothing to grade, so no attempt was used.") };
  }
  return {
    gradable: true,
    score: score >= outOf ? 1 : score / outOf,
    message: withNotes([`${score} of ${outOf} points.`, firstStepText(result)].filter(Boolean).join("\n\n")),
    tests: rows.map((row) => ({
      name: platformText(row.name, MOST_IN_A_NAME),
      points: row.score,
      max_points: row.maxScore,
      output: platformText(row.text, room),
    })),
  };
}

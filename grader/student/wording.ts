// What the terminal workspace and the page both say.
import type { Verdict } from "../model/job.js";
import { progressOf } from "../model/checks/progress.js";
import type { CriterionResult, SubmissionResult } from "../model/result.js";
import { plainNotes } from "../model/scoring/adjustments.js";
import { TESTS_CRITERION } from "../model/student-tests.js";
import { asTerminalText } from "../util/text/terminal-text.js";
import type { Report } from "./report.js";

export const NOT_THE_GRADE = "This is not your grade: hidden checks follow after you hand in.";
export const ALL_PASS = "Every public check passes.";
export const REQUIRED_PASS = "The required public checks pass.";
export const HIDDEN_CHECKS = "The hidden checks try more cases, all of them from the spec.";
export const FIRST_CHECK = "Checking. The first time takes a few seconds.";
export const PRINTED_NOTHING = "Your program printed nothing. Add console.log lines to see its values here.";

/** The course's notices, and the grader's notes. Those about points are left out, since a check shows no score. */
export function remarks({ notices, missingFiles, result }: Report): string[] {
  const notes = result.status === "graded" && missingFiles.length === 0 ? plainNotes(result) : [];
  return [...notices, ...notes.map((note) => `Note: ${note}`)].map(asTerminalText);
}

export function progressText({ result }: Report): string {
  if (result.status !== "graded") return result.status === "missing" ? "nothing to check" : "the checker failed";
  const { passed, total } = progressOf(result.criteria);
  return `${passed === total ? `all ${total}` : `${passed} of ${total}`} public checks pass`;
}

export function countText(criterion: CriterionResult): string {
  const { passed, total } = progressOf([criterion]);
  if (total > 0) return `${passed} of ${total}`;
  if (criterion.id === TESTS_CRITERION && !criterion.manual) return "judged after you hand in";
  return criterion.manual ? "marked by a person" : "hidden checks only";
}

export function checkerFailure({ notes, flags }: SubmissionResult): string {
  const cause = asTerminalText([...new Set([...notes, ...flags])].join("\n"));
  return `The checker itself failed, which says nothing about your work.\n${cause}\nTry again. If it goes on, show this to your instructor.`;
}

/** What stands above each of the screens of a replay. */
export function screenHeading(index: number, count: number): string {
  return count > 1 ? `Your program printed, in run ${index + 1} of ${count}:` : "Your program printed:";
}

/** For a replayed check that did not fail. */
export function replayOutcome({ status, message = "" }: Verdict): string {
  return `This check ${status === "passed" ? "passes" : `does not count here. ${asTerminalText(message)}`}`;
}

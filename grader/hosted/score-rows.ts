import type { Adjustment, CriterionResult, SubmissionResult } from "../model/result.js";
import { pointingAtCauses } from "../model/causes.js";
import { checkText, costsText } from "../model/feedback-text.js";
import { asTerminalText } from "../util/text/terminal-text.js";

/** What platforms call a test. */
export interface ScoreRow {
  name: string;
  score: number;
  maxScore: number;
  passed: boolean;
  text: string;
}

const ADJUSTMENT_NAMES: Record<Adjustment["kind"], string> = {
  faults: "Faults, beyond their own criteria",
  "must-pass": "Checks that must pass",
  rubric: "A marker's rubric",
  late: "Late work",
  attempts: "Attempts",
  staff: "Adjustment",
  override: "Set by staff",
};

/** A row for each criterion that has checks, and for each change to the total. Their scores add up to the score. */
export function scoreRows(result: SubmissionResult): ScoreRow[] {
  const { criteria, adjustments = [] } = pointingAtCauses(result);
  const text = costsText(result);
  const costs = text === "" ? [] : [{ name: "What each fault cost", score: 0, maxScore: 0, passed: true, text }];
  const changes = adjustments.map(({ kind, points, reason }) => ({
    name: ADJUSTMENT_NAMES[kind],
    score: points,
    maxScore: 0,
    passed: points >= 0,
    text: `${reason}.`,
  }));
  return [...criteria.filter(({ manual }) => !manual).map(criterionRow), ...costs, ...changes];
}

/** Text that a platform can store and show: no control characters, no half of a character, and not too much. */
export function platformText(text: string, mostCharacters: number): string {
  const safe = asTerminalText(text);
  const kept = safe.length > mostCharacters ? `${safe.slice(0, mostCharacters)}\n… (the rest is left out)` : safe;
  return Buffer.from(kept).toString();
}

function criterionRow({ id, title, score, maxScore, extraCredit, note, checks }: CriterionResult): ScoreRow {
  const failed = checks.filter(({ status }) => status === "failed").map((check) => checkText(check));
  const passed = checks.filter(({ status }) => status === "passed").map(({ name }) => `✓ ${name}`);
  return {
    name: `${id}: ${title}${extraCredit ? ` (extra credit, up to ${maxScore})` : ""}`,
    score,
    maxScore: extraCredit ? 0 : maxScore,
    passed: score >= maxScore && failed.length === 0,
    text: [note, ...failed, passed.join("\n")].filter(Boolean).join("\n\n"),
  };
}

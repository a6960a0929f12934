import path from "node:path";
import { pointingAtCauses } from "../../model/causes.js";
import { progressOf } from "../../model/checks/progress.js";
import { plainNotes } from "../../model/scoring/adjustments.js";
import type { SubmissionResult } from "../../model/result.js";
import { withLatePenalty } from "../../class/policy/lateness/late-penalty.js";
import { mustPassNotices } from "../../model/scoring/rubric.js";
import { checkText, firstStepText } from "../../model/feedback-text.js";
import { gradeByPlan } from "../grade-by-plan.js";
import { readPlan } from "../plan.js";
import { platformText, scoreRows, type ScoreRow } from "../score-rows.js";
import { latenessIn } from "./lateness.js";

const MOST_CHARACTERS = 20_000;

interface GradescopeTest {
  name: string;
  name_format: "text";
  score: number;
  max_score: number;
  status: "passed" | "failed";
  output: string;
  output_format: "text";
  visibility: "visible" | "after_published";
}

export interface GradescopeResults {
  score: number | null;
  output: string;
  output_format: "text";
  stdout_visibility: "hidden";
  tests: GradescopeTest[];
}

/**
 * Whatever a student sees at once comes from a run without the hidden suite, so it cannot give a hidden result away.
 * For the same reason it carries no points: any criterion's score can depend on a hidden check.
 */
export async function gradeForGradescope(root: string): Promise<GradescopeResults> {
  const plan = readPlan(path.join(root, "source"));
  const lateness = plan.late && latenessIn(path.join(root, "submission_metadata.json"), plan);
  const [shown, whole] = await gradeByPlan(plan, path.join(root, "submission"), ["public", "all"]);
  const result = withLatePenalty(whole, lateness, plan.late);
  const late = withLatePenalty<SubmissionResult>({ ...shown, notes: [], adjustments: undefined }, lateness, plan.late);
  const remarks = [summaryOf(shown), ...reasonsIn(late), ...mustPassNotices(plan.rubric), ...plainNotes(shown)];
  const output = [firstStepText(shown), remarks.join("\n")].filter(Boolean).join("\n\n");
  return {
    score: result.score,
    output: platformText(output, MOST_CHARACTERS),
    output_format: "text",
    stdout_visibility: "hidden",
    tests: [
      ...publicRows(pointingAtCauses(shown)).map((row) => asTest(row, "visible")),
      ...scoreRows(result).map((row) => asTest(row, "after_published")),
    ],
  };
}

function summaryOf({ status, criteria }: SubmissionResult): string {
  if (status !== "graded") return "There is nothing to grade in this submission. Upload your work again.";
  const { passed, total } = progressOf(criteria);
  return `${passed} of ${total} public checks pass. Your points and the hidden checks follow when grades are published.`;
}

/** An adjustment's note states its points, which for a run of public checks alone would be the wrong ones. */
function reasonsIn({ adjustments, notes }: SubmissionResult): string[] {
  return adjustments?.map(({ reason }) => `${reason}.`) ?? notes;
}

function publicRows({ status, notes, criteria }: SubmissionResult): ScoreRow[] {
  const noPoints = { score: 0, maxScore: 0 };
  if (status !== "graded")
    return [{ name: "There is work to grade", ...noPoints, passed: false, text: notes.join("\n") }];
  return criteria.flatMap(({ id, checks }) =>
    checks
      .filter((check) => check.status !== "voided")
      .map((check) => {
        const passed = check.status === "passed";
        return { name: `${id}: ${check.name}`, ...noPoints, passed, text: passed ? "" : checkText(check) };
      }),
  );
}

function asTest(
  { name, score, maxScore, passed, text }: ScoreRow,
  visibility: GradescopeTest["visibility"],
): GradescopeTest {
  return {
    name: platformText(name, MOST_CHARACTERS),
    name_format: "text",
    score,
    max_score: maxScore,
    status: passed ? "passed" : "failed",
    output: platformText(text, MOST_CHARACTERS),
    output_format: "text",
    visibility,
  };
}

import { plainColors, type Colors } from "../util/text/colors.js";
import { LABEL_WIDTH, placeOf } from "./checks/wording.js";
import type { CheckResult, CriterionResult, SubmissionResult } from "./result.js";
import { asTerminalText } from "../util/text/terminal-text.js";
import { plainNotes } from "./scoring/adjustments.js";
import { signedPoints, sumRows } from "./scoring/score-sum.js";
import { bySymptom, causesOf, pointingAtCauses, stepFor, type Cause } from "./causes.js";
import { excerptOf, type Diagnosis } from "./diagnosis.js";

const WIDTH = 80;
const MOST_REPEATS_NAMED = 3;
const MOST_CAUSES_SHOWN = 4;
const INDENT = "    ";

/** One submission's feedback in full: the score, then each criterion with the checks that failed. */
export function feedbackText(submission: SubmissionResult, paint: Colors = plainColors): string {
  const { id, status, score, maxScore, criteria } = pointingAtCauses(submission);
  const outcome = status === "error" ? "not graded: the grader failed" : `${score} / ${maxScore}`;
  const notes = submission.costs ? plainNotes(submission) : submission.notes;
  const heading = [paint.bold(`${asTerminalText(id)}: ${outcome}`), ...notes.map((note) => wrap(`Note: ${note}`, 6))];
  const details = status === "graded" ? criteria.map((criterion) => criterionText(criterion, paint)) : [];
  return [heading.join("\n"), firstStepText(submission, paint), costsText(submission), details.join("\n")]
    .filter(Boolean)
    .join("\n\n")
    .trimEnd();
}

/** The one thing to fix first, and other mistakes that were found on a line. `pathOf` gives a file's name as it is to be shown. */
export function firstStepText(
  result: SubmissionResult,
  paint: Colors = plainColors,
  pathOf = (file: string): string => file,
): string {
  const shown = causesOf(result).filter(({ diagnosis }, index) => index === 0 || diagnosis);
  const blocks = shown.slice(0, MOST_CAUSES_SHOWN).map((cause, index) => {
    const { file, line } = stepFor(cause);
    const place = asTerminalText(placeOf({ file: file && pathOf(file), line }));
    const heading = paint.bold(index === 0 ? "Fix this first" : "Then");
    return `${heading}${place && `: ${place}`}\n${indent(causeText(cause), "  ")}`;
  });
  return blocks.join("\n\n");
}

/** What is wrong and what to do, without the place. */
export function causeText(cause: Cause): string {
  if (cause.diagnosis) return diagnosisText(cause.diagnosis);
  const { message, hint } = stepFor(cause);
  return [asTerminalText(message), hint && labelled("Hint", hint)].filter(Boolean).join("\n");
}

/** The mistake in plain words, the student's line with a mark under the place, what to do, and the compiler's words. */
function diagnosisText(diagnosis: Diagnosis): string {
  const { message, hint, detail } = diagnosis;
  const excerpt = asTerminalText(excerptOf(diagnosis));
  return [wrap(message, 0), excerpt, hint && labelled("Hint", hint), detail && labelled("Compiler", detail)]
    .filter(Boolean)
    .join("\n");
}

/** What each fault cost, as a sum that ends in the score. Empty where faults are not priced, or nothing was lost. */
export function costsText(submission: SubmissionResult): string {
  const rows = submission.costs ? sumRows(submission) : [];
  if (rows.length === 0) return "";
  const line = (points: string, label: string): string => wrap(`${points.padStart(7)}  ${label}`, 9);
  const lines = rows.map((row, index) => line(signedPoints(row, index), row.label));
  return [...lines, line(`= ${submission.score}`, "Score")].join("\n");
}

/** A failed check: its name and place, what was tried, expected and got, and the hint. */
export function checkText(check: CheckResult, paint: Colors = plainColors): string {
  const name = asTerminalText(check.name);
  const place = asTerminalText(placeOf(check));
  const gap = " ".repeat(Math.max(2, WIDTH - 4 - name.length - place.length));
  const lines = [`${paint.red("✗")} ${paint.bold(name)}${place && gap + paint.dim(place)}`];
  if (check.message) lines.push(indent(asTerminalText(check.message), INDENT));
  if (check.hint) lines.push(indent(labelled("Hint", check.hint), INDENT));
  return lines.join("\n");
}

function criterionText(criterion: CriterionResult, paint: Colors): string {
  const { id, title, score, maxScore, manual, extraCredit, note, checks } = criterion;
  const failed = checks.filter(({ status }) => status === "failed");
  const mark = score >= maxScore ? paint.green("✓") : failed.length > 0 ? paint.red("✗") : paint.dim("·");
  const remarks = [extraCredit && "extra credit", manual && "marked by a person"].filter(Boolean).join(", ");
  const summary = `${mark} ${id.padEnd(20)} ${`${score} / ${maxScore}`.padStart(10)}  ${paint.dim(asTerminalText(title))}`;
  const details = [...(note ? [wrap(note, 0)] : []), ...withoutRepeats(failed, paint)];
  const body = details.map((detail) => `\n${indent(detail, "  ")}\n`).join("");
  return `${summary}${remarks && ` (${remarks})`}${body}`;
}

function withoutRepeats(failed: CheckResult[], paint: Colors): string[] {
  return bySymptom(failed).map(([first, ...others]) => {
    const named = others.slice(0, MOST_REPEATS_NAMED).map(({ name }) => asTerminalText(name));
    if (others.length > named.length) named.push(`and ${others.length - named.length} more`);
    const also = named.map(
      (name, index) => INDENT + paint.dim((index === 0 ? "Likewise:" : "").padEnd(LABEL_WIDTH) + name),
    );
    return [checkText(first, paint), ...also].join("\n");
  });
}

function labelled(label: string, text: string): string {
  return wrap(`${label}:`.padEnd(LABEL_WIDTH) + text, LABEL_WIDTH);
}

function indent(text: string, prefix: string): string {
  return text.replace(/^(?=.)/gm, prefix);
}

function wrap(text: string, hangingIndent: number): string {
  const width = WIDTH - INDENT.length - 2 - hangingIndent;
  const safe = asTerminalText(text);
  const pieces = safe.slice(hangingIndent).match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, "gm")) ?? [];
  return safe.slice(0, hangingIndent) + pieces.join(`\n${" ".repeat(hangingIndent)}`);
}

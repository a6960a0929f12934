import type { Assignment } from "../../model/assignment/schema.js";
import { pointingAtCauses } from "../../model/causes.js";
import { checkId } from "../../model/checks/check-id.js";
import { progressOf } from "../../model/checks/progress.js";
import { checkText, firstStepText } from "../../model/feedback-text.js";
import type { Colors } from "../../util/text/colors.js";
import type { CriterionResult } from "../../model/result.js";
import { asTerminalText } from "../../util/text/terminal-text.js";
import { pasteable } from "../locate.js";
import { canReplay, type Failure } from "../../student/failures.js";
import { checkerFailure, countText, remarks } from "../../student/wording.js";
import { shownPath, type Report } from "./report.js";

/** How many failures of one criterion are explained. The first fix usually mends the others too. */
const MOST_EXPLAINED = 2;

/** Each criterion, with its failures explained. */
export function reportText(report: Report, paint: Colors): string {
  const { assignment, result } = report;
  const criteria = result.status === "graded" ? pointingAtCauses(result).criteria : [];
  const body = criteria.map((criterion) => criterionLine(criterion, paint) + failuresText(report, criterion, paint));
  const heading = [paint.bold(asTerminalText(assignment.title)), ...remarks(report)];
  const firstStep = firstStepText(result, paint, (file) => shownPath(report, file));
  return paragraphs(heading.join("\n"), firstStep, body.join("\n").trimEnd(), blockerText(report));
}

/** Every check by name, with no explanation. */
export function listText({ result }: Report, paint: Colors): string {
  const marks = { passed: paint.green("✓"), failed: paint.red("✗"), voided: paint.dim("·") };
  const lines = result.criteria.flatMap((criterion) => [
    criterionLine(criterion, paint),
    ...criterion.checks.map(({ status, name }) => `    ${marks[status]} ${asTerminalText(name)}`),
  ]);
  return lines.join("\n");
}

/** One failed check, its place as a path that the terminal can open, and the command that replays it. */
export function failureText(report: Report, failure: Failure, paint: Colors): string {
  const { check } = failure;
  const file = check.file && shownPath(report, check.file);
  const replay = replayArguments(report, failure);
  return checkText({ ...check, file }, paint) + (replay ? `\n    Replay:    ${pasteable(replay)}` : "");
}

/** Nothing for a check that does not run the program. */
export function replayArguments({ assignment }: Report, { criterion, check }: Failure): string[] | undefined {
  if (!canReplay(assignment, { criterion, check })) return undefined;
  return ["replay", assignment.id, checkId(criterion.id, check.name)];
}

/** What prevents any checking, and how to fix it. Empty if nothing does. */
export function blockerText({ assignment, folder, files, missingFiles, result }: Report): string {
  if (result.status === "error") return checkerFailure(result);
  const problems = missingFiles.map((name) => {
    const file = shownPath({ folder }, name);
    const problem = files.some((each) => each.path === name)
      ? `${file} cannot be checked. ${asTerminalText(result.notes.join(" "))}\nUndo in your editor and save`
      : `${file} is missing. If you moved it, move it back`;
    return `${problem}, or get a fresh starter:\n  ${pasteable(restoreArguments(assignment, name))}`;
  });
  return problems.join("\n\n");
}

export function restoreArguments({ id }: Assignment, name: string): string[] {
  return ["restore", `${id}/${name}`];
}

export function paragraphs(...texts: string[]): string {
  return texts.filter((text) => text !== "").join("\n\n");
}

function criterionLine(criterion: CriterionResult, paint: Colors): string {
  const { passed, total } = progressOf([criterion]);
  const mark = total === 0 ? paint.dim("·") : passed === total ? paint.green("✓") : paint.red("✗");
  const title = asTerminalText(criterion.title) + (criterion.extraCredit ? " (extra credit)" : "");
  return `${mark} ${criterion.id.padEnd(19)} ${countText(criterion).padEnd(8)}  ${paint.dim(title)}`;
}

function failuresText(report: Report, criterion: CriterionResult, paint: Colors): string {
  const failed = criterion.checks.filter(({ status }) => status === "failed");
  const distinct = failed.filter((check) => check === failed.find(({ message }) => message === check.message));
  const explained = distinct.filter(({ kind }, index) => kind !== "behaviour" || index < MOST_EXPLAINED);
  const lines = [
    ...explained.map((check) => failureText(report, { criterion, check }, paint)),
    ...failed
      .filter((check) => !explained.includes(check))
      .map(({ name }) => `${paint.red("✗")} ${asTerminalText(name)}`),
  ];
  return lines.length === 0 ? "" : `\n${lines.join("\n").replace(/^(?=.)/gm, "  ")}\n`;
}

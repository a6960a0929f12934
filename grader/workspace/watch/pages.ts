// The text of each page of the watch screen.
import path from "node:path";
import type { Cause } from "../../model/causes.js";
import { progressOf } from "../../model/checks/progress.js";
import { decodeLines } from "../../util/text/decode.js";
import { readIfThere } from "../../util/files/file-tree.js";
import { asTerminalText } from "../../util/text/terminal-text.js";
import { failuresOf, passesAll } from "../../student/failures.js";
import { shownPath, type Report } from "../checking/report.js";
import { ALL_PASS, FIRST_CHECK, HIDDEN_CHECKS, remarks, REQUIRED_PASS } from "../../student/wording.js";
import { listText, blockerText, paragraphs } from "../checking/report-text.js";
import type { Colors } from "../../util/text/colors.js";
import { SPEC_FILE } from "../../student/given-files.js";
import { causePage } from "./cause-page.js";
import { markdownText } from "./markdown-text.js";
import { rowsOf, type PageSize } from "../text-rows.js";
import type { AssignmentStatus } from "./watch-session.js";

/** The one thing to do next. Only the course's notices may be left to scroll to. */
export function nextPage(
  { report, problem, isStarted }: AssignmentStatus,
  cause: Cause | undefined,
  { columns, rows }: PageSize,
  paint: Colors,
): string {
  if (problem !== undefined) return asTerminalText(`Your files could not be read: ${problem}\nSave again to retry.`);
  if (report === undefined) return FIRST_CHECK;
  const welcome = isStarted ? "" : welcomeText(report, paint);
  const notices = remarks(report).join("\n");
  const after = notices && paint.dim(notices);
  const instead = blockerText(report) || (cause ? "" : doneText(paint));
  if (instead || !cause) return paragraphs(welcome, instead, after);

  const isOnlyBonusLeft = failuresOf(report).every((each) => each.criterion.extraCredit);
  const bonus = isOnlyBonusLeft ? paint.green(`✓ ${REQUIRED_PASS} Press u to hand in, or go on.`) : "";
  // The pager needs a row to say that there is more.
  const fits = (text: string): boolean =>
    rowsOf(paragraphs(welcome, bonus, text), columns).length <= rows - (after ? 1 : 0);
  return paragraphs(welcome, bonus, causePage(report, cause, paint, fits), after);
}

export function listPage(status: AssignmentStatus, size: PageSize, paint: Colors): string {
  const { report } = status;
  return report?.result.status === "graded" ? listText(report, paint) : nextPage(status, undefined, size, paint);
}

export function specPage({ assignment }: AssignmentStatus, columns: number, paint: Colors): string {
  const bytes = readIfThere(path.join(assignment.folder, SPEC_FILE));
  if (bytes === undefined) return `The spec is ${SPEC_FILE}, in the folder ${assignment.id}.`;
  return markdownText(asTerminalText(decodeLines(bytes)), columns, paint);
}

/** An assignment's name and progress, for the row at the top. */
export function tabText(
  { assignment, report, isStarted }: AssignmentStatus,
  isCurrent: boolean,
  paint: Colors,
): string {
  const { passed, total } = progressOf(report?.result.criteria ?? []);
  const progress = !report || !isStarted || total === 0 ? "" : passesAll(report) ? " ✓" : ` ${passed}/${total}`;
  const label = assignment.id + progress;
  return isCurrent ? paint.inverse(`[${label}]`) : isStarted ? label : paint.dim(label);
}

function welcomeText(report: Report, paint: Colors): string {
  const { assignment } = report;
  const part = failuresOf(report)[0]?.criterion.part;
  const first = assignment.files.find((file) => file.part === part) ?? assignment.files[0];
  return (
    `Press ${paint.bold("s")} to read the spec. Then open ${paint.bold(shownPath(report, first.name))} ` +
    "in your editor. Each time you save, this screen checks your work."
  );
}

function doneText(paint: Colors): string {
  return paragraphs(
    paint.green(paint.bold(`✓ ${ALL_PASS}`)),
    `${HIDDEN_CHECKS} Read it once more (s), and run your program (r).`,
    `When you are ready, press ${paint.bold("u")} to make the zip that you hand in.`,
  );
}

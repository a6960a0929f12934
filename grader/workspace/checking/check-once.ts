import type { Engine } from "../../engine/runner/engine.js";
import { terminalColors } from "../../host/terminal-colors.js";
import type { Assignment } from "../../model/assignment/schema.js";
import { RESULT_FORMAT_VERSION, type ClassResult } from "../../model/result.js";
import {
  impliedAssignment,
  pasteable,
  resolveAssignment,
  studentFolder,
  workspaceAssignments,
  type Workspace,
} from "../locate.js";
import { gradesTests } from "../course-rules.js";
import { readWork } from "../read-work.js";
import { ownTestsText, TRYING_OWN_TESTS } from "../../student/own-tests.js";
import { passesAll } from "../../student/failures.js";
import { checkWork, located, shownPath, type Report } from "./report.js";
import { NOT_THE_GRADE, progressText } from "../../student/wording.js";
import { paragraphs, reportText } from "./report-text.js";

/** Checks one assignment, or all when none is named or implied. Returns whether every check passed. */
export async function checkOnce(
  engine: Engine,
  workspace: Workspace,
  typed: string | undefined,
  format: "text" | "json",
): Promise<boolean> {
  const isSingle = typed !== undefined || impliedAssignment(workspace) !== undefined;
  const assignments = isSingle ? [resolveAssignment(workspace, typed)] : workspaceAssignments(workspace);
  const checked = await Promise.all(assignments.map((each) => checkWork(engine, workspace, each)));
  // The overview of several assignments has no lines in it.
  const reports = isSingle || format === "json" ? await Promise.all(checked.map(located)) : checked;
  if (format === "json") console.log(JSON.stringify(isSingle ? asResult(reports[0]) : reports.map(asResult), null, 2));
  else console.log(isSingle ? fullText(reports[0]) : overviewText(reports));
  if (
    isSingle &&
    format === "text" &&
    gradesTests(workspace, assignments[0]) &&
    reports[0].result.status === "graded"
  ) {
    console.log("");
    await checkTests(engine, workspace, assignments[0]);
  }
  return reports.every(passesAll);
}

/** Shows the small changes to the student's program that their own tests miss. Returns whether any test could catch one. */
export async function checkTests(engine: Engine, workspace: Workspace, assignment: Assignment): Promise<boolean> {
  const folder = studentFolder(workspace, assignment);
  console.log(terminalColors().dim(TRYING_OWN_TESTS));
  const report = await engine.run("tryOwnTests", { assignment, files: readWork(folder) });
  console.log(ownTestsText(report, (file) => shownPath({ folder }, file)));
  return report.passing > 0;
}

export function fullText(report: Report): string {
  const { id } = report.assignment;
  const verdict = report.result.status === "graded" ? `${id}: ${progressText(report)}.\n${NOT_THE_GRADE}` : "";
  const next = passesAll(report) ? `Test what the spec asks for beyond them. Then: ${pasteable(["submit", id])}` : "";
  return paragraphs(reportText(report, terminalColors()), verdict, next);
}

function overviewText(reports: Report[]): string {
  const paint = terminalColors();
  const width = Math.max(...reports.map(({ assignment }) => assignment.id.length));
  const lines = reports.map((report) => {
    const mark = passesAll(report) ? paint.green("✓") : paint.red("✗");
    return `${mark} ${report.assignment.id.padEnd(width)}  ${progressText(report)}`;
  });
  const unfinished = reports.find((report) => !passesAll(report));
  const next = unfinished ? `To see why, name one: ${pasteable(["check", unfinished.assignment.id])}` : "";
  return paragraphs(lines.join("\n"), NOT_THE_GRADE, next);
}

function asResult({ assignment, result }: Report): ClassResult & { scope: "public" } {
  const submission = { ...result, notes: [...result.notes, NOT_THE_GRADE] };
  return {
    formatVersion: RESULT_FORMAT_VERSION,
    assignment: assignment.id,
    scope: "public",
    submissions: [submission],
  };
}

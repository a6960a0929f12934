import path from "node:path";
import type { Assignment } from "../../model/assignment/schema.js";
import type { Engine } from "../../engine/runner/engine.js";
import { checkFiles, type Report as FilesReport } from "../../student/report.js";
import { pathToType, studentFolder, type Workspace } from "../locate.js";
import { readWork } from "../read-work.js";
import { courseRulesOf } from "../course-rules.js";

export interface Report extends FilesReport {
  /** The absolute path of the student's folder, which the paths in `result` start from. */
  folder: string;
}

/** Runs the public checks on the student's folder. */
export async function checkWork(
  engine: Engine,
  workspace: Workspace,
  assignment: Assignment,
  part?: string,
): Promise<Report> {
  const folder = studentFolder(workspace, assignment);
  const inFolder = ({ locate, ...report }: FilesReport): Report => ({
    ...report,
    folder,
    locate: locate && ((signal) => locate(signal).then(inFolder)),
  });
  const set = { assignment, ...courseRulesOf(workspace, assignment) };
  return inFolder(await checkFiles(engine, set, readWork(folder), part));
}

/** One of the student's files, as seen from their terminal. */
export function shownPath({ folder }: Pick<Report, "folder">, file: string): string {
  return pathToType(path.join(folder, file));
}

/** The report, after the search for the faulty line if there is one to make. */
export async function located(report: Report): Promise<Report> {
  return report.locate?.() ?? report;
}

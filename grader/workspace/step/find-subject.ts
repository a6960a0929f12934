// What the words after `rollcall step` mean.
import fs from "node:fs";
import path from "node:path";
import { readSubmission } from "../../class/downloads/read-submission.js";
import { findAssignment, isAssignmentFolder } from "../../host/load-assignment.js";
import { isCodeName } from "../../model/file-kinds.js";
import type { Subject } from "../../model/steps/recording.js";
import { UserError } from "../../util/user-error.js";
import { findWorkspace, resolveAssignment, studentFolder } from "../locate.js";
import { readWork } from "../read-work.js";

const REFERENCE = "reference";

export async function findSubject(
  typed: string | undefined,
  given: string | undefined,
  showsReference: boolean,
): Promise<Subject> {
  if (typed !== undefined && given !== undefined) {
    refuseReference(given, showsReference);
    return { assignment: findAssignment(typed), files: await readSubmission(given) };
  }
  const isFile = typed !== undefined && fs.statSync(typed, { throwIfNoEntry: false })?.isFile();
  if (typed !== undefined && (isFile || isCodeName(typed))) {
    refuseReference(typed, showsReference);
    if (!isFile || !isCodeName(typed)) {
      const problem = isFile ? `${typed} is not a program's file.` : `There is no file ${typed}.`;
      throw new UserError(`${problem}\nName a .ts or .js file, or an assignment and then a submission.`);
    }
    return { entry: path.basename(typed), files: await readSubmission(typed) };
  }
  const workspace = findWorkspace();
  if (workspace && !showsReference) {
    const assignment = resolveAssignment(workspace, typed);
    return { assignment, files: readWork(studentFolder(workspace, assignment)) };
  }
  if (typed === undefined) throw new UserError("Step through what? Name a file, or an assignment and a submission.");
  const assignment = findAssignment(typed);
  if (!showsReference) {
    throw new UserError(
      `Add a submission's file, folder or zip after ${typed}.\nTo show its solution, add --reference.`,
    );
  }
  const folder = path.join(assignment.folder, REFERENCE);
  if (!fs.existsSync(folder)) throw new UserError(`${typed} has no solution here. Leave out --reference.`);
  return { assignment, files: await readSubmission(folder) };
}

/** Keeps a lecturer from showing a solution by accident. */
export function refuseReference(given: string, showsReference: boolean): void {
  if (showsReference || !fs.existsSync(given)) return;
  for (let place = fs.realpathSync.native(given); place !== path.dirname(place); place = path.dirname(place)) {
    if (path.basename(place) === REFERENCE && isAssignmentFolder(path.dirname(place))) {
      throw new UserError(`${given} is an assignment's solution.\nTo show its code, add --reference.`);
    }
  }
}

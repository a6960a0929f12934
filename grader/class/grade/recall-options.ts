// Fills in what a request leaves out from what its results folder remembers.
import fs from "node:fs";
import path from "node:path";
import { findAssignment, isAssignmentFolder, isBuiltIn, loadAssignment } from "../../host/load-assignment.js";
import type { Assignment } from "../../model/assignment/schema.js";
import { UserError } from "../../util/user-error.js";
import type { StudentResult } from "../policy/student-result.js";
import { RECORD_FILE, RESULT_FILE } from "../record/folder-layout.js";
import { cacheKeyOf } from "../store/cache-key.js";
import { recallPath, rememberPath, type Remembered } from "../store/remembered.js";
import { readFolderInfo, readResults } from "../store/results-folder.js";
import type { GradeRequest } from "./request.js";

export interface RecalledRequest extends GradeRequest {
  /** What the folder is to remember from now on. */
  remember?: Remembered;
  /** What was filled in. */
  announcements: string[];
}

/** The assignment whose results a folder holds. */
export function assignmentOfResults(folder: string): Assignment {
  const info = readFolderInfo(folder);
  if (!info) throw new UserError(`${folder} holds no results. Name a folder that "rollcall grade --out" has written.`);
  const remembered = info.remembered?.assignmentFolder;
  if (!remembered) return findAssignment(info.assignment);
  const place = recallPath(folder, remembered);
  if (isAssignmentFolder(place)) return loadAssignment(path.resolve(place));
  throw new UserError(
    `${folder} holds results of the assignment in ${place}, which is not there now. Put it back, or say where it is:\n` +
      `  rollcall grade FOLDER --out ${folder}`,
  );
}

export function recallOptions(request: GradeRequest): RecalledRequest {
  const { outFolder: folder, assignment, fresh, noCourse, quick } = request;
  if (folder === undefined) return { ...request, announcements: [] };
  const found = readFolderInfo(folder);
  // Another assignment's folder is refused later.
  const info = found?.assignment === assignment.id ? found : undefined;
  const stored = fresh ? {} : (info?.remembered ?? {});
  const announcements: string[] = [];

  const course = request.courseFile === undefined && !noCourse && stored.course && recallPath(folder, stored.course);
  if (course && !fs.existsSync(course)) {
    throw new UserError(
      `${folder} was graded with the course file ${course}, which is not there now. ` +
        "Put it back, say where it is with --course FILE, or drop it with --no-course.",
    );
  }
  if (info && !info.remembered && request.courseFile === undefined && !noCourse && !fresh) {
    refuseToLoseCourse(folder, assignment);
    announcements.push(`An older rollcall graded ${folder}. If you gave it --course, give that again this time.`);
  }
  const download = request.input === undefined && !quick && stored.download && recallPath(folder, stored.download);
  const isGone = download && !fs.existsSync(download);
  if (isGone) announcements.push(`${download} is not there now, so the work that ${folder} keeps is graded.`);

  const input = request.input ?? (download && !isGone ? download : undefined);
  const courseFile = request.courseFile ?? (course || undefined);
  const place = input === undefined ? stored.download : rememberPath(folder, input);
  const shape = request.shape ?? (place?.relative === stored.download?.relative ? stored.shape : undefined);
  const { part = info?.part, column = stored.column } = request;
  const recalled = [
    course && `--course ${course}`,
    part !== request.part && `--part ${part}`,
    column !== request.column && `--column "${column}"`,
  ].filter(Boolean);
  if (recalled.length > 0) announcements.unshift(`Using ${recalled.join(" ")}, as in the last run.`);

  const remember: Remembered = {
    assignmentFolder: isBuiltIn(assignment) ? undefined : rememberPath(folder, assignment.folder),
    download: place,
    shape,
    course: courseFile === undefined ? undefined : rememberPath(folder, courseFile),
    column,
  };
  return { ...request, input, courseFile, part, column, shape, remember, announcements };
}

/** The first release did not note its options, but results may show that there was a course file. */
function refuseToLoseCourse(folder: string, assignment: Assignment): void {
  const { criteria } = assignment;
  if (![RESULT_FILE, RECORD_FILE].every((name) => fs.existsSync(path.join(folder, name)))) return;
  const showsCourse = (result: StudentResult): boolean =>
    result.rosterId !== undefined ||
    result.late !== undefined ||
    result.criteria.some(({ id, manual }) => manual && !criteria.some((own) => own.id === id)) ||
    (result.adjustments ?? []).some(({ kind }) => kind === "late" || kind === "must-pass");
  const { result, record } = readResults(folder);
  const hadSeedOrLint = record.basis.settings !== cacheKeyOf({ assignment, scope: "all", part: record.part }).settings;
  if (!hadSeedOrLint && !(result.submissions as StudentResult[]).some(showsCourse)) return;
  throw new UserError(
    `${folder} was graded with a course file, and an older rollcall did not record which. Name it once:\n` +
      `  rollcall grade --out ${folder} --course FILE\nTo grade without its deadlines and marks, give --no-course.`,
  );
}

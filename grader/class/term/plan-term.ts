// Finds each grade item's assignment and download, so that a mistake in the course file is reported before any grading.
import fs from "node:fs";
import path from "node:path";
import { findAssignment, isAssignmentFolder, isBuiltInId, loadAssignment } from "../../host/load-assignment.js";
import type { Assignment } from "../../model/assignment/schema.js";
import { isIgnored } from "../../model/file-kinds.js";
import { UserError } from "../../util/user-error.js";
import { assignmentOfResults } from "../grade/recall-options.js";
import { besideCourse, type Course } from "../policy/course/course.js";
import { rubricFor } from "../policy/course/rubric.js";
import { gradeItemsOf, type GradeItem } from "../policy/course/grade-items.js";
import { readFolderInfo } from "../store/results-folder.js";

/** `download` is absent if nothing has been saved there. */
export interface PlannedItem extends GradeItem {
  assignment: Assignment;
}

/** An item with neither a download nor results is still to come. */
export function planTerm(course: Course): { items: PlannedItem[]; toCome: string[]; warnings: string[] } {
  const items: PlannedItem[] = [];
  const [toCome, warnings]: string[][] = [[], []];
  for (const item of gradeItemsOf(course)) {
    const { id, part, label, due, download, results } = item;
    const sharer = items.find((other) => other.results === results);
    if (sharer)
      throw course.errorAt(
        ["assignments", id, "results"],
        `${results} is the results folder of ${sharer.label} too. Give each its own.`,
      );
    const isThere = download !== undefined && hasAnything(download);
    if (isThere || readFolderInfo(results)) {
      const assignment = assignmentOf(course, id, results);
      rubricFor(course, assignment, part);
      items.push({ ...item, assignment, download: isThere ? download : undefined });
      if (download && !isThere)
        warnings.push(`There is nothing in ${download}, so ${label} is graded on what ${results} has.`);
    } else if (due < Date.now()) {
      const cause = download ? `there is nothing in ${download}` : 'the course file names no "download" for it';
      warnings.push(`${label} is past its deadline, but ${cause}. It is left out of the percentages.`);
    } else toCome.push(download ? `${label} (${download})` : label);
  }
  if (items.length > 0) return { items, toCome, warnings };
  const named = gradeItemsOf(course).flatMap(({ download }) => download ?? []);
  throw new UserError(
    named.length > 0
      ? `None of the downloads that ${course.file} names is there: ${named.join(", ")}. Save one under that name.`
      : `${course.file} names no download. Under an assignment, add a line such as "download: downloads/lab1.zip".`,
  );
}

/** A folder that was made ready for a download is not a class in which nobody handed in. */
function hasAnything(download: string): boolean {
  const stats = fs.statSync(download, { throwIfNoEntry: false });
  return stats?.isDirectory()
    ? fs.readdirSync(download).some((name) => !isIgnored(name) && !name.startsWith("."))
    : stats !== undefined;
}

/** An instructor's own copy of a built-in assignment comes before the built-in one. */
function assignmentOf(course: Course, id: string, results: string): Assignment {
  const written = course.assignments[id]?.folder;
  if (written !== undefined) {
    const folder = besideCourse(course, written);
    const fail = (message: string): UserError => course.errorAt(["assignments", id, "folder"], message);
    if (!isAssignmentFolder(folder)) throw fail(`${folder} holds no assignment.yaml. Check the path.`);
    const own = loadAssignment(path.resolve(folder));
    if (own.id !== id) throw fail(`An assignment's id is its folder's name. Call this one ${own.id}.`);
    return own;
  }
  const beside = [id, `assignments/${id}`].map((place) => besideCourse(course, place)).find(isAssignmentFolder);
  if (beside) return loadAssignment(path.resolve(beside));
  const { assignment, remembered } = readFolderInfo(results) ?? {};
  if (assignment === id && remembered?.assignmentFolder) return assignmentOfResults(results);
  if (isBuiltInId(id)) return findAssignment(id);
  throw course.errorAt(
    ["assignments", id],
    `There is no assignment "${id}". Use an id from "rollcall list", or the name of your own assignment's folder with "folder:" and its path.`,
  );
}

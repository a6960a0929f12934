import fs from "node:fs";
import path from "node:path";
import type { Assignment } from "../../../model/assignment/schema.js";
import type { YamlFile } from "../../../util/files/read-yaml.js";
import { asTyped } from "../../../util/files/user-files.js";
import { nearest } from "../../../util/text/nearest.js";
import { UserError } from "../../../util/user-error.js";
import type { AssignmentSettings, AttemptRule, CourseSettings, HiddenChecks } from "./schema.js";

export interface Course extends Omit<CourseSettings, "seed"> {
  /** The path of course.yaml, if there is one. */
  file?: string;
  seed?: string;
  errorAt: YamlFile<CourseSettings>["errorAt"];
}

/** What holds when no course file is given. */
export const NO_COURSE: Course = {
  formatVersion: 1,
  hiddenChecks: "full",
  assignments: {},
  errorAt: (_keyPath, message) => new UserError(message),
};

export interface Settings extends AssignmentSettings {
  hiddenChecks: HiddenChecks;
  attempts: AttemptRule;
  /** An error that names the line of one of these settings. */
  errorAt: Course["errorAt"];
}

/** An assignment's settings, with the course's own filled in where it has none. */
export function settingsFor(course: Course, assignment: Assignment): Settings {
  const { late, groups, lint, hiddenChecks, missing, instructorMarks, scoring, markers, hideNames } = course;
  if (!Object.hasOwn(course.assignments, assignment.id)) rejectMisspeltId(course, assignment);
  const own = course.assignments[assignment.id] ?? {};
  return {
    ...{ late, groups, lint, hiddenChecks, missing, instructorMarks, scoring, markers, hideNames },
    ...own,
    attempts: own.attempts ?? course.attempts ?? "latest",
    severities: { ...course.severities, ...own.severities },
    errorAt([key, ...rest], message) {
      // The course's extensions hold beside the assignment's, so they go by another name here.
      if (key === "courseExtensions") return course.errorAt(["extensions", ...rest], message);
      return course.errorAt(key in own ? ["assignments", assignment.id, key, ...rest] : [key, ...rest], message);
    },
  };
}

/** Where a path in the course file leads. It may have been written on any system. */
export function besideCourse({ file = "" }: Pick<Course, "file">, written: string): string {
  return asTyped(path.resolve(path.dirname(file), written.replaceAll("\\", "/")));
}

/** Settings under a misspelt id would be ignored without a word. An assignment in the next folder is no misspelling. */
function rejectMisspeltId(course: Course, { id, folder }: Assignment): void {
  const neighbours = fs.readdirSync(path.dirname(folder));
  const slip = Object.keys(course.assignments).find((key) => nearest(key, [id]) && !neighbours.includes(key));
  if (slip === undefined) return;
  throw course.errorAt(
    ["assignments", slip],
    `There are settings for "${slip}" but none for "${id}". Mend the name, or add an empty "${id}:" if both exist.`,
  );
}

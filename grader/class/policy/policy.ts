// The course's policy for one run of `grade`. It is worked out afresh each time, from stored examinations.
import type { Assignment } from "../../model/assignment/schema.js";
import type { Solutions } from "../../model/student-tests.js";
import type { PlatformExport } from "./exports/platform-export.js";
import { besideCourse, NO_COURSE, settingsFor, type Course, type Settings } from "./course/course.js";
import { readRoster, type RosterEntry } from "./students/roster.js";
import { rubricFor } from "./course/rubric.js";
import type { Rubric } from "../../model/scoring/rubric.js";
import { markingFor, type MarkingSettings } from "./course/marking.js";
import { keepsSharesNotice, scaleNotice } from "./course/pricing.js";
import type { Scoring } from "./course/schema.js";
import type { StatedTimes } from "./lateness/times-sheet.js";
import { solutionsFor } from "./course/student-tests.js";
import type { ClassDeadline } from "./lateness/class-deadline.js";

export interface PolicyOptions {
  assignment: Assignment;
  part?: string;
  courseFile?: string;
  /** The results folder, which holds the marks sheets. */
  outFolder?: string;
  /** The instructor's own export of their gradebook. */
  gradebookFile?: string;
  /** The heading of the column to fill in it, where the assignment's title does not find one. */
  column?: string;
}

export interface Policy extends PolicyOptions {
  course: Course;
  settings: Settings;
  rubric: Rubric;
  /** What students' own tests are judged against, if they are. */
  solutions?: Solutions;
  marking: MarkingSettings;
  roster?: RosterEntry[];
  deadline?: ClassDeadline;
  platformExport?: PlatformExport;
  statedTimes?: { file: string; students: StatedTimes[] };
  /** What to tell the instructor before grading starts, such as the deadline as it was understood. */
  announcements: string[];
}

/** Reads the course file, the roster and the export, so that a slip in one is reported before any grading is done. */
export async function loadPolicy(options: PolicyOptions, scoredSoFar?: Scoring): Promise<Policy> {
  const { assignment, part, courseFile, outFolder, gradebookFile } = options;
  const course = courseFile === undefined ? NO_COURSE : (await import("./course/load.js")).loadCourse(courseFile);
  const settings = settingsFor(course, assignment);
  const asked = rubricFor(course, assignment, part);
  // A folder that was scored by shares stays so, unless the course file says otherwise.
  const keepsShares = asked.scale !== undefined && settings.scoring === undefined && scoredSoFar === "shares";
  const rubric = keepsShares ? { ...asked, scale: undefined } : asked;
  const scoringNotices = [
    ...(keepsShares ? [keepsSharesNotice(outFolder!)] : []),
    ...(rubric.scale && outFolder !== undefined && scoredSoFar !== "faults" ? [scaleNotice(rubric.scale)] : []),
  ];
  const deadline = settings.due
    ? (await import("./lateness/class-deadline.js")).classDeadlineFor(course, assignment, part)
    : undefined;
  const noDeadline = settings.late ? [`${courseFile} has no deadline for this, so nothing counts as late.`] : [];
  return {
    ...options,
    course,
    settings,
    rubric,
    solutions: solutionsFor(course, assignment, rubric),
    marking: markingFor(course, assignment, part),
    roster: course.roster ? await readRoster(course.roster) : undefined,
    deadline,
    statedTimes: await statedTimesFor(course, settings, part),
    platformExport:
      gradebookFile === undefined
        ? undefined
        : await (await import("./exports/platform-export.js")).readPlatformExport(gradebookFile, options),
    announcements: [...(deadline?.announcements ?? noDeadline), ...scoringNotices],
  };
}

async function statedTimesFor(course: Course, settings: Settings, part?: string): Promise<Policy["statedTimes"]> {
  const { submissionTimes: byPart } = settings;
  const written = typeof byPart === "object" ? byPart[part ?? Object.keys(byPart).at(-1)!] : byPart;
  if (written === undefined) return undefined;
  const file = besideCourse(course, written);
  return { file, students: await (await import("./lateness/times-sheet.js")).readTimesSheet(file, course.timeZone) };
}

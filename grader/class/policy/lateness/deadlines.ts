import type { DateTime } from "luxon";
import type { Assignment } from "../../../model/assignment/schema.js";
import { settingsFor, type Course, type Settings } from "../course/course.js";
import { noSuchPart } from "../course/rubric.js";
import type { ByPart } from "../course/schema.js";
import { describeTime, parseTime } from "./times.js";

export interface Deadline {
  /** Without it, the deadline is for the whole assignment. */
  part?: string;
  due: DateTime;
  /** For people, with the weekday and the zone. */
  text: string;
}

/** An assignment's deadlines, earliest first. */
export function deadlinesOf(course: Course, assignment: Assignment): Deadline[] {
  const settings = settingsFor(course, assignment);
  const { due = {} } = settings;
  checkParts(settings, assignment, ["due"], due);
  const written: [string | undefined, string][] = typeof due === "string" ? [[undefined, due]] : Object.entries(due);
  return written
    .map(([part, text]) => {
      const time = parseTime(text, course.timeZone);
      return { part, due: time, text: describeTime(time) };
    })
    .sort((a, b) => a.due.toMillis() - b.due.toMillis());
}

/** The deadline of one part. Work on all parts together is held to the last deadline. */
export function deadlineFor(course: Course, assignment: Assignment, part?: string): Deadline | undefined {
  return deadlinesOf(course, assignment).findLast((each) => !part || !each.part || each.part === part);
}

export function checkParts(settings: Settings, assignment: Assignment, keyPath: string[], value: ByPart): void {
  for (const part of typeof value === "string" ? [] : Object.keys(value)) {
    if (assignment.parts.some(({ id }) => id === part)) continue;
    throw settings.errorAt([...keyPath, part], noSuchPart(assignment, part));
  }
}

import { DateTime } from "luxon";
import type { Assignment } from "../../../model/assignment/schema.js";
import type { ClassList, Student } from "../students/class-list.js";
import { settingsFor, type Course } from "../course/course.js";
import { checkParts, deadlineFor, deadlinesOf } from "./deadlines.js";
import { describeLateRule, latenessOf, type Lateness } from "./late-penalty.js";
import type { ByPart } from "../course/schema.js";
import { describeTime, parseExtraTime, parseTime, zoneCalled } from "./times.js";

export interface HandInTiming {
  /** Undefined for work that is on time. `marked`: the platform says late, but not how late. */
  lateness?: Lateness | "marked" | "unknown";
  /** The student's own deadline, if they have an extension. */
  extendedTo?: string;
}

export interface ClassDeadline {
  announcements: string[];
  /** `platformTimes` are hand-in times from outside the download, in ISO 8601. */
  forClass(list: ClassList, platformTimes: Map<Student, string>): (student: Student) => HandInTiming;
}

/** Holds a class to the deadline of an assignment or part. Undefined if it has none. */
export function classDeadlineFor(course: Course, assignment: Assignment, part?: string): ClassDeadline | undefined {
  const settings = settingsFor(course, assignment);
  const deadline = deadlineFor(course, assignment, part);
  if (!deadline) return undefined;
  for (const setting of ["extensions", "submitted"] as const) {
    for (const [student, value] of Object.entries(settings[setting] ?? {})) {
      checkParts(settings, assignment, [setting, student], value);
    }
  }

  const gradedPart = part ?? deadline.part ?? assignment.parts.at(-1)?.id ?? "";
  const forPart = (value?: ByPart): string | undefined => (typeof value === "object" ? value[gradedPart] : value);
  const zone = course.timeZone && zoneCalled(course.timeZone);
  const extended = (text: string): DateTime => {
    const extra = parseExtraTime(text);
    return extra ? deadline.due.plus(extra) : parseTime(text, course.timeZone);
  };
  const fromPlatform = (iso?: string): DateTime | undefined => {
    if (iso === undefined || !(zone || /(Z|[+-]\d\d:?\d\d)$/.test(iso))) return undefined;
    const time = DateTime.fromISO(iso, { zone, locale: "en-US" });
    return time.isValid ? time : undefined;
  };

  const forClass: ClassDeadline["forClass"] = (list, platformTimes) => {
    const extensions = list.byStudent("extensions", settings.extensions);
    const statedTimes = list.byStudent("submitted", settings.submitted);
    return (student) => {
      const owner = student.sharesWith ?? student;
      const group = [student, owner, ...student.team];
      // An extension never brings a deadline forward, even after the class's has moved past it.
      const granted = group.flatMap((member) => forPart(extensions.get(member)) ?? []).map(extended);
      const due = DateTime.max(deadline.due, ...granted);
      const extendedTo = due > deadline.due ? describeTime(due) : undefined;

      const stated = forPart(statedTimes.get(student)) ?? forPart(statedTimes.get(owner));
      const { submittedAt = platformTimes.get(owner), late } = student.work?.handIn ?? {};
      const submitted = stated === undefined ? fromPlatform(submittedAt) : parseTime(stated, course.timeZone);
      if (submitted) return { extendedTo, lateness: latenessOf(submitted, due) };
      return { extendedTo, lateness: late === undefined ? "unknown" : late ? "marked" : undefined };
    };
  };

  const announcements = [
    `Due ${deadline.text}. ${settings.late ? describeLateRule(settings.late) : "The course sets no late penalty."}`,
  ];
  if (part === undefined && deadlinesOf(course, assignment).length > 1) {
    announcements.push("That is the last part's deadline. To hold each part to its own, grade each with --part.");
  }
  return { announcements, forClass };
}

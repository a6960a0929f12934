import { DateTime } from "luxon";
import type { Assignment } from "../../../model/assignment/schema.js";
import type { ExaminedHandIn } from "../../record/record.js";
import { forPart } from "../course/grade-items.js";
import type { ClassList, Student } from "../students/class-list.js";
import { settingsFor, type Course } from "../course/course.js";
import { checkParts, deadlineFor, deadlinesOf } from "./deadlines.js";
import { describeLateRule, latenessOf, type Lateness } from "./late-penalty.js";
import { describeTime, parseExtraTime, parseTime, zoneCalled } from "./times.js";

export interface HandInTiming {
  /** Undefined for work that is on time. `marked`: the platform says late, but not how late. */
  lateness?: Lateness | "marked" | "unknown";
  /** The student's own deadline, if they have an extension. */
  extendedTo?: string;
  /** Their deadline, extended or not, for people. */
  due?: string;
  /** The same in ISO 8601, if it is still to come. */
  openUntil?: string;
  /** In ISO 8601, if it is known. */
  submittedAt?: string;
}

/** A time that is typed into the course file is that of the latest attempt. */
export type TimingOf = (student: Student, attempt: ExaminedHandIn | undefined, isLatest: boolean) => HandInTiming;

export interface ClassDeadline {
  announcements: string[];
  forClass(list: ClassList): TimingOf;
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

  const forClass: ClassDeadline["forClass"] = (list) => {
    const extensions = list.byStudent("extensions", settings.extensions);
    const standing = list.byStudent("courseExtensions", course.extensions);
    const statedTimes = list.byStudent("submitted", settings.submitted);
    return (student, attempt, isLatest) => {
      const owner = student.sharesWith ?? student;
      const group = [student, owner, ...student.team];
      // An extension never brings a deadline forward, even after the class's has moved past it.
      const granted = group
        .flatMap((member) => [forPart(extensions.get(member), gradedPart) ?? [], standing.get(member) ?? []].flat())
        .map(extended);
      const due = DateTime.max(deadline.due, ...granted);
      const extendedTo = due > deadline.due ? describeTime(due) : undefined;

      const openUntil = due.endOf("minute") > DateTime.now() ? due.endOf("minute").toISO()! : undefined;
      const deadlines = { extendedTo, due: extendedTo ?? deadline.text, openUntil };

      const statedFor = (who: Student): string | undefined => forPart(statedTimes.get(who), gradedPart);
      const stated = isLatest ? (statedFor(student) ?? statedFor(owner)) : undefined;
      const { submittedAt, late } = attempt?.handIn ?? {};
      const submitted = stated === undefined ? fromPlatform(submittedAt) : parseTime(stated, course.timeZone);
      if (!submitted) return { ...deadlines, lateness: late === undefined ? "unknown" : late ? "marked" : undefined };
      const iso = submitted.setZone(due.zone).toISO({ suppressMilliseconds: true })!;
      return { ...deadlines, submittedAt: iso, lateness: latenessOf(submitted, due) };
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

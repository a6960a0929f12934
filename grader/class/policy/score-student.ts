// One student's result: the checks, then the marking page, lateness, attempts, and what staff have the last word on.
import type { Examination } from "../../model/job.js";
import { adjusted } from "../../model/scoring/adjustments.js";
import { attemptsOf, type ExaminedHandIn } from "../record/record.js";
import { chooseAttempt, type Choice, type ScoredAttempt } from "./attempts/choose-attempt.js";
import { attemptResults } from "./attempts/describe-attempts.js";
import { scoreByRubric } from "../../model/scoring/rubric.js";
import { cancelsExtension, withLateness } from "./lateness/apply-lateness.js";
import type { HandInTiming, TimingOf } from "./lateness/class-deadline.js";
import { withGraceBalance } from "./lateness/grace-days.js";
import { withStaffChanges } from "./marks/apply-marks.js";
import type { Mark } from "./marks/assign-marks.js";
import type { StudentsLog } from "./marks/log/logged-marks.js";
import { mergeMarks, type Marks } from "./marks/merge-marks.js";
import { DAYS_LATE } from "./marks/read-marks.js";
import { versionOf } from "./marks/version.js";
import type { Policy } from "./policy.js";
import type { StudentResult } from "./student-result.js";
import type { Student } from "./students/class-list.js";

const NOTHING: Examination = { status: "missing", notes: ["Handed in nothing."], flags: [], sources: [], verdicts: [] };
const EXCUSED = "Excused from this assignment.";

/** What is known of the whole class. */
export interface ClassFacts {
  policy: Policy;
  timingOf: TimingOf;
  graceOf(student: Student): number;
  excused: Set<Student>;
}

/** What people have said of one student. */
export interface StudentMarks {
  /** Their own, and then their group's. */
  sources: Mark[][];
  log: StudentsLog;
  doubts: string[];
}

export interface ScoredStudent {
  result: StudentResult;
  marks: Marks;
  due?: string;
  cancelledExtension?: string;
}

/** People's marks are for the work that counts, so apart from `days late` they have no say in which that is. */
export function chooseFor(student: Student, facts: ClassFacts, sources: Mark[][]): Choice {
  const { policy, timingOf, graceOf } = facts;
  const attempts = attemptsOf(student.work!);
  const timings = attempts.map((attempt) => timingOf(student, attempt, attempt === attempts.at(-1)));
  const scored = attempts.map((attempt, index): ScoredAttempt => {
    const when = timings[index];
    const { daysLate } = mergeMarks(marksFor(attempt, attempts, student, sources, when));
    const checked = { ...scoreByRubric(student.id, attempt.examination, policy.rubric), aliases: [], version: "" };
    const result = withLateness(checked, policy.settings, when, { daysLate }, graceOf(student));
    const { submittedAt = attempt.handIn.submittedAt } = when;
    const hasTime = when.submittedAt !== undefined;
    const hasBorrowedTime =
      hasTime &&
      when.submittedAt === timings[index - 1]?.submittedAt &&
      attempt.fingerprint !== attempts[index - 1].fingerprint;
    const isSurelyOnTime = hasTime && !hasBorrowedTime && !result.daysLate;
    return { attempt, result, submittedAt, isSurelyOnTime, hasBorrowedTime };
  });
  return chooseAttempt(scored, policy.settings.attempts);
}

export function scoreStudent(student: Student, facts: ClassFacts, given: StudentMarks, choice?: Choice): ScoredStudent {
  const { policy, timingOf, graceOf, excused } = facts;
  const { settings, course } = policy;
  const attempts = choice?.scored.map(({ attempt }) => attempt) ?? [];
  const score = (work: ExaminedHandIn | undefined, attempt = work): ScoredStudent & { when: HandInTiming } => {
    const when = timingOf(student, attempt, !choice || attempt === attempts.at(-1));
    const marks = mergeMarks(choice ? marksFor(attempt!, attempts, student, given.sources, when) : given.sources);
    const onTime = beforeLateness(policy, student, work?.examination ?? NOTHING, marks, given.log);
    const balance = excused.has(student) ? 0 : graceOf(student);
    return { result: work ? withLateness(onTime, settings, when, marks, balance) : onTime, marks, when };
  };

  const { marks, when, result: afterLateness } = score(student.work, choice?.counted.attempt);
  let result = afterLateness;
  if (choice) result = { ...result, attempts: attemptResults(choice) };
  if (choice?.base && typeof settings.attempts === "object") {
    const number = choice.scored.indexOf(choice.base) + 1;
    result = earningBack(result, score(choice.base.attempt).result, number, settings.attempts.earnBack);
  }
  const cancelledExtension = student.work && cancelsExtension(when, marks);
  if (cancelledExtension) result = { ...result, flags: [...result.flags, cancelledExtension] };
  result = withDoubts(withStaffChanges(result, marks), student, given.doubts, marks);
  if (course.graceDays) result = withGraceBalance(result, graceOf(student), course.graceDays);
  if (excused.has(student)) result = { ...result, excused: true, notes: [...result.notes, EXCUSED] };
  else if (result.status === "missing") result = { ...result, ...whileMissing(when, policy) };
  return { result, marks, due: when.due, cancelledExtension };
}

/**
 * A `days late` is about the attempt that it was typed for. It passes to the latest only if that has no time of its
 * own.
 */
function marksFor(
  attempt: ExaminedHandIn,
  attempts: ExaminedHandIn[],
  { id, sharesWith }: Student,
  sources: Mark[][],
  { submittedAt }: HandInTiming,
): Mark[][] {
  const isFor = ({ givenFor }: Mark, { fingerprint }: ExaminedHandIn): boolean =>
    [id, sharesWith?.id ?? id].some((owner) => givenFor === versionOf(owner, fingerprint));
  const passesOn = (mark: Mark): boolean =>
    attempt === attempts.at(-1) && (submittedAt === undefined || !attempts.some((other) => isFor(mark, other)));
  return sources.map((marks) =>
    marks.filter((mark) => mark.column !== DAYS_LATE || isFor(mark, attempt) || passesOn(mark)),
  );
}

function beforeLateness(
  policy: Policy,
  student: Student,
  examination: Examination,
  marks: Marks,
  log: StudentsLog,
): StudentResult {
  const { id, name, aliases, rosterId, section, work } = student;
  const { criteria, ...totals } = scoreByRubric(id, log.examination(examination), policy.rubric, marks.criteria);
  return log.annotated({
    ...totals,
    notes: [...student.notes, ...totals.notes],
    flags: [...totals.flags, ...student.flags, ...marks.flags],
    ...(name !== undefined && { name }),
    ...(rosterId !== undefined && { rosterId }),
    ...(section !== undefined && { section }),
    ...(work && { handInId: work.handIn.id }),
    ...(marks.inConflict && { unsettled: true }),
    aliases,
    version: versionOf(id, work?.fingerprint),
    criteria,
  });
}

function earningBack(later: StudentResult, base: StudentResult, number: number, percent: number): StudentResult {
  if (later.score === null || base.score === null || later.score === base.score) return later;
  const gain = Math.max(0, later.score - base.score);
  const reason = `Attempt ${number} scored ${base.score}, and a later one earns ${percent}% of what it adds`;
  return adjusted(later, "attempts", base.score + (gain * percent) / 100, reason);
}

/** An override shows that a person has looked at the work, so it settles a doubt about that, but none about marks. */
function withDoubts(result: StudentResult, student: Student, ofMarks: string[], { override }: Marks): StudentResult {
  const ofWork = [
    ...(student.work?.handIn.doubts ?? []),
    ...(student.work?.examination.doubts ?? []),
    ...student.doubts,
  ];
  const doubts = [...new Set([...(override === undefined ? ofWork : []), ...ofMarks])];
  const flags = [...new Set([...result.flags, ...ofWork, ...ofMarks])];
  return { ...result, flags, ...(doubts.length > 0 && { doubts }) };
}

/** Nobody gets a 0 while they still have time. */
function whileMissing({ openUntil }: HandInTiming, { settings }: Policy): Partial<StudentResult> {
  if (openUntil !== undefined) return { notDueUntil: openUntil };
  return settings.missing === "zero" ? { zeroForMissing: true } : {};
}

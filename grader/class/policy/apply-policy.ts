import type { Examination } from "../../model/job.js";
import { withOverrideAndComments } from "./marks/apply-marks.js";
import { assignMarks, type AssignedMarks } from "./marks/assign-marks.js";
import { LoggedMarks, type StudentsLog } from "./marks/log/logged-marks.js";
import { readMarkedVersions } from "./marks/marked-versions.js";
import type { SheetStamps } from "./marks/marks-folder.js";
import { readMarksSheets } from "./marks/read-marks.js";
import { mergeMarks, type Marks } from "./marks/merge-marks.js";
import { versionOf } from "./marks/version.js";
import { platformOfClass } from "../record/hand-in.js";
import type { ExaminedHandIn } from "../record/record.js";
import { ClassList, type Student } from "./students/class-list.js";
import { shareGroupWork } from "./students/groups.js";
import { byId, listStudents } from "./students/identity.js";
import { withLatePenalty } from "./lateness/late-penalty.js";
import type { Policy } from "./policy.js";
import { checkNamedChecks, scoreByRubric } from "./course/rubric.js";
import type { StudentResult } from "./student-result.js";
import type { HandInTiming } from "./lateness/class-deadline.js";

const NOTHING: Examination = { status: "missing", notes: ["Handed in nothing."], flags: [], sources: [], verdicts: [] };
const EXCUSED = "Excused from this assignment.";
const HOW_TO_SUPPLY = 'Fill in "days late" in a marks sheet, or give the time under "submitted" in the course file.';

export interface ScoredClass {
  submissions: StudentResult[];
  /** For each hand-in, the attempt that counts. */
  counted: ExaminedHandIn[];
  marks: AssignedMarks;
  sheetsRead: SheetStamps;
  warnings: string[];
}

/**
 * Turns what the checks found into each student's final result. The marks are read only now, so that a sheet which is
 * saved while the class is being examined counts, and is not written over.
 */
export async function applyPolicy(
  policy: Policy,
  examined: ExaminedHandIn[],
  { wholeClass }: { wholeClass: boolean },
): Promise<ScoredClass> {
  const { assignment, part, course, settings, roster, rubric, outFolder, platformExport } = policy;
  const { sheets, stamps } = await readMarksSheets(outFolder, rubric.criteria);
  const verdicts = examined.flatMap(({ examination }) => examination.verdicts);
  const voidWarnings = checkNamedChecks(course, assignment, verdicts, part);

  const list = new ClassList(
    platformExport?.withDetails(examined) ?? examined,
    assignment.id,
    settings,
    roster,
    wholeClass,
  );
  if (wholeClass) shareGroupWork(list, settings);
  const excused = excusedIn(list, policy, examined, wholeClass);
  const students = list.students.filter(({ work }) => wholeClass || work).sort(byId);
  const timingOf = policy.deadline?.forClass(list, platformExport?.handInTimes(students) ?? new Map());

  const versionFor = ({ id, work }: Student): string => versionOf(id, work?.fingerprint);
  const assigned = assignMarks(sheets, students, versionFor, readMarkedVersions(outFolder));
  const logged = new LoggedMarks(policy, students, versionFor);
  const submissions = students.map((student) => {
    const markedAs = student.sharesWith ? [student, student.sharesWith] : [student];
    const log = logged.of(student);
    const marks = mergeMarks(log.joinedTo(markedAs.map((each) => assigned.byStudent.get(each.id) ?? [])));
    const result = resultOf(policy, student, versionFor(student), marks, log, timingOf?.(student) ?? {});
    const ofMarks = [...markedAs.flatMap(({ id }) => assigned.doubts.get(id) ?? []), ...log.doubts];
    const checked = withDoubts(result, student, ofMarks, marks);
    return excused.has(student) ? { ...checked, excused: true, notes: [...checked.notes, EXCUSED] } : checked;
  });
  const warnings = [
    ...voidWarnings,
    ...list.warnings,
    ...assigned.warnings,
    ...logged.warnings(),
    ...classWarnings(policy, submissions),
  ];
  return { submissions, counted: examined, marks: assigned, sheetsRead: stamps, warnings };
}

/** Those whom the export excuses. One who handed in nothing joins the class, so that a term's total knows of it. */
function excusedIn(
  list: ClassList,
  { platformExport }: Policy,
  examined: ExaminedHandIn[],
  mayAdd: boolean,
): Set<Student> {
  if (!platformExport?.excused.length) return new Set();
  const students = platformExport.studentsOfRows(list.students, platformOfClass(examined.map(({ handIn }) => handIn)));
  return new Set(
    platformExport.excused.flatMap((entry) => {
      const { id, name, aliases } = entry;
      return students.get(entry) ?? (mayAdd ? list.add({ id, name, aliases }) : []);
    }),
  );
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

function resultOf(
  policy: Policy,
  student: Student,
  version: string,
  marks: Marks,
  log: StudentsLog,
  when: HandInTiming,
): StudentResult {
  const { id, name, aliases, rosterId, section, work } = student;
  const { criteria, ...totals } = scoreByRubric(
    id,
    log.examination(work?.examination ?? NOTHING),
    policy.rubric,
    marks.criteria,
  );
  const result = log.annotated({
    ...totals,
    notes: [...student.notes, ...totals.notes],
    flags: [...totals.flags, ...student.flags, ...marks.flags],
    ...(name !== undefined && { name }),
    ...(rosterId !== undefined && { rosterId }),
    ...(section !== undefined && { section }),
    ...(work && { handInId: work.handIn.id }),
    ...(marks.inConflict && { unsettled: true }),
    aliases,
    version,
    criteria,
  });
  return withOverrideAndComments(work ? withLateness(policy, result, marks, when) : result, marks);
}

function withLateness({ settings }: Policy, onTime: StudentResult, marks: Marks, when: HandInTiming): StudentResult {
  const { late: rule } = settings;
  const { daysLate: days } = marks;
  const lateness = days === undefined ? when.lateness : days > 0 ? { days, minutes: days * 24 * 60 } : undefined;
  const extension = when.extendedTo ? [`The deadline was extended to ${when.extendedTo}.`] : [];
  const result = { ...onTime, notes: [...onTime.notes, ...extension] };
  if (lateness === undefined) return result;
  if (lateness === "unknown") return { ...result, late: "unknown" };
  if (lateness !== "marked") return withLatePenalty<StudentResult>({ ...result, late: "late" }, lateness, rule);
  const needsAPerson = rule && marks.override === undefined;
  const flag = `Marked late, but the download does not say how late, so nothing is taken off. ${HOW_TO_SUPPLY}`;
  return { ...result, late: "late, by an unknown time", flags: [...result.flags, ...(needsAPerson ? [flag] : [])] };
}

function classWarnings({ settings, course, rubric, outFolder }: Policy, results: StudentResult[]): string[] {
  const warnings: string[] = [];
  const warn = (students: StudentResult[], text: (who: string) => string): void => {
    const who = students.length === results.length && results.length > 1 ? "everyone" : listStudents(students);
    if (students.length > 0) warnings.push(text(who));
  };
  const orZone = course.timeZone ? "" : ' If the download has times with no zone, add "timeZone:" to the course file.';
  warn(
    results.filter(({ late, status }) => settings.late && status === "graded" && late?.includes("unknown")),
    (who) =>
      `The download does not say how late the work was, so nothing is taken off, for ${who}. ${HOW_TO_SUPPLY}${orZone}`,
  );
  warn(
    results.filter(({ unsettled }) => unsettled),
    (who) => `Marks sheets disagree about ${who}. Those marks are left out until they agree; the flags name the lines.`,
  );
  for (const { id } of rubric.criteria.filter(({ manual, extraCredit }) => manual && !extraCredit && outFolder)) {
    warn(
      results.filter(({ status, criteria }) => status === "graded" && criteria.some((c) => c.id === id && !c.marked)),
      (who) =>
        `"${id}" is not marked yet, so the score is not final, for ${who}. Use "rollcall mark", or fill in a column "${id}" in a marks sheet.`,
    );
  }
  return warnings;
}

import { platformOfClass, type Platform } from "../record/hand-in.js";
import type { OutputFile } from "../record/output-file.js";
import { attemptsOf, type ExaminedHandIn, type GraceSpent } from "../record/record.js";
import type { Choice } from "./attempts/choose-attempt.js";
import { countedWork } from "./attempts/describe-attempts.js";
import { checkNamedChecks } from "./course/rubric.js";
import { HOW_TO_SUPPLY } from "./lateness/apply-lateness.js";
import { graceBalances } from "./lateness/grace-days.js";
import { assignMarks, type AssignedMarks, type Mark } from "./marks/assign-marks.js";
import { withInstructorsRank } from "./marks/instructors-sheet.js";
import { LoggedMarks } from "./marks/log/logged-marks.js";
import { readMarkedVersions } from "./marks/marked-versions.js";
import type { SheetStamps } from "./marks/marks-folder.js";
import { readMarksSheets } from "./marks/read-marks.js";
import { versionOf } from "./marks/version.js";
import { NotedFacts } from "./noted-facts.js";
import type { Policy } from "./policy.js";
import { chooseFor, scoreStudent, type ClassFacts, type ScoredStudent } from "./score-student.js";
import type { StudentResult } from "./student-result.js";
import { ClassList, type Student } from "./students/class-list.js";
import { shareGroupWork } from "./students/groups.js";
import { byId, listStudents } from "./students/identity.js";

const USE_THE_WORKSHEET =
  'Moodle\'s grading worksheet has the times. Name it under "submissionTimes" in the course file, or give it to ' +
  '"rollcall grade" as --gradebook FILE.';

export interface ScoredClass {
  submissions: StudentResult[];
  /** The same, each with what it was worked out from. */
  students: ScoredStudent[];
  /** For each hand-in, the attempt that counts. */
  counted: ExaminedHandIn[];
  marks: AssignedMarks;
  sheetsRead: SheetStamps;
  /** What to keep for the next run. */
  noted: OutputFile[];
  warnings: string[];
}

/**
 * Turns what the checks found into each student's final result. The marks are read only now, so that a sheet which is
 * saved while the class is being examined counts, and is not written over.
 */
export async function applyPolicy(
  policy: Policy,
  examined: ExaminedHandIn[],
  { wholeClass, graceBefore = [] }: { wholeClass: boolean; graceBefore?: GraceSpent[] },
): Promise<ScoredClass> {
  const { assignment, part, course, settings, roster, rubric, outFolder, platformExport, statedTimes } = policy;
  const { sheets, stamps } = await readMarksSheets(outFolder, rubric.criteria);
  const verdicts = examined.flatMap(attemptsOf).flatMap(({ examination }) => examination.verdicts);
  const voidWarnings = checkNamedChecks(course, assignment, verdicts, part);

  const platform = platformOfClass(examined.map(({ handIn }) => handIn));
  const noted = new NotedFacts(outFolder, platformExport);
  const list = new ClassList(noted.withDetails(examined), assignment.id, settings, roster, wholeClass);
  noted.addTimes(list.students, statedTimes?.students, statedTimes?.file);
  if (wholeClass) shareGroupWork(list, settings);
  const excused = new Set([...noted.excusedIn(list, platform, wholeClass), ...list.excused()]);
  const students = list.students.filter(({ work }) => wholeClass || work).sort(byId);
  const facts: ClassFacts = {
    policy,
    timingOf: policy.deadline?.forClass(list) ?? (() => ({})),
    graceOf: graceBalances(course.graceDays ?? 0, graceBefore, students, platform),
    excused,
  };

  const versionFor = ({ id, work }: Student): string => versionOf(id, work?.fingerprint);
  const ranked = withInstructorsRank(sheets, policy);
  const assign = (): AssignedMarks => assignMarks(ranked, students, versionFor, readMarkedVersions(outFolder));
  const choices = chooseAttempts(students, facts, assign);
  const assigned = assign();
  const logged = new LoggedMarks(policy, students, versionFor);
  const scored = students.map((student) => {
    const log = logged.of(student);
    const fromSheets = marksOf(student, assigned);
    const doubts = [
      ...markedAs(student).flatMap(({ id }) => assigned.doubts.get(id) ?? []),
      ...log.doubtsBeside(fromSheets),
    ];
    const sources = log.joinedTo(fromSheets);
    return scoreStudent(student, facts, { sources, log, doubts }, choices.get(student.sharesWith ?? student));
  });

  const inUse = new Map(students.map(({ work }) => [work?.handIn.id, work]));
  return {
    submissions: scored.map(({ result }) => result),
    students: scored,
    counted: examined.map((work) => inUse.get(work.handIn.id) ?? work),
    marks: assigned,
    sheetsRead: stamps,
    noted: noted.files,
    warnings: [
      ...voidWarnings,
      ...list.warnings,
      ...(wholeClass ? noted.warnings : []),
      ...assigned.warnings,
      ...logged.warnings(),
      ...classWarnings(policy, scored, platform),
    ],
  };
}

/** Makes the attempt that counts each student's work. For a group, it is chosen for the member who handed in. */
function chooseAttempts(students: Student[], facts: ClassFacts, assign: () => AssignedMarks): Map<Student, Choice> {
  const owners = students.filter(({ work, sharesWith }) => work?.earlier && !sharesWith);
  if (owners.length === 0) return new Map();
  const assigned = assign();
  const choices = new Map(owners.map((owner) => [owner, chooseFor(owner, facts, marksOf(owner, assigned))]));
  for (const [owner, choice] of choices) owner.work = countedWork(choice, facts.policy.settings.attempts);
  for (const student of students)
    if (student.sharesWith && choices.has(student.sharesWith)) student.work = student.sharesWith.work;
  return choices;
}

function markedAs(student: Student): Student[] {
  return student.sharesWith ? [student, student.sharesWith] : [student];
}

function marksOf(student: Student, { byStudent }: AssignedMarks): Mark[][] {
  return markedAs(student).map(({ id }) => byStudent.get(id) ?? []);
}

function classWarnings(
  { settings, course, rubric, outFolder, platformExport }: Policy,
  scored: ScoredStudent[],
  platform: Platform,
): string[] {
  const results = scored.map(({ result }) => result);
  const warnings: string[] = [];
  const warn = (students: StudentResult[], text: (who: string) => string): void => {
    const who = students.length === results.length && results.length > 1 ? "everyone" : listStudents(students);
    if (students.length > 0) warnings.push(text(who));
  };
  const advice = platform === "moodle" && !platformExport ? USE_THE_WORKSHEET : HOW_TO_SUPPLY;
  const orZone = course.timeZone ? "" : ' If the download has times with no zone, add "timeZone:" to the course file.';
  warn(
    results.filter(({ late, status }) => settings.late && status === "graded" && late?.includes("unknown")),
    (who) => `The download does not say when ${who} handed in, so lateness costs them nothing. ${advice}${orZone}`,
  );
  warn(
    scored.filter(({ cancelledExtension }) => cancelledExtension).map(({ result }) => result),
    (who) => `A typed "days late" cancels the extension of ${who}. Count it from the extended deadline, or clear it.`,
  );
  if (settings.missing === "zero" && !course.roster && outFolder) {
    warnings.push(
      'Without a roster it is not known who handed in nothing, so they get no 0. Add "roster:" to the course file.',
    );
  }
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

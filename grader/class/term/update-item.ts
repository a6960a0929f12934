// Brings one results folder of a term up to date.
import { loadSolutions } from "../../host/load-solutions.js";
import { digestOf } from "../../util/files/digest.js";
import type { Locate } from "../grade/class-search.js";
import type { GradedClass } from "../grade/graded-class.js";
import type { ProgressCallbacks } from "../grade/observer.js";
import { recallOptions } from "../grade/recall-options.js";
import type { GradeRequest } from "../grade/request.js";
import { summaryOf, type FolderSummary } from "./folder-summary.js";
import type { Mistake } from "../gradebook/term.js";
import { besideCourse, settingsFor, type Course } from "../policy/course/course.js";
import { redactForStudent } from "../policy/course/redact.js";
import type { HiddenChecks } from "../policy/course/schema.js";
import type { StudentResult } from "../policy/student-result.js";
import { mistakesOf } from "../reports/mistakes.js";
import { cacheKeyOf } from "../store/cache-key.js";
import type { Examine } from "../store/examination-cache.js";
import type { ScoreChange } from "../store/score-changes.js";
import type { PlannedItem } from "./plan-term.js";
import { stampedOutcome, stampFolder, stateOfFiles } from "./term-stamp.js";

export interface TermEngine {
  examine: Examine;
  /** Without it, there is no search for faulty lines. */
  locate?: Locate;
  jobs?: number;
  /** Frees its memory before the term's pages are made. */
  close?(): Promise<void>;
}

/** What a run of `term` did to one results folder. */
export interface AssignmentRun {
  wasUpToDate: boolean;
  /** The scores that differ from the last run's. Absent the first time. */
  changes?: ScoreChange[];
  /** How many students a person should look at. */
  flagged: number;
  warnings: string[];
  importSteps: string[];
}

export interface UpdatedItem extends AssignmentRun {
  summary: FolderSummary;
}

/** `earlier` are the items that are due before it, on which grace days may have been spent. */
export async function updateItem(
  course: Course,
  item: PlannedItem,
  earlier: FolderSummary[],
  { examine, locate, jobs }: TermEngine,
  callbacks: ProgressCallbacks,
): Promise<UpdatedItem> {
  const { assignment, part, download, results } = item;
  const request: GradeRequest = {
    assignment,
    part,
    input: download,
    outFolder: results,
    courseFile: course.file,
    shape: "class",
    locate,
    jobs,
  };
  const inputs = inputsOf(course, request, earlier);
  const stamped = stampedOutcome<Omit<UpdatedItem, "wasUpToDate">>(results, inputs);
  if (stamped) return { ...stamped, wasUpToDate: true, changes: [] };

  const { gradeClass } = await import("../grade/grade-class.js");
  const graded = await gradeClass(request, examine, callbacks);
  const { submissions, warnings, importSteps = [], record, changes } = graded;
  const shown = settingsFor(course, assignment).hiddenChecks;
  const summary = summaryOf(
    { folder: results, assignment: assignment.id, part, platform: record.platform, results: submissions },
    (result) => ({ mistakes: mistakesIn(result, "full"), shownMistakes: mistakesIn(result, shown) }),
  );
  const outcome = {
    summary,
    flagged: submissions.filter(({ flags }) => flags.length > 0).length,
    warnings,
    importSteps,
  };
  if (!graded.isProvisional) stampFolder(results, inputs, outcome, nextDeadline(graded));
  return { ...outcome, wasUpToDate: false, changes };
}

/** All that the folder's contents depend on, apart from what is in it. */
function inputsOf(course: Course, request: GradeRequest, earlier: FolderSummary[]): string {
  const { assignment, part, outFolder, locate } = request;
  const { assignments, dropLowest, ...forAll } = course;
  const { weight, ...own } = assignments[assignment.id] ?? {};
  const { submissionTimes: times = {} } = own;
  const sheets = (typeof times === "string" ? [times] : Object.values(times)).map((file) => besideCourse(course, file));
  const files = [recallOptions(request).input, course.roster, ...sheets].filter((file) => file !== undefined);
  const spent = earlier.map(({ entries }) =>
    entries.map(({ id, aliases, cell }) => cell.graceUsed && [id, aliases, cell.graceUsed]),
  );
  const solutions = own.studentTests ? loadSolutions(assignment) : undefined;
  const key = cacheKeyOf({ assignment, scope: "all", part, solutions });
  return digestOf([
    JSON.stringify([forAll, own, outFolder, Boolean(locate), key, course.graceDays && spent]),
    stateOfFiles(files),
  ]);
}

function mistakesIn(result: StudentResult, shown: HiddenChecks): Mistake[] {
  return (
    mistakesOf(shown === "full" ? result : redactForStudent(result, shown))
      // A check that is only counted has a number for a name, which means another check in each assignment.
      .filter(
        ({ isUnwritten, failures }) => !isUnwritten && (shown !== "count" || failures[0].check.visibility === "public"),
      )
      .map(({ text }) => ({ key: text, text }))
  );
}

function nextDeadline({ submissions }: GradedClass): number | undefined {
  const times = submissions.flatMap(({ notDueUntil }) => (notDueUntil ? Date.parse(notDueUntil) : []));
  return times.length > 0 ? Math.min(...times) : undefined;
}

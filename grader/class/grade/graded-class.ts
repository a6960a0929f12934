import { RESULT_FORMAT_VERSION, type ClassResult } from "../../model/result.js";
import { digestOf } from "../../util/files/digest.js";
import type { ScoredClass } from "../policy/apply-policy.js";
import type { Policy } from "../policy/policy.js";
import type { StudentResult } from "../policy/student-result.js";
import { RECORD_FORMAT_VERSION, type CacheKey, type ClassRecord } from "../record/record.js";
import { scoreChanges, scoreRecordOf, type ScoreChange } from "../store/score-changes.js";
import type { DownloadToGrade } from "./read-download.js";

export interface GradedClass {
  wholeClass: boolean;
  submissions: StudentResult[];
  record: ClassRecord;
  /** Undefined the first time that a folder is used. */
  changes?: ScoreChange[];
  warnings: string[];
  /** Someone spends more or fewer grace days than in the last run, which may change later assignments. */
  movesGrace?: boolean;
  /** The same run again could give other scores: the grader failed or was unsure, or a sheet was saved meanwhile. */
  isProvisional?: boolean;
  /** What to do on the platform with the files that were written for it. */
  importSteps?: string[];
}

/** Puts together what each step of a run gave. */
export function gradedClassOf(
  { assignment, part, rubric }: Policy,
  { platform, wholeClass, skipped, previous, graceBefore, warnings }: DownloadToGrade,
  cacheKey: CacheKey,
  scored: ScoredClass,
): GradedClass {
  const { submissions } = scored;
  const record: ClassRecord = {
    formatVersion: RECORD_FORMAT_VERSION,
    assignment: assignment.id,
    part,
    platform,
    basis: cacheKey,
    criteria: rubric.criteria.map(({ id }) => id),
    rubric: digestOf([JSON.stringify(rubric)]),
    graceBefore,
    handIns: scored.counted.map(({ examination, earlier, ...stored }) => stored),
    scores: scored.students.map(scoreRecordOf),
    skipped,
  };
  const changes = previous && scoreChanges(previous, record);
  const movesGrace = hasGraceMoved(previous, record);
  return { wholeClass, submissions, record, changes, movesGrace, warnings: [...warnings, ...scored.warnings] };
}

function hasGraceMoved(previous: ClassRecord | undefined, record: ClassRecord): boolean {
  const spent = ({ scores }: ClassRecord): string =>
    JSON.stringify(scores.flatMap(({ id, graceUsed }) => (graceUsed ? [id, graceUsed] : [])));
  return previous !== undefined && spent(previous) !== spent(record);
}

export function classResultOf({ record, submissions }: GradedClass): ClassResult & Pick<GradedClass, "submissions"> {
  return { formatVersion: RESULT_FORMAT_VERSION, assignment: record.assignment, submissions };
}

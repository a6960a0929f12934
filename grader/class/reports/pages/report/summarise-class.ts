// The class's results, cut down to what the report shows before any student is opened.
import { counted } from "../../../../util/text/counted.js";
import type { StudentResult } from "../../../policy/student-result.js";
import { shortDigest } from "../../../record/file-names.js";
import type { SkippedEntry } from "../../../record/hand-in.js";
import type { SimilarPairs } from "../../similarity/similar-pairs.js";
import type { ClassView } from "../class-view.js";
import { listedStudents } from "../staff/listed-student.js";
import { commonMistakes } from "./common-mistakes.js";
import { concernsOf } from "./concerns.js";
import type { Pair, ReportData } from "./report-data.js";
import { spreadOf } from "./spread.js";

const MOST_ENTRIES = 200;

export function summariseClass(view: ClassView, skipped: SkippedEntry[], similar: SimilarPairs): ReportData {
  const results = view.students.map(({ result }) => result);
  return {
    title: view.title,
    criteria: view.policy.rubric.criteria,
    students: listedStudents(results).map((student, index) => ({
      ...student,
      score: results[index].score,
      remarks: remarksOn(results[index]),
      points: pointsOf(results[index]),
    })),
    concerns: concernsOf(results, view.policy),
    skipped: { entries: skipped.slice(0, MOST_ENTRIES), total: skipped.length },
    spread: spreadOf(results),
    mistakes: commonMistakes(results),
    similar: { ...similar, pairs: pairsOf(similar, results) },
  };
}

function pointsOf({ status, criteria }: StudentResult): (number | null)[] {
  return criteria.map(({ score, manual, marked }) => (marked || (status === "graded" && !manual) ? score : null));
}

function remarksOn(result: StudentResult): string[] {
  const { id, handInId = id, status, flags, late, excused, notDueUntil, grace, attempts, adjustments = [] } = result;
  const kinds = adjustments.map(({ kind }) => kind as string);
  const remarks = [
    status === "error" && "grader failed",
    status === "missing" && !excused && (notDueUntil === undefined ? "nothing to grade" : "not due"),
    status === "graded" && flags.length > 0 && "flagged",
    excused && "excused",
    late?.startsWith("late") && "late",
    Boolean(grace?.used) && counted(grace!.used, "grace day"),
    attempts && counted(attempts.length, "attempt"),
    handInId !== id && "group",
    ...kinds.filter((kind) => kind === "override" || kind === "must-pass"),
    kinds.includes("staff") && "adjusted",
  ];
  return [...new Set(remarks.filter((remark) => typeof remark === "string"))];
}

function pairsOf({ pairs }: SimilarPairs, results: StudentResult[]): Pair[] {
  // Where a whole group is graded on a hand-in, it goes under the student who handed it in.
  const owners = new Map<string | undefined, number>();
  for (const [index, { id, handInId }] of results.entries()) {
    if (id === handInId || !owners.has(handInId)) owners.set(handInId, index);
  }
  return pairs.map(({ handInIds, alsoSame, share, blocks }) => ({
    id: `pair-${shortDigest(JSON.stringify(handInIds))}`,
    students: [...handInIds, ...alsoSame].map((id) => owners.get(id)!),
    share,
    blocks,
  }));
}

import { ADJUSTMENT, ADJUSTMENT_FOR } from "../policy/marks/read-marks.js";
import type { ScoredStudent } from "../policy/score-student.js";
import type { CacheKey, ClassRecord, HandInRecord, ScoreRecord } from "../record/record.js";

export interface ScoreChange {
  id: string;
  name?: string;
  /** Undefined for a student who was not there, and null where the grader failed. */
  before?: number | null;
  after?: number | null;
  why: string;
}

const CAUSES_IN_THE_KEY: Record<keyof CacheKey, string> = {
  assignment: "the assignment's files changed",
  settings: "the course's seed or lint rules changed",
  rollcall: "rollcall was updated",
};

export function scoreRecordOf({ result, marks, due }: ScoredStudent): ScoreRecord {
  const { id, name, handInId, score, criteria, adjustments = [], attempts, grace, aliases, rosterId } = result;
  return {
    id,
    name,
    handInId,
    score,
    criteria: criteria.map((criterion) => criterion.score),
    // What faults cost follows from the work and the prices, so it is never the cause of a change.
    adjustments: adjustments.filter(({ kind }) => kind !== "faults").map(({ reason }) => reason),
    marks: marks.counted.map(
      ({ column, value, place }) =>
        `${column.startsWith(ADJUSTMENT_FOR) ? ADJUSTMENT : column} ${value} from ${sourceOf(place)}`,
    ),
    due,
    attempt: attempts && [attempts.findIndex(({ counts }) => counts) + 1, attempts.length],
    ...(grace && { graceUsed: grace.used, aliases, rosterId }),
  };
}

/** Without the folder and the line, which change though the mark does not. */
function sourceOf(place: string): string {
  return place.replace(/^.*[\\/]|, line \d+$/g, "");
}

/** Each score that differs between two runs, with the reason. */
export function scoreChanges(before: ClassRecord, after: ClassRecord): ScoreChange[] {
  const earlier = scoresOf(before);
  const later = scoresOf(after);
  return [...new Set([...later.keys(), ...earlier.keys()])].flatMap((id): ScoreChange[] => {
    const [was, is] = [earlier.get(id), later.get(id)];
    if (was && is && was.score === is.score) return [];
    const why = was && is ? explain(was, is, before, after) : is ? "new in the class" : "no longer in the class";
    return [{ id, name: (is ?? was)?.name, before: was?.score, after: is?.score, why }];
  });
}

type ScoreWithWork = ScoreRecord & { work?: HandInRecord };

function scoresOf({ scores, handIns }: ClassRecord): Map<string, ScoreWithWork> {
  const work = new Map(handIns.map((record) => [record.handIn.id, record]));
  return new Map(scores.map((score) => [score.id, { ...score, work: work.get(score.handInId ?? "") }]));
}

function explain(was: ScoreWithWork, is: ScoreWithWork, before: ClassRecord, after: ClassRecord): string {
  if (is.score === null) return "the grader failed";
  if (was.score === null) return "the grader had failed";
  const moved = after.criteria.flatMap((id, index) => {
    const [from, to] = [was.criteria[before.criteria.indexOf(id)], is.criteria[index]];
    return from === undefined || to === undefined || from === to ? [] : [`${id} ${from} → ${to}`];
  });
  const updates = causesInTheKey(before.basis, after.basis);
  const causes = [
    ...causesInTheWork(was, is, moved.length > 0 ? updates : []),
    ...(was.due && is.due && was.due !== is.due ? [`the deadline moved to ${is.due}`] : []),
    ...(before.rubric && before.rubric !== after.rubric ? ["the course's points or prices changed"] : []),
    ...differences([...was.adjustments, ...(was.marks ?? [])], [...is.adjustments, ...((was.marks && is.marks) ?? [])]),
  ];
  const guess = [...updates, "the course's points or people's marks changed"].join(", or ");
  const why = causes.map((cause) => cause.replace(/\.$/, "")).join("; ") || guess;
  return moved.length > 0 ? `${why} (${moved.join(", ")})` : why;
}

function differences(before: string[], after: string[]): string[] {
  return [
    ...after.filter((one) => !before.includes(one)).map((one) => `now: ${one}`),
    ...before.filter((one) => !after.includes(one)).map((one) => `no longer: ${one}`),
  ];
}

function causesInTheWork(before: ScoreWithWork, after: ScoreWithWork, otherCauses: string[]): string[] {
  const [{ work: was, attempt: [counted, total] = [1, 1] }, { work: is, attempt }] = [before, after];
  const isAnotherAttempt = attempt && attempt[0] !== counted && (attempt[1] === total || attempt[0] < attempt[1]);
  if (isAnotherAttempt) return [`attempt ${attempt[0]} of ${attempt[1]} counts now`, ...otherCauses];
  if (was?.fingerprint === is?.fingerprint) return was?.verdictsDigest === is?.verdictsDigest ? [] : otherCauses;
  if (is?.handIn.replaced) return ["staff replaced the submission", ...otherCauses];
  return [was?.handIn.replaced ? "the replacement was removed" : "the submission changed", ...otherCauses];
}

function causesInTheKey(before: CacheKey, after: CacheKey): string[] {
  return (Object.keys(CAUSES_IN_THE_KEY) as (keyof CacheKey)[]).flatMap((key) =>
    before[key] === after[key] ? [] : [CAUSES_IN_THE_KEY[key]],
  );
}

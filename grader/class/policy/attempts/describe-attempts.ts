// What the student and staff are told of the attempts that a results folder keeps.
import { GRADED_THE_LATEST } from "../../downloads/attempts/remarks.js";
import { gradedFilesOf } from "../../record/kept-files.js";
import type { ExaminedHandIn } from "../../record/record.js";
import type { AttemptRule } from "../course/schema.js";
import type { AttemptResult } from "../student-result.js";
import type { Choice, ScoredAttempt } from "./choose-attempt.js";

const BORROWED_TIME =
  'The attempt that counts has no time of its own, so it is as late as the one before. Give its time under "submitted" in the course file.';

/** The attempt that counts, standing for the whole hand-in. */
export function countedWork(choice: Choice, rule: AttemptRule): ExaminedHandIn {
  const { scored, counted } = choice;
  const { handIn, examination } = counted.attempt;
  const latest = scored.at(-1)!.attempt;
  const { notes, flags, doubts } = remarksOn(choice, rule);
  if (counted.hasBorrowedTime && counted.attempt === latest && !handIn.replaced) flags.push(BORROWED_TIME);
  const ofOthers = rule === "latest" ? [] : scored.flatMap(({ attempt }) => attempt.examination.doubts ?? []);
  const allDoubts = [...new Set([...(handIn.doubts ?? []), ...(latest.handIn.doubts ?? []), ...ofOthers, ...doubts])];
  const ownNotes = examination.notes.filter((note) => notes.length === 0 || !note.startsWith(GRADED_THE_LATEST));
  return {
    ...counted.attempt,
    handIn: { ...handIn, entries: latest.handIn.entries, doubts: allDoubts.length > 0 ? allDoubts : undefined },
    examination: { ...examination, notes: [...notes, ...ownNotes], flags: [...examination.flags, ...flags] },
  };
}

function remarksOn({ scored, counted }: Choice, rule: AttemptRule): Record<"notes" | "flags" | "doubts", string[]> {
  const index = scored.indexOf(counted);
  const which = `Attempt ${index + 1} of ${scored.length} counts`;
  const latest = scored.at(-1)!;
  if (latest !== counted && latest.result.status === "missing") {
    const note = `${which}. The latest has nothing to grade.`;
    const isUnreadable = latest.attempt.examination.flags.length > 0;
    return {
      notes: [note],
      flags: [note],
      doubts: isUnreadable ? ["The latest attempt may hold work that could not be read."] : [],
    };
  }
  if (rule !== "latest")
    return { notes: [`${which}. It has the best score, after any lateness.`], flags: [], doubts: [] };

  // A student may send only the file that they changed, or the wrong one.
  const before = scored[index - 1]?.result.score ?? 0;
  const hasLess = counted.attempt.sourcePaths.length < (scored[index - 1]?.attempt.sourcePaths.length ?? 0);
  const { score } = counted.result;
  const isSuspect = score !== null && score < before && (hasLess || score === 0) && !counted.attempt.handIn.replaced;
  const flag = `${which}, and scores ${score}${hasLess ? " with fewer files" : ""}. The one before scored ${before}.`;
  return { notes: [], flags: isSuspect ? [flag] : [], doubts: [] };
}

export function attemptResults({ scored, counted }: Choice): AttemptResult[] {
  return scored.map((each, index) => ({
    number: index + 1,
    submittedAt: each.submittedAt,
    daysLate: each.result.daysLate,
    score: each.result.score,
    counts: each === counted,
    files: gradedFilesOf(each.attempt),
    ...(index > 0 && { fixed: fixedBetween(scored[index - 1], each), broken: fixedBetween(each, scored[index - 1]) }),
  }));
}

/** The checks that fail in one and pass in the other. */
function fixedBetween(from: ScoredAttempt, to: ScoredAttempt): string[] {
  const having = ({ result }: ScoredAttempt, wanted: string): string[] =>
    result.criteria.flatMap(({ id, checks }) =>
      checks.filter(({ status }) => status === wanted).map(({ name }) => `${id}: ${name}`),
    );
  const passed = new Set(having(to, "passed"));
  return having(from, "failed").filter((name) => passed.has(name));
}

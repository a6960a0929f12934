// One run of `term`: each results folder in the order of the deadlines, and then the term's own files. It prints nothing.
import type { GradingStart, ProgressCallbacks } from "../grade/observer.js";
import { joinTerm } from "../gradebook/join-term.js";
import type { Term } from "../gradebook/term.js";
import { besideCourse } from "../policy/course/course.js";
import { loadCourse } from "../policy/course/load.js";
import { planTerm } from "./plan-term.js";
import { termViewOf } from "./term-view.js";
import { updatePiece, type TermEngine, type UpdatedPiece } from "./update-piece.js";
import { checkTermFolder, writeTerm } from "./write-term.js";

export interface GradedTerm {
  term: Term;
  /** Where its table and its pages are. */
  folder: string;
  /** One for each of the term's assignments. */
  pieces: UpdatedPiece[];
  /** Assignments that have no download yet, and are not past a deadline. */
  toCome: string[];
  warnings: string[];
}

/** They are called for each assignment that is not up to date. */
export type TermCallbacks = ProgressCallbacks<GradingStart & { label: string }>;

export async function gradeWholeTerm(
  courseFile: string,
  outFolder: string | undefined,
  engine: TermEngine,
  callbacks: TermCallbacks = {},
): Promise<GradedTerm> {
  const course = loadCourse(courseFile);
  const folder = outFolder ?? besideCourse(course, "term");
  checkTermFolder(folder);
  const plan = planTerm(course);

  const pieces: UpdatedPiece[] = [];
  for (const piece of plan.pieces) {
    const earlier = pieces.map(({ summary }) => summary);
    const onStart = (start: GradingStart): void => callbacks.onStart?.({ ...start, label: piece.label });
    pieces.push(await updatePiece(course, piece, earlier, engine, { ...callbacks, onStart }));
  }
  await engine.close?.();

  const joined = joinTerm(
    pieces.map(({ summary }) => summary),
    course,
  );
  const term = termViewOf(course, plan.pieces, joined);
  await writeTerm(folder, term, joined.table);
  return { term, folder, pieces, toCome: plan.toCome, warnings: [...plan.warnings, ...joined.warnings] };
}

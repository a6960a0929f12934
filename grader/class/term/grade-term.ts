// One run of `term`: each results folder in the order of the deadlines, and then the term's own files. It prints nothing.
import type { GradingStart, ProgressCallbacks } from "../grade/observer.js";
import { joinTerm } from "./join-term.js";
import type { Term } from "../gradebook/term.js";
import { besideCourse } from "../policy/course/course.js";
import { loadCourse } from "../policy/course/load.js";
import { planTerm } from "./plan-term.js";
import { termViewOf } from "./term-view.js";
import { updateItem, type TermEngine, type UpdatedItem } from "./update-item.js";
import { checkTermFolder, writeTerm } from "./write-term.js";

export interface GradedTerm {
  term: Term;
  /** Where its table and its pages are. */
  folder: string;
  /** One for each of the term's assignments. */
  items: UpdatedItem[];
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

  const items: UpdatedItem[] = [];
  for (const item of plan.items) {
    const earlier = items.map(({ summary }) => summary);
    const onStart = (start: GradingStart): void => callbacks.onStart?.({ ...start, label: item.label });
    items.push(await updateItem(course, item, earlier, engine, { ...callbacks, onStart }));
  }
  await engine.close?.();

  const joined = joinTerm(
    items.map(({ summary }) => summary),
    course,
  );
  const term = termViewOf(course, plan.items, joined);
  await writeTerm(folder, term, joined.table);
  return { term, folder, items, toCome: plan.toCome, warnings: [...plan.warnings, ...joined.warnings] };
}

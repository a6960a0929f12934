import type { Assignment, Criterion } from "../../../model/assignment/schema.js";
import type { Examination, Verdict } from "../../../model/job.js";
import type { SubmissionResult } from "../../../model/result.js";
import { scoreSubmission } from "../../../model/scoring/score.js";
import { didYouMean } from "../../../util/text/nearest.js";
import { UserError } from "../../../util/user-error.js";
import { adjusted, type AdjustedResult } from "../adjustments.js";
import { settingsFor, type Course, type Settings } from "./course.js";

const MARKS_SHEET_HEADINGS = /^(id|name|override|days[-_]?late|comments?|version)$/i;

/** How a course scores one assignment or part. It is plain data. */
export interface Rubric {
  /** With the course's points and its added manual criteria. */
  criteria: Criterion[];
  voided: string[];
  mustPass: string[];
  /** For `Job.extraLint`. */
  extraLint: string[];
}

export function rubricFor(course: Course, assignment: Assignment, part?: string): Rubric {
  const settings = settingsFor(course, assignment);
  const { points = {}, mustPass = [] } = settings;
  const partIds = assignment.parts.map(({ id }) => id);
  if (part !== undefined && !partIds.includes(part)) throw new UserError(noSuchPart(assignment, part));

  const all = [...assignment.criteria, ...addedCriteria(settings, assignment)];
  const ids = all.map(({ id }) => id);
  const requireCriterion = (keyPath: PropertyKey[], id: string): Criterion => {
    const found = all.find((criterion) => criterion.id === id);
    if (found) return found;
    const next = didYouMean(id, ids) || ` It has ${ids.join(", ")}.`;
    throw settings.errorAt(keyPath, `${assignment.id} has no criterion "${id}".${next}`);
  };
  for (const id of Object.keys(points)) requireCriterion(["points", id], id);
  mustPass.forEach((id, index) => {
    if (!requireCriterion(["mustPass", index], id).manual) return;
    throw settings.errorAt(["mustPass", index], `"${id}" is marked by a person and has no checks to pass. Remove it.`);
  });

  const newPoints = new Map(Object.entries(points));
  const criteria = all
    .filter((criterion) => part === undefined || criterion.part === part)
    .map((criterion) => ({ ...criterion, points: newPoints.get(criterion.id) ?? criterion.points }));
  return { criteria, voided: settings.void ?? [], mustPass, extraLint: settings.lint ?? [] };
}

/** Scores one examination: the course's points, its voided checks and the criteria that must pass. */
export function scoreByRubric(id: string, examination: Examination, rubric: Rubric): AdjustedResult {
  return withMustPass(scoreChecks(id, examination, rubric), rubric);
}

/** The first half of `scoreByRubric`, for a caller that puts people's marks in between. */
export function scoreChecks(id: string, examination: Examination, { criteria, voided }: Rubric): SubmissionResult {
  const verdicts = examination.verdicts.map((verdict): Verdict => {
    return voided.some((name) => namesCheck(name, verdict)) ? { ...verdict, status: "voided" } : verdict;
  });
  return scoreSubmission(id, { ...examination, verdicts }, criteria);
}

/** Takes away the points of each part in which a criterion that must pass does not. */
export function withMustPass(result: AdjustedResult, { mustPass }: Rubric, excused: string[] = []): AdjustedResult {
  const failed = result.criteria.filter(
    ({ id, checks }) =>
      mustPass.includes(id) && !excused.includes(id) && checks.some(({ status }) => status === "failed"),
  );
  if (result.score === null || result.status !== "graded" || failed.length === 0) return result;
  const lost = result.criteria
    .filter(({ part }) => failed.some((criterion) => criterion.part === part))
    .reduce((total, { score }) => total + score, 0);
  const reason = mustPassRule(failed.map(({ id }) => id).join(" and "));
  return adjusted(result, "must-pass", result.score - lost, reason);
}

/** A sentence for each criterion that must pass. */
export function mustPassNotices({ mustPass }: Rubric): string[] {
  return mustPass.map((id) => `${mustPassRule(id)}.`);
}

function mustPassRule(criteria: string): string {
  return `Every check of ${criteria} must pass for any credit`;
}

/** Checks are known only once a suite has run, so a voided name is tested against the verdicts of whole runs. */
export function checkVoidedNames(course: Course, assignment: Assignment, verdicts: Verdict[], part?: string): string[] {
  const settings = settingsFor(course, assignment);
  if (!verdicts.some(({ kind }) => kind === "behaviour")) return [];
  const unjudged: string[] = [];
  settings.void?.forEach((name, index) => {
    const criteria = new Set(verdicts.filter((each) => namesCheck(name, each)).map(({ criterion }) => criterion));
    if (criteria.size === 1) return;
    const fail = (message: string): UserError => settings.errorAt(["void", index], message);
    if (criteria.size > 1) {
      const [first] = criteria;
      throw fail(`${[...criteria].join(" and ")} each have a check "${name}". Say which, as "${first}: ${name}".`);
    }
    const known = new Set(verdicts.flatMap((each) => [each.name, `${each.criterion}: ${each.name}`]));
    const suggestion = didYouMean(name, [...known]);
    const owner = assignment.criteria.find(({ id }) => name.startsWith(`${id}:`));
    if (part !== undefined && owner && owner.part !== part) return;
    if (part !== undefined && !owner && !suggestion) {
      unjudged.push(`The voided check "${name}" is not in part ${part}. If it should be, mend its name.`);
      return;
    }
    const elsewhere = part !== undefined && !owner ? ' For a check of another part, write "criterion: name".' : "";
    throw fail(`No check is called "${name}".${suggestion || " Copy its name from a student's feedback."}${elsewhere}`);
  });
  return unjudged;
}

export function noSuchPart({ id, parts }: Assignment, part: string): string {
  const choice = parts.length > 0 ? `Its parts are ${parts.map((each) => each.id).join(", ")}.` : "It has no parts.";
  return `${id} has no part "${part}". ${choice}`;
}

function namesCheck(written: string, { criterion, name }: Verdict): boolean {
  const plain = (text: string): string => text.trim().replace(/\s+/g, " ");
  return [name, `${criterion}: ${name}`, `${criterion} ${name}`].map(plain).includes(plain(written));
}

function addedCriteria({ manual = [], errorAt }: Settings, assignment: Assignment): Criterion[] {
  const taken = new Set(assignment.criteria.map(({ id }) => id.toLowerCase()));
  return manual.map(({ id, title = id, points, part, extraCredit }, index) => {
    const fail = (message: string): UserError => errorAt(["manual", index], message);
    if (taken.has(id.toLowerCase())) throw fail(`There is already a criterion "${id}". Choose another id.`);
    if (MARKS_SHEET_HEADINGS.test(id)) throw fail(`Marks sheets use "${id}" for something else. Choose another id.`);
    taken.add(id.toLowerCase());
    if (part === undefined && assignment.parts.length > 0) {
      throw fail(`Say which part "${id}" belongs to, as "part: ${assignment.parts[0].id}".`);
    }
    if (part !== undefined && !assignment.parts.some((each) => each.id === part)) {
      throw fail(noSuchPart(assignment, part));
    }
    return { id, title, points, part, extraCredit, manual: true, compiles: false, lint: [], allOrNothing: false };
  });
}

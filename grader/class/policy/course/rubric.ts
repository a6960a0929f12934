import type { Assignment, Criterion } from "../../../model/assignment/schema.js";
import type { Verdict } from "../../../model/job.js";
import { namesCheck, type Rubric } from "../../../model/scoring/rubric.js";
import { TESTS_CRITERION, testsCriterion } from "../../../model/student-tests.js";
import { didYouMean } from "../../../util/text/nearest.js";
import { UserError } from "../../../util/user-error.js";
import { settingsFor, type Course, type Settings } from "./course.js";
import { scaleFor } from "./pricing.js";

const MARKS_SHEET_HEADINGS = /^(id|name|override|days[-_]?late|comments?|version)$/i;

export function rubricFor(course: Course, assignment: Assignment, part?: string): Rubric {
  const settings = settingsFor(course, assignment);
  const { points = {}, mustPass = [] } = settings;
  const partIds = assignment.parts.map(({ id }) => id);
  if (part !== undefined && !partIds.includes(part)) throw new UserError(noSuchPart(assignment, part));

  const checked = [...assignment.criteria, ...criterionForTests(settings, assignment)];
  const all = [...checked, ...addedCriteria(settings, { ...assignment, criteria: checked })];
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

  const { allOrNothing = [] } = settings;
  const isList = Array.isArray(allOrNothing);
  const strictness = new Map(isList ? allOrNothing.map((id) => [id, true]) : Object.entries(allOrNothing));
  [...strictness.keys()].forEach((id, index) => requireCriterion(["allOrNothing", isList ? index : id], id));

  const newPoints = new Map(Object.entries(points));
  const criteria = all
    .filter((criterion) => part === undefined || criterion.part === part)
    .map((criterion) => ({
      ...criterion,
      points: newPoints.get(criterion.id) ?? criterion.points,
      allOrNothing: strictness.get(criterion.id) ?? criterion.allOrNothing,
    }));
  return {
    criteria,
    scale: scaleFor(settings, assignment),
    voided: settings.void ?? [],
    credited: settings.credit ?? [],
    mustPass,
    extraLint: settings.lint ?? [],
  };
}

/** Checks are known only once a suite has run, so a voided or credited name is tested against the verdicts of whole runs. */
export function checkNamedChecks(course: Course, assignment: Assignment, verdicts: Verdict[], part?: string): string[] {
  const settings = settingsFor(course, assignment);
  if (!verdicts.some(({ kind }) => kind === "behaviour")) return [];
  const unjudged: string[] = [];
  const named = (["void", "credit"] as const).flatMap((key) =>
    (settings[key] ?? []).map((name, index) => ({ key, name, index })),
  );
  named.forEach(({ key, name, index }) => {
    const criteria = new Set(verdicts.filter((each) => namesCheck(name, each)).map(({ criterion }) => criterion));
    if (criteria.size === 1) return;
    const fail = (message: string): UserError => settings.errorAt([key, index], message);
    if (criteria.size > 1) {
      const [first] = criteria;
      throw fail(`${[...criteria].join(" and ")} each have a check "${name}". Say which, as "${first}: ${name}".`);
    }
    const known = new Set(verdicts.flatMap((each) => [each.name, `${each.criterion}: ${each.name}`]));
    const suggestion = didYouMean(name, [...known]);
    const owner = assignment.criteria.find(({ id }) => name.startsWith(`${id}:`));
    if (part !== undefined && owner && owner.part !== part) return;
    if (part !== undefined && !owner && !suggestion) {
      unjudged.push(
        `The ${key === "void" ? "voided" : "credited"} check "${name}" is not in part ${part}. If it should be, mend its name.`,
      );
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

function criterionForTests({ studentTests = 0, errorAt }: Settings, assignment: Assignment): Criterion[] {
  if (studentTests === 0) return [];
  if (assignment.criteria.some(({ id }) => id.toLowerCase() === TESTS_CRITERION)) {
    const problem = `This adds the criterion "${TESTS_CRITERION}", which ${assignment.id} has already.`;
    throw errorAt(["studentTests"], `${problem} Rename that one in its assignment.yaml.`);
  }
  return [testsCriterion(assignment, studentTests)];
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

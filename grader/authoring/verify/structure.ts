// Whether the assignment's files are all there, and its rubric and suites describe the same thing.
import fs from "node:fs";
import path from "node:path";
import type { Assignment } from "../../model/assignment/schema.js";
import { checkFilesOf, missingCheckFile } from "../../model/assignment/suites.js";
import { hasTables } from "../../model/assignment/tables.js";
import { checkId } from "../../model/checks/check-id.js";
import type { Verdict } from "../../model/job.js";
import { BUILT_IN_RULES } from "../../model/scoring/scale.js";
import { didYouMean } from "../../util/text/nearest.js";
import { UserError } from "../../util/user-error.js";
import { publicFiles } from "../../handout/public-files.js";

export function missingFiles(assignment: Assignment): string[] {
  const { folder, files } = assignment;
  const required = files.flatMap(({ name }) => [`starter/${name}`, `reference/${name}`]);
  return ["spec.md", ...missingCheckFile(assignment, "public"), ...missingCheckFile(assignment, "hidden"), ...required]
    .filter((file) => !fs.existsSync(path.join(folder, file)))
    .map((file) => `${file} is missing. Add it.`);
}

/** Why `init` would refuse the assignment. */
export function handoutProblems(assignment: Assignment): string[] {
  try {
    publicFiles(assignment);
    return [];
  } catch (error) {
    if (error instanceof UserError) return [error.message];
    throw error;
  }
}

/** `verdicts` are the reference's. */
export function rubricProblems(assignment: Assignment, verdicts: Verdict[]): string[] {
  return [
    ...new Set([
      ...criterionProblems(assignment, verdicts),
      ...checkProblems(assignment, verdicts),
      ...ruleProblems(assignment, verdicts),
    ]),
  ];
}

function criterionProblems(assignment: Assignment, verdicts: Verdict[]): string[] {
  return assignment.criteria.flatMap(({ id, manual }) => {
    const hasChecks = verdicts.some(({ criterion, weight }) => criterion === id && weight !== 0);
    if (hasChecks !== manual) return [];
    const place = placeOfText(assignment, "assignment.yaml", new RegExp(`id:\\s*["']?${id}\\b`));
    const problem = manual
      ? "is marked by a person, yet it has checks. Remove one or the other."
      : `has no check. Add ${hasTables(assignment) ? `a case with criterion: ${id}` : `describe("${id}", …) to a suite`}, or set manual: true.`;
    return `${place}: the criterion "${id}" ${problem}`;
  });
}

function ruleProblems(assignment: Assignment, verdicts: Verdict[]): string[] {
  const priced = new Set(verdicts.filter(({ rule }) => rule !== undefined).map(({ criterion }) => criterion));
  const unpriced = verdicts
    .filter(({ criterion, rule, weight }) => priced.has(criterion) && rule === undefined && weight !== 0)
    .map(
      (verdict) =>
        `${placeOfCheck(assignment, verdict)}: the check "${verdict.name}" names no rule, though others of ${verdict.criterion} do. Start it with rule("…").`,
    );
  const untried = Object.entries(assignment.rules ?? {})
    .filter(([id, { covers }]) => !covers && !(id in BUILT_IN_RULES) && !verdicts.some(({ rule }) => rule === id))
    .map(
      ([id]) =>
        `${placeOfText(assignment, "assignment.yaml", new RegExp(`\\b${id}:`))}: no check tries the rule "${id}". Add one, or remove the rule.`,
    );
  return [...unpriced, ...untried];
}

function checkProblems(assignment: Assignment, verdicts: Verdict[]): string[] {
  const ids = assignment.criteria.map(({ id }) => id);
  const nameById = new Map<string, string>();
  const problems: string[] = [];
  for (const verdict of verdicts) {
    const { criterion, name } = verdict;
    const blameCheck = (problem: string): void => {
      problems.push(`${placeOfCheck(assignment, verdict)}: the check "${name}" ${problem}`);
    };
    if (criterion === "") {
      blameCheck("is in no describe. Put it in its criterion's.");
    } else if (!ids.includes(criterion)) {
      const place = placeOfCheck(assignment, { ...verdict, name: criterion });
      const next = didYouMean(criterion, ids) || " Add it to assignment.yaml.";
      problems.push(`${place}: describe("${criterion}") names no criterion.${next}`);
    }
    const id = checkId(criterion, name);
    if (nameById.has(id)) blameCheck(`cannot be told from "${nameById.get(id)}". Reword it.`);
    nameById.set(id, name);
  }
  return problems;
}

export function placeOfCheck(assignment: Assignment, { name, visibility, kind }: Verdict): string {
  if (kind !== "behaviour") return "assignment.yaml";
  const pattern = new RegExp(`(["'\`]|name: )${name.replace(/[^\w ]/g, ".")}(["'\`]|\\s*$)`);
  const paths = checkFilesOf(assignment).flatMap((suite) => (suite.visibility === visibility ? suite.path : []));
  return placeOfText(assignment, paths.find((file) => pattern.test(assignment.texts[file])) ?? paths[0], pattern);
}

function placeOfText({ folder }: Assignment, file: string, pattern: RegExp): string {
  const index = fs
    .readFileSync(path.join(folder, file), "utf8")
    .split("\n")
    .findIndex((line) => pattern.test(line));
  return index < 0 ? file : `${file}:${index + 1}`;
}

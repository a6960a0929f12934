// Whether the rubric and the suites describe the same thing.
import fs from "node:fs";
import path from "node:path";
import type { Assignment } from "../assignment/schema.js";
import { checkId } from "../engine/check-id.js";
import type { Verdict } from "../engine/job.js";
import { didYouMean } from "../nearest.js";

const EXPECTED_FILES = ["spec.md", "tests/public.test.ts", "tests/hidden.test.ts"];

export function missingFiles({ folder, files }: Assignment): string[] {
  const required = files.flatMap(({ name }) => [`starter/${name}`, `reference/${name}`]);
  return [...EXPECTED_FILES, ...required]
    .filter((file) => !fs.existsSync(path.join(folder, file)))
    .map((file) => `${file} is missing. Add it.`);
}

/** `verdicts` are the reference's. */
export function rubricProblems(assignment: Assignment, verdicts: Verdict[]): string[] {
  const ids = assignment.criteria.map(({ id }) => id);
  const problems = assignment.criteria.flatMap(({ id, manual }) => {
    const hasChecks = verdicts.some(({ criterion, weight }) => criterion === id && weight !== 0);
    const place = placeOfText(assignment, "assignment.yaml", new RegExp(`id:\\s*["']?${id}\\b`));
    if (manual)
      return hasChecks
        ? [`${place}: the criterion "${id}" is marked by a person, yet it has checks. Remove one or the other.`]
        : [];
    return hasChecks
      ? []
      : [`${place}: the criterion "${id}" has no check. Add describe("${id}", …) to a suite, or set manual: true.`];
  });

  const seen = new Map<string, string>();
  for (const verdict of verdicts) {
    const { criterion, name } = verdict;
    if (criterion === "") {
      problems.push(
        `${placeOfCheck(assignment, verdict)}: the check "${name}" is in no describe. Put it in its criterion's.`,
      );
    } else if (!ids.includes(criterion)) {
      const place = placeOfCheck(assignment, { ...verdict, name: criterion });
      problems.push(
        `${place}: describe("${criterion}") names no criterion.${didYouMean(criterion, ids) || " Add it to assignment.yaml."}`,
      );
    }
    const id = checkId(criterion, name);
    if (seen.has(id))
      problems.push(
        `${placeOfCheck(assignment, verdict)}: the check "${name}" cannot be told from "${seen.get(id)}". Reword it.`,
      );
    seen.set(id, name);
  }
  return [...new Set(problems)];
}

export function placeOfCheck(assignment: Assignment, { name, visibility, kind }: Verdict): string {
  if (kind !== "behaviour") return "assignment.yaml";
  return placeOfText(
    assignment,
    `tests/${visibility}.test.ts`,
    new RegExp(`["'\`]${name.replace(/[^\w ]/g, ".")}["'\`]`),
  );
}

function placeOfText({ folder }: Assignment, file: string, pattern: RegExp): string {
  const index = fs
    .readFileSync(path.join(folder, file), "utf8")
    .split("\n")
    .findIndex((line) => pattern.test(line));
  return index < 0 ? file : `${file}:${index + 1}`;
}

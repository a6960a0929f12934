// Whether each of the assignment's own programs gets the score that it should, on every seed and in either order.
import type { Assignment } from "../../model/assignment/schema.js";
import { checkKey } from "../../model/checks/check-id.js";
import type { Verdict } from "../../model/job.js";
import { checkText } from "../../model/feedback-text.js";
import type { Sample } from "./samples.js";
import { placeOfCheck } from "./structure.js";
import type { GradedRun } from "./graded-run.js";

export interface SampleRuns {
  sample: Sample;
  /** One for each seed. */
  bySeed: GradedRun[];
  /** On the first seed, with the checks run last to first. */
  backwards: GradedRun;
}

export function starterProblems(run: GradedRun): string[] {
  const compiles = run.failed.find(({ kind }) => kind === "compiler");
  return [
    ...graderProblems("starter", run),
    ...(run.score ? [`starter earns ${run.score}, and should earn 0.`] : []),
    ...(compiles ? [`starter must compile cleanly.\n${checkText(compiles)}`] : []),
  ];
}

export function sampleProblems(assignment: Assignment, { sample, bySeed, backwards }: SampleRuns): string[] {
  const broken = bySeed.flatMap((run) => graderProblems(sample.name, run, sample.flag));
  if (broken.length > 0) return [...new Set(broken)];

  const unsound = bySeed.map((run) => scoreProblems(sample, run));
  const problems = unsound.find((found) => found.length > 0) ?? [];
  // Which checks catch a mistake may vary with the seed, as long as it always loses the right criteria.
  const verdictsMustAgree = problems.length > 0 || (sample.loses.length === 0 && !sample.score);
  const seedDependent = bySeed.flatMap((run) => differences(bySeed[0], run, verdictsMustAgree));
  for (const verdict of new Map(seedDependent.map((each) => [checkKey(each), each])).values()) {
    problems.push(
      `${placeOfCheck(assignment, verdict)}: the check "${verdict.name}" depends on the seed, for ${sample.name}. ` +
        "Keep random choices out of its name, and make its verdict hold for every draw.",
    );
  }
  for (const verdict of differences(bySeed[0], backwards, true)) {
    problems.push(
      `${placeOfCheck(assignment, verdict)}: the check "${verdict.name}" depends on the order of the checks, for ${sample.name}. ` +
        "Have it load its own program, and share no variable with another check.",
    );
  }
  return problems;
}

function graderProblems(name: string, { status, notes, flags }: GradedRun, expected?: string): string[] {
  if (status === "graded" && expected !== undefined)
    return flags.some((flag) => flag.includes(expected)) ? [] : [`${name} is never flagged with "${expected}".`];
  return status === "graded"
    ? flags.map((flag) => `${name}: ${flag}`)
    : [`${name} could not be graded. ${notes.join(" ")}`];
}

function scoreProblems({ name, loses, score, hint }: Sample, { lost, failed, percent, costs }: GradedRun): string[] {
  const problems = lost
    .filter((id) => !loses.includes(id))
    .map((id) => {
      const check = failed.find(({ criterion }) => criterion === id);
      return `${name} loses "${id}", and should not.${check ? `\n${checkText(check)}` : ""}`;
    });
  for (const id of loses.filter((expected) => !lost.includes(expected))) {
    problems.push(`${name} keeps "${id}", and should lose it. Add a check that catches it.`);
  }
  const [low, high] = score ?? (loses.length === 0 ? [100, 100] : [0, 100]);
  if (problems.length === 0 && (percent < low || percent > high)) {
    const charges = costs.map(({ title, rule = title, severity, points }) => `${rule} (${severity}) ${points}`);
    const range = low === high ? low : `${low} to ${high}`;
    problems.push(
      `${name} earns ${percent}%, and should earn ${range}.${charges.length > 0 ? ` It pays for: ${charges.join(", ")}.` : ""}`,
    );
  }
  if (hint !== undefined && !failed.some((check) => `${check.hint}\n${check.message}`.includes(hint))) {
    problems.push(`${name} is never told "${hint}".${failed[0] ? ` It is told:\n${checkText(failed[0])}` : ""}`);
  }
  return problems;
}

/** Checks that one run has and the other lacks. With `byStatus`, also those that end differently. */
function differences(first: GradedRun, second: GradedRun, byStatus: boolean): Verdict[] {
  const statuses = new Map(second.verdicts.map((verdict) => [checkKey(verdict), verdict.status]));
  return first.verdicts.filter((verdict) => {
    const status = statuses.get(checkKey(verdict));
    return status === undefined || (byStatus && (status === "failed") !== (verdict.status === "failed"));
  });
}

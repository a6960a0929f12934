// How a course scores an assignment: by what faults cost, at its own prices, or by shares of checks.
import type { Assignment } from "../../../model/assignment/schema.js";
import { scaleOf, type Scale } from "../../../model/scoring/scale.js";
import { SEVERITY_NAMES } from "../../../model/scoring/severities.js";
import { didYouMean } from "../../../util/text/nearest.js";
import type { Settings } from "./course.js";

/** Undefined where scores go by shares. */
export function scaleFor(settings: Settings, assignment: Assignment): Scale | undefined {
  const known = Object.keys(scaleOf(assignment)?.rules ?? {});
  for (const id of Object.keys(settings.rules ?? {})) {
    if (known.includes(id)) continue;
    const problem =
      known.length === 0
        ? `${assignment.id} states no rules, so it is scored by shares. Remove "rules", or change "points".`
        : `${assignment.id} has no rule "${id}".${didYouMean(id, known) || ` It has ${known.join(", ")}.`}`;
    throw settings.errorAt(["rules", id], problem);
  }
  return settings.scoring === "shares" ? undefined : scaleOf(assignment, settings);
}

/** For an instructor who is about to give the first scores with it. */
export function scaleNotice({ prices }: Scale): string {
  const list = SEVERITY_NAMES.map((name) => `${name} ${prices[name]}`).join(", ");
  return (
    `Each fault costs a percentage of the points, by its severity: ${list}. ` +
    'To score by shares of checks instead, write "scoring: shares" in the course file.'
  );
}

export function keepsSharesNotice(resultsFolder: string): string {
  return (
    `${resultsFolder} has been scored by shares of checks, and still is. ` +
    'To price faults instead, write "scoring: faults" in the course file, or grade into a new folder.'
  );
}

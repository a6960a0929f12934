// A spec as one course hands it out: with that course's points, its added criteria, and what a fault costs there.
import type { Rubric } from "../model/scoring/rubric.js";
import type { Assignment, Criterion } from "../model/assignment/schema.js";
import { highestPrice, scaleOf, type Scale } from "../model/scoring/scale.js";
import { SEVERITIES, SEVERITY_NAMES } from "../model/scoring/severities.js";

const SCALE_HEADING = "## What a fault costs";
const SHARES = "Each criterion's checks share its points, so a fault costs the shares of the checks that it fails.";

export function courseSpec(spec: string, assignment: Assignment, rubric: Pick<Rubric, "criteria" | "scale">): string {
  const { criteria, scale } = rubric;
  const ownOf = ({ id }: Criterion): Criterion | undefined => assignment.criteria.find((own) => own.id === id);
  const changed = criteria.filter((each) => {
    const own = ownOf(each);
    return own?.points !== each.points || own.allOrNothing !== each.allOrNothing;
  });
  let text = changed.reduce((sofar, each) => withPoints(sofar, each, ownOf(each)?.points), spec);
  if (changed.length > 0) text = withSection(text, "## Points in this course", pointsTable(criteria));
  if (criteria.some(({ judgesTests }) => judgesTests))
    text = withSection(text, "## Your own tests", testsText(assignment));
  // A spec without the section is left as its author wrote it, unless the course has prices of its own to state.
  const isRepriced = JSON.stringify(scale) !== JSON.stringify(scaleOf(assignment));
  if (assignment.rules === undefined || !(isRepriced || spec.includes(SCALE_HEADING))) return text;
  return withSection(text, SCALE_HEADING, scale ? scaleText(scale, assignment.parts.length > 0) : SHARES);
}

/** Mends the criterion's row in the spec's own table, if it has one. */
function withPoints(spec: string, { id, points }: Criterion, stated: number | undefined): string {
  return spec.replace(/^\|.*$/gm, (row) =>
    row.includes(`| \`${id}\` |`) ? row.replace(`| ${stated} |`, `| ${points} |`) : row,
  );
}

/** Puts a section in place of the one with that heading, or else at the end. */
function withSection(spec: string, heading: string, body: string): string {
  const sections = spec.trimEnd().split(/^(?=## )/m);
  const index = sections.findIndex((section) => section.split("\n")[0].trim() === heading);
  sections[index < 0 ? sections.length : index] = `${heading}\n\n${body}`;
  return `${sections.map((section) => section.trimEnd()).join("\n\n")}\n`;
}

function pointsTable(criteria: Criterion[]): string {
  const rows = criteria.map(({ id, title, points, manual, extraCredit, allOrNothing }) => {
    const remarks = [manual && "marked by a person", extraCredit && "extra credit", allOrNothing && "all or nothing"];
    const remark = remarks.filter(Boolean).join(", ");
    return [`\`${id}\``, points, `${title}${remark && ` (${remark})`}`];
  });
  return table(["Criterion", "Points", "What earns it"], rows);
}

function testsText({ kind }: Assignment): string {
  return `Your tests earn points too. Write them in files that end in \`.test.ts\` or \`.test.js\`, and hand them in with your
program. They are run against right solutions of ours, and against others that each break one rule of this page. The
points follow the share of those faults that your tests catch.

- A test counts if it passes a right solution, and it catches a fault by failing once that fault is made. So test every
  rule, with a case on each side of each limit, and assert what must come of it.
- Assert only what this page asks for. A test of your own wording, or of a helper of your own, is set aside. That costs
  nothing, but it catches nothing either, so keep such assertions in tests of their own.
- Script the chance where you can. A test that passes only by luck does not count.
- ${kind === "console" ? "The example test alone earns nothing" : "What is drawn on the screen needs no test, nor does `main`. The example test alone earns nothing"}.
- Tests are judged by themselves. A fault in your program takes nothing from their points, and its price is worked out
  without them.`;
}

function scaleText(scale: Scale, hasParts: boolean): string {
  const severities = SEVERITY_NAMES.map((name) => [name, `${scale.prices[name]}%`, SEVERITIES[name].meaning]);
  const repriced = Object.entries(scale.rules).flatMap(([id, { price, title }]) =>
    price === undefined ? [] : [[id, `${price}%`, `This rule is broken: ${title}.`]],
  );
  return [
    `A fault costs once, however many checks it fails, and separate faults add up. Its price is a percentage of all the
points that the checks give${hasParts ? " in its part" : ""}, so it can cost more than its own criterion has.`,
    table(["Fault", "Costs", "The program"], [...severities, ...repriced]),
    `A function that is not written, or that ignores its job, loses its whole criterion. The program is then unfinished, and
earns at most ${100 - highestPrice(scale)}%. Extra credit is judged by itself, and added last.`,
  ].join("\n\n");
}

function table(headings: string[], rows: (string | number)[][]): string {
  const cell = (value: string | number): string => String(value).replace(/\s+/g, " ").replace(/[|<]/g, "\\$&");
  return [headings, headings.map(() => "---"), ...rows].map((row) => `| ${row.map(cell).join(" | ")} |`).join("\n");
}

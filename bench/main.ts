// `npm run bench` runs every part. `npm run bench -- craps scale` runs those that are named.
// `--size N` sets the size of the term, and of the classes that are timed against the cold baseline.
import os from "node:os";
import { parseArgs } from "node:util";
import { parseCount } from "../grader/cli/shared-options.js";
import { builtInAssignments, findAssignment } from "../grader/host/load-assignment.js";
import type { Assignment } from "../grader/model/assignment/schema.js";
import { programsOf, type Programs } from "./classes.js";
import { coldBaseline, type Baseline } from "./cold-baseline.js";
import type { Figure } from "./figure.js";
import { benchClass, benchScale } from "./grading.js";
import { CORES } from "./measure.js";

const TIMES_FASTER: Record<"scoresAlone" | "withLocating", Record<string, number>> = {
  scoresAlone: { craps: 60, "rock-paper-scissors": 40, others: 25 },
  withLocating: { craps: 10, others: 4 },
};

const { positionals: named, values } = parseArgs({ allowPositionals: true, options: { size: { type: "string" } } });
const size = values.size === undefined ? undefined : parseCount(values.size);
const craps = findAssignment("craps");
const prepared = new Map<string, { programs: Programs; baseline: Baseline }>();

async function prepare(assignment: Assignment): Promise<{ programs: Programs; baseline: Baseline }> {
  if (!prepared.has(assignment.id)) {
    const programs = await programsOf(assignment);
    prepared.set(assignment.id, { programs, baseline: await coldBaseline(assignment, programs.ordinary) });
  }
  return prepared.get(assignment.id)!;
}

function classPart(assignment: Assignment, locates: boolean): [string, () => Promise<Figure[]>] {
  const targets = TIMES_FASTER[locates ? "withLocating" : "scoresAlone"];
  const timesFaster = targets[assignment.id] ?? targets.others;
  return [
    locates ? `locate-${assignment.id}` : assignment.id,
    async () => {
      const { programs, baseline } = await prepare(assignment);
      return benchClass(assignment, programs, baseline, { timesFaster, locates, size });
    },
  ];
}

const parts: Record<string, () => Promise<Figure[]>> = {
  ...Object.fromEntries([false, true].flatMap((locates) => builtInAssignments().map((one) => classPart(one, locates)))),
  "ordinary-suite": async () => (await import("./ordinary-suite.js")).benchOrdinarySuite(craps, size),
  scale: async () => benchScale(craps, await programsOf(craps)),
  pages: async () => (await import("./pages.js")).benchPages(craps, await programsOf(craps)),
  term: async () => (await import("./term.js")).benchTerm(builtInAssignments(), size),
  student: async () => (await import("./student.js")).benchStudent((await prepare(craps)).baseline.millisecondsAlone),
  page: async () => (await import("./page.js")).benchPage(craps, (await prepare(craps)).baseline.millisecondsAlone),
  marks: async () => (await import("./marks.js")).benchMarks(builtInAssignments()),
  marking: async () => (await import("./marking.js")).benchMarking(craps, await programsOf(craps)),
  slips: async () => (await import("./slips.js")).benchSlips(builtInAssignments()),
  arcade: async () => (await import("./arcade.js")).benchArcade(),
};

const unknown = named.find((name) => !Object.hasOwn(parts, name));
if (unknown !== undefined) {
  console.error(`The benchmark has no part "${unknown}". Its parts: ${Object.keys(parts).join(", ")}.`);
  process.exit(2);
}

const rounded = (value: number): string => String(value >= 100 ? Math.round(value) : Number(value.toPrecision(3)));
console.log(`Node ${process.version} on ${CORES} cores of ${os.cpus()[0]?.model.trim()}\n`);
console.log("| What | Measured | Baseline | Ratio | Target | Met |\n| --- | --- | --- | --- | --- | --- |");
for (const name of named.length > 0 ? named : Object.keys(parts)) {
  for (const { name: what, measured, baseline, unit, ratio, target, met } of await parts[name]()) {
    console.log(
      `| ${what} | ${rounded(measured)} ${unit} | ${rounded(baseline)} | ${rounded(ratio)} | ${target} | ${met ? "yes" : "NO"} |`,
    );
  }
}

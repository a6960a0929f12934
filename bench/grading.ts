import path from "node:path";
import type { Assignment } from "../grader/model/assignment/schema.js";
import { writeClass, type Programs } from "./classes.js";
import type { Baseline } from "./cold-baseline.js";
import type { Figure } from "./figure.js";
import { CLI, inScratchFolder, measureNode, type Measurement } from "./measure.js";

export const CLASS_SIZE = 300;
const LARGE_CLASS_SIZE = 3000;

export interface ClassRun {
  timesFaster: number;
  locates?: boolean;
  size?: number;
}

export function benchClass(
  assignment: Assignment,
  programs: Programs,
  baseline: Baseline,
  { timesFaster, locates = false, size = CLASS_SIZE }: ClassRun,
): Promise<Figure[]> {
  return inScratchFolder(async (scratch) => {
    const folder = ordinaryClass(scratch, "class", size, programs);
    const { milliseconds } = await (locates ? gradeAndLocate : grade)(assignment, folder, "--json");
    const measured = milliseconds / size;
    const ratio = baseline.millisecondsPerSubmission / measured;
    const target = `at least ${timesFaster} times faster`;
    return [
      {
        name: `${assignment.id}: a class of ${size}${locates ? ", with locating" : ""}`,
        measured,
        baseline: baseline.millisecondsPerSubmission,
        unit: "ms a submission",
        ratio,
        target,
        met: ratio >= timesFaster,
      },
    ];
  });
}

/** Runaways, a large class and grading again, each against an ordinary first run. */
export function benchScale(assignment: Assignment, programs: Programs): Promise<Figure[]> {
  return inScratchFolder(async (scratch) => {
    const { ordinary, runaways } = programs;
    const usual = ordinaryClass(scratch, "usual", CLASS_SIZE, programs);
    const withRunaways = writeClass(path.join(scratch, "runaways"), CLASS_SIZE, (index) =>
      index % 10 === 0 ? runaways[(index / 10) % runaways.length] : ordinary[index % ordinary.length],
    );
    const results = path.join(scratch, "results");

    const first = await grade(assignment, usual, "--json");
    const runaway = await grade(assignment, withRunaways, "--json");
    const stored = await grade(assignment, usual, "--out", results);
    const again = await grade(assignment, usual, "--out", results);
    const largeClass = ordinaryClass(scratch, "large", LARGE_CLASS_SIZE, programs);
    const large = await grade(assignment, largeClass, "--json");
    const largeStored = await grade(assignment, largeClass, "--out", path.join(scratch, "large-results"));
    return [
      atMost(2, "one in ten never stops", runaway.milliseconds, first.milliseconds, "ms"),
      ...staysFlat("", large, first),
      ...staysFlat(", with --out", largeStored, stored),
      atMost(0.1, "an unchanged class again, with --out", again.milliseconds, stored.milliseconds, "ms"),
    ];
  });
}

function staysFlat(how: string, large: Measurement, usual: Measurement): Figure[] {
  const name = `${LARGE_CLASS_SIZE} against ${CLASS_SIZE}${how}`;
  const [largeEach, usualEach] = [large.milliseconds / LARGE_CLASS_SIZE, usual.milliseconds / CLASS_SIZE];
  return [
    atMost(1, `${name}: time`, largeEach, usualEach, "ms a submission"),
    atMost(1.5, `${name}: peak memory`, large.peakMegabytes, usual.peakMegabytes, "MB"),
  ];
}

function ordinaryClass(scratch: string, name: string, size: number, { ordinary }: Programs): string {
  return writeClass(path.join(scratch, name), size, (index) => ordinary[index % ordinary.length]);
}

function grade(assignment: Assignment, folder: string, ...flags: string[]): Promise<Measurement> {
  return gradeAndLocate(assignment, folder, ...flags, "--no-locate");
}

function gradeAndLocate(assignment: Assignment, folder: string, ...flags: string[]): Promise<Measurement> {
  return measureNode([CLI, "grade", assignment.folder, folder, ...flags], path.dirname(folder));
}

export function atMost(limit: number, name: string, measured: number, baseline: number, unit: string): Figure {
  const ratio = measured / baseline;
  return { name, measured, baseline, unit, ratio, target: `at most ${limit} times the baseline`, met: ratio <= limit };
}

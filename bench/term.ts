// A term of every built-in assignment: bringing it up to date when nothing has changed, against its first run.
import fs from "node:fs";
import path from "node:path";
import { readSamples } from "../grader/authoring/verify/samples.js";
import type { Assignment } from "../grader/model/assignment/schema.js";
import { writeClass } from "./classes.js";
import type { Figure } from "./figure.js";
import { atMost, CLASS_SIZE } from "./grading.js";
import { CLI, inScratchFolder, measureNode } from "./measure.js";

export function benchTerm(assignments: Assignment[], size = CLASS_SIZE): Promise<Figure[]> {
  return inScratchFolder(async (scratch) => {
    const settings = assignments.map((assignment, index) => {
      const { reference, right } = readSamples(assignment);
      const programs = [reference, ...right];
      writeClass(
        path.join(scratch, "downloads", assignment.id),
        size,
        (student) => programs[student % programs.length],
      );
      return `  ${assignment.id}: { due: 2025-09-${10 + index}, download: downloads/${assignment.id} }\n`;
    });
    const course = `timeZone: UTC\ngraceDays: 3\ndropLowest: 1\nassignments:\n${settings.join("")}`;
    fs.writeFileSync(path.join(scratch, "course.yaml"), course);

    const first = await measureNode([CLI, "term", "--no-locate"], scratch);
    const again = await measureNode([CLI, "term", "--no-locate"], scratch);
    const name = `an unchanged term again: ${size} students, ${assignments.length} assignments`;
    return [atMost(0.1, name, again.milliseconds, first.milliseconds, "ms")];
  });
}

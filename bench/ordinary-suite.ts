// A class that is graded with an ordinary jest suite: craps, with such a suite in place of its own.
import fs from "node:fs";
import path from "node:path";
import { loadAssignment } from "../grader/host/load-assignment.js";
import type { Assignment } from "../grader/model/assignment/schema.js";
import { remove } from "../grader/util/files/remove.js";
import { packageRoot } from "../grader/util/package-root.js";
import { programsOf } from "./classes.js";
import { coldBaseline } from "./cold-baseline.js";
import type { Figure } from "./figure.js";
import { benchClass } from "./grading.js";
import { inScratchFolder } from "./measure.js";

export function benchOrdinarySuite(craps: Assignment, size?: number): Promise<Figure[]> {
  return inScratchFolder(async (scratch) => {
    const folder = path.join(scratch, "ordinary-suite");
    fs.cpSync(craps.folder, folder, { recursive: true });
    remove(path.join(folder, "tests"));
    fs.cpSync(path.join(packageRoot, "bench/fixtures/craps.test.ts.txt"), path.join(folder, "tests/craps.test.ts"));
    const manifest = path.join(folder, "assignment.yaml");
    fs.writeFileSync(manifest, fs.readFileSync(manifest, "utf8").replace(/^rules:[^]*/m, ""));

    const assignment = loadAssignment(folder);
    const programs = await programsOf(assignment);
    return benchClass(assignment, programs, await coldBaseline(assignment, programs.ordinary), {
      timesFaster: 30,
      size,
    });
  });
}

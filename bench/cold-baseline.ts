// What an autograder costs that starts tsc, eslint and jest anew for each submission, with the same rules and suites.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Assignment } from "../grader/model/assignment/schema.js";
import { hasOnlyOrdinarySuites } from "../grader/model/assignment/suites.js";
import { STUDENT_COMPILER_OPTIONS } from "../grader/engine/compiler/options.js";
import { remove } from "../grader/util/files/remove.js";
import { packageRoot } from "../grader/util/package-root.js";
import type { Sample } from "../grader/authoring/verify/samples.js";
import { writeFiles } from "./classes.js";
import { CORES, inScratchFolder, measureNode } from "./measure.js";

const ROUNDS = 2;
const modules = path.join(packageRoot, "node_modules");

export interface Baseline {
  /** With every core busy. */
  millisecondsPerSubmission: number;
  /** How long one student waits, with the machine to themselves. */
  millisecondsAlone: number;
}

export function coldBaseline(assignment: Assignment, programs: Sample[]): Promise<Baseline> {
  return inScratchFolder(async (scratch) => {
    fs.mkdirSync(path.join(scratch, "node_modules"));
    fs.symlinkSync(packageRoot, path.join(scratch, "node_modules", "rollcall"), "junction");
    for (const name of ["@types", "ink", "react"])
      fs.symlinkSync(path.join(modules, name), path.join(scratch, "node_modules", name), "junction");
    const seats = Array.from({ length: CORES }, (_, seat) =>
      prepareSeat(assignment, path.join(scratch, `seat-${seat}`, assignment.id)),
    );

    // An untimed round fills jest's cache and the disk's, in the baseline's favour.
    await Promise.all(seats.map((seat) => gradeCold(seat, programs[0])));
    const millisecondsAlone = await gradeCold(seats[0], programs[0]);
    const startedAt = performance.now();
    await Promise.all(
      seats.map(async (seat, index) => {
        for (let round = 0; round < ROUNDS; round++)
          await gradeCold(seat, programs[(index * ROUNDS + round) % programs.length]);
      }),
    );
    return { millisecondsPerSubmission: (performance.now() - startedAt) / (CORES * ROUNDS), millisecondsAlone };
  });
}

/** A copy of the assignment, in which a submission can take the place of the reference. */
function prepareSeat(assignment: Assignment, folder: string): string {
  for (const name of ["assignment.yaml", "starter", "tests"])
    fs.cpSync(path.join(assignment.folder, name), path.join(folder, name), { recursive: true });
  const editorConfig = pathToFileURL(path.join(packageRoot, "dist", "grader", "engine", "lint", "editor-config.js"));
  const files = {
    "tsconfig.json": JSON.stringify({ compilerOptions: STUDENT_COMPILER_OPTIONS, include: ["reference"] }),
    "jest.config.json": JSON.stringify({
      preset: "rollcall",
      cacheDirectory: "<rootDir>/../cache",
      ...(hasOnlyOrdinarySuites(assignment) && { testEnvironment: "node" }),
    }),
    "eslint.config.mjs": `import { editorConfig } from "${editorConfig}";\nexport default editorConfig(${JSON.stringify(assignment)}, "reference", []);\n`,
  };
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), text);
  return folder;
}

async function gradeCold(seat: string, { files, name }: Sample): Promise<number> {
  remove(path.join(seat, "reference"));
  writeFiles(path.join(seat, "reference"), files);
  const runs = [
    await measureNode([path.join(modules, "typescript", "bin", "tsc"), "-p", "."], seat, [0, 1, 2]),
    await measureNode([path.join(modules, "eslint", "bin", "eslint.js"), "reference"], seat, [0, 1]),
    await measureNode(
      [path.join(modules, "jest", "bin", "jest.js"), "--runInBand"],
      seat,
      // The reference shows that the suites ran. An ordinary one may fail other right programs, such as for their dice.
      name === "reference" ? [0] : [0, 1],
    ),
  ];
  return runs.reduce((total, { milliseconds }) => total + milliseconds, 0);
}

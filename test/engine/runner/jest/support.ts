import path from "node:path";
import { stringify } from "yaml";
import { createEngine } from "../../../../grader/host/create-engine.js";
import { loadAssignment } from "../../../../grader/host/load-assignment.js";
import { temporaryFolder } from "../../../support/folders.js";

export const engine = createEngine({ jobs: 1 });

afterAll(() => engine.close());

/** A job for a program, against an assignment whose tests/ holds these files. */
export function jobWith(tests: Record<string, string>, program: Record<string, string>, manifest: object = {}) {
  const names = Object.keys(program);
  const folder = temporaryFolder({
    "sample/assignment.yaml": stringify({
      formatVersion: 1,
      title: "Sample",
      summary: "",
      files: names.map((name) => ({ name })),
      criteria: [{ id: "all", title: "All", points: 10, describes: Object.keys(tests) }],
      ...manifest,
    }),
    ...Object.fromEntries(names.map((name) => [`sample/starter/${name}`, "// TODO"])),
    ...Object.fromEntries(Object.entries(tests).map(([name, text]) => [`sample/tests/${name}`, text])),
  });
  const files = Object.entries(program).map(([name, text]) => ({ path: name, bytes: Buffer.from(text) }));
  return { assignment: loadAssignment(path.join(folder, "sample")), files, scope: "all" as const };
}

/** The verdicts of one suite, which has the program's exports as `p`. */
export async function verdictsOf(suite: string, program: string, manifest?: object) {
  const tests = { "p.test.ts": `import * as p from "./p";\n${suite}` };
  const { verdicts, status, notes } = await engine.examine(jobWith(tests, { "p.ts": program }, manifest));
  if (status !== "graded") throw new Error(notes.join("\n"));
  return verdicts;
}

import path from "node:path";
import { createEngine } from "../../../../grader/host/create-engine.js";
import { findAssignment } from "../../../../grader/host/load-assignment.js";
import { loadSolutions } from "../../../../grader/host/load-solutions.js";
import { readFolder } from "../../../../grader/host/read-folder.js";

export const engine = createEngine({ jobs: 1 });

afterAll(() => engine.close());

export function textsIn(id: string, folder: string): Record<string, string> {
  const files = readFolder(path.join(findAssignment(id).folder, folder));
  return Object.fromEntries(files.map((file) => [file.path, Buffer.from(file.bytes).toString()]));
}

export function asFiles(texts: Record<string, string | Uint8Array>) {
  return Object.entries(texts).map(([name, text]) => ({ path: name, bytes: Buffer.from(text) }));
}

/** Judges the tests among these files. The program is the starter, unless it is among them too. */
export async function judged(id: string, texts: Record<string, string | Uint8Array>, seed?: string) {
  const assignment = findAssignment(id);
  const solutions = loadSolutions(assignment)!;
  const starter = Object.entries(textsIn(id, "starter")).filter(([name]) => !name.includes(".test."));
  const files = asFiles({ ...Object.fromEntries(starter), ...texts });
  const { sources, program } = await engine.run("analyse", { assignment, files, scope: "all" });
  const result = await engine.run("judgeTests", { assignment, files, seed, solutions, sources, program: program! });
  const told = result.verdicts.map(({ message = "" }) => message).join("\n");
  const faults = solutions.rules.flatMap((rule) => rule.faults.map(({ name }) => name));
  const missed = faults.filter((name) => told.includes(`in which ${name}.`));
  return { ...result, told, missed, caught: faults.filter((name) => !missed.includes(name)) };
}

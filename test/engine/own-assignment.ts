import path from "node:path";
import { loadAssignment } from "../../grader/host/load-assignment.js";
import { temporaryFolder } from "../support/folders.js";
import { engine, jobFor } from "./grading.js";

const COMPILES = { id: "compiles", title: "Compiles", points: 1, compiles: true };
export const WORKS = { id: "works", title: "Works", points: 1 };

/** An assignment whose one file is `name`, with these other files and settings. */
export function assignmentOf(name: string, files: Record<string, string | Uint8Array>, settings: object = {}) {
  const manifest = {
    formatVersion: 1,
    title: "Toy",
    summary: "For tests",
    files: [{ name }],
    criteria: [COMPILES, WORKS],
    ...settings,
  };
  const all = { "assignment.yaml": JSON.stringify(manifest), [`starter/${name}`]: "// TODO\n", ...files };
  const folder = temporaryFolder(Object.fromEntries(Object.entries(all).map(([file, text]) => [`toy/${file}`, text])));
  return loadAssignment(path.join(folder, "toy"));
}

export function tableOf(...cases: object[]) {
  return { "tests/public.yaml": JSON.stringify({ formatVersion: 1, cases }) };
}

export async function examine(assignment, files: string | Record<string, string>) {
  const named = typeof files === "string" ? { [assignment.files[0].name]: files } : files;
  const examination = await engine.examine({ ...jobFor(named), assignment });
  expect(examination).toMatchObject({ status: "graded", flags: [] });
  const failed = examination.verdicts.filter(({ status }) => status === "failed");
  expect(examination.verdicts.length).toBeGreaterThan(0);
  return { ...examination, failed, told: failed.map(({ message, hint }) => `${message}\n${hint}`).join("\n") };
}

import fs from "node:fs";
import path from "node:path";
import { findAssignment, loadAssignment } from "../../grader/host/load-assignment.js";
import { createEngine } from "../../grader/host/create-engine.js";
import { scoreSubmission } from "../../grader/model/scoring/score.js";
import { temporaryFolder } from "../support/folders.js";

export const craps = findAssignment("craps");
export const reference = fs.readFileSync(path.join(craps.folder, "reference", "craps.ts"), "utf8");
export const starter = fs.readFileSync(path.join(craps.folder, "starter", "craps.ts"), "utf8");
export const engine = createEngine({ jobs: 1 });

afterAll(() => engine.close());

type Files = Record<string, string | Uint8Array>;

export function jobFor(files: string | Files, seed?: string) {
  const named = typeof files === "string" ? { "craps.ts": files } : files;
  const submitted = Object.entries(named).map(([path, contents]) => ({ path, bytes: Buffer.from(contents) }));
  return { assignment: craps, files: submitted, scope: "all" as const, seed };
}

/** A copy of craps whose hidden suite starts with this code. */
export function crapsWithSuite(code: string, source = reference) {
  const folder = path.join(temporaryFolder(), "copy");
  fs.cpSync(craps.folder, folder, { recursive: true });
  const suite = path.join(folder, "tests", "hidden.test.ts");
  fs.writeFileSync(suite, `${code}\n${fs.readFileSync(suite, "utf8")}`);
  return { ...jobFor(source), assignment: loadAssignment(folder) };
}

export async function grade(files: string | Files, seed?: string) {
  const result = scoreSubmission("student", await engine.examine(jobFor(files, seed)), craps.criteria);
  const failed = result.criteria.flatMap(({ checks }) => checks).filter(({ status }) => status === "failed");
  return {
    ...result,
    failed,
    lost: result.criteria.filter(({ score, maxScore }) => score < maxScore).map(({ id }) => id),
    told: [...result.notes, ...failed.flatMap(({ message, hint }) => [message, hint])].join("\n"),
    scoreOf: (id: string) => result.criteria.find((criterion) => criterion.id === id)!.score,
  };
}

/** The reference, or `source`, with one piece of text replaced. */
export function edited(find: string, replacement: string, source = reference) {
  expect(source).toContain(find);
  return source.replace(find, () => replacement);
}

/** The reference, with these statements at the start of a function. */
export function startingWith(name: string, statements: string, source = reference) {
  const [head] = new RegExp(`function ${name}\\(.*\\{\\n`).exec(source)!;
  return edited(head, `${head}${statements}\n`, source);
}

export function lineOf(source: string, text: string) {
  return source.split("\n").findIndex((line) => line.includes(text)) + 1;
}

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { remove } from "../../grader/util/files/remove.js";
import { rollcall, usersEnvironment } from "../support/cli.js";
import { temporaryFolder } from "../support/folders.js";
import { builtIn, read } from "../workspace/support.js";

export const right = read(builtIn, "craps/reference/craps.ts");

/** A mistake that a public check finds, on a line that lint finds too. */
export const wrong = right.replace("let rolls = 1;", "let rolls = 0;\n  const unused = 1;");

/** Runs `export`, and returns where it wrote and what it said. */
export function exported(platform: string, assignment: string, name: string, ...args: string[]) {
  const out = path.join(temporaryFolder(), name);
  const { status, stdout, stderr } = rollcall(["export", platform, assignment, "--out", out, ...args]);
  if (status !== 0) throw new Error(stderr);
  return { out, said: stdout };
}

export function run(command: string, args: string[], cwd: string, env: NodeJS.ProcessEnv = {}) {
  const settings = { ...usersEnvironment(), ...env };
  const { status, stdout, stderr, error } = spawnSync(command, args, { cwd, env: settings, encoding: "utf8" });
  if (error) throw error;
  return { status, stdout, stderr };
}

/** Leaves the folder with these files and no others. */
export function fill(folder: string, files: Record<string, string | Uint8Array>) {
  remove(folder);
  fs.cpSync(temporaryFolder(files), folder, { recursive: true });
}

export const total = (numbers: number[]) => Math.round(numbers.reduce((sum, each) => sum + each, 0) * 100) / 100;

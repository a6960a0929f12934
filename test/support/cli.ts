import { spawnSync } from "node:child_process";
import path from "node:path";
import { packageRoot } from "./package-root.js";

export const cliPath = path.join(packageRoot, "dist", "grader", "cli.js");

/** Runs the built `rollcall` command to its end. */
export function rollcall(args: string[], options: { cwd?: string; input?: string; env?: NodeJS.ProcessEnv } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [cliPath, ...args], {
    ...options,
    env: { ...process.env, NO_COLOR: "1", ...options.env },
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}

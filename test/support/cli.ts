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

/** A user's environment: this one, without what jest and the npm that started it have added. */
export function usersEnvironment(): NodeJS.ProcessEnv {
  const own = Object.entries(process.env).filter(([name]) => !/^(JEST_|NODE_ENV|INIT_CWD|npm_config_local)/.test(name));
  return { ...Object.fromEntries(own), npm_config_prefer_offline: "true", NO_COLOR: "1" };
}

/** Types a command into a shell, as a user would. */
export function shell(command: string, cwd: string, env: NodeJS.ProcessEnv = {}) {
  const options = { cwd, env: { ...usersEnvironment(), ...env }, shell: true, maxBuffer: 2 ** 28 };
  const { status, stdout, stderr } = spawnSync(command, { ...options, encoding: "utf8" });
  return { status, stdout, output: stdout + stderr };
}

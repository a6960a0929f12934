import { spawn } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { remove } from "../grader/util/files/remove.js";
import { packageRoot } from "../grader/util/package-root.js";

export const CORES: number = os.availableParallelism();
export const CLI: string = path.join(packageRoot, "dist", "grader", "cli.js");

export interface Measurement {
  milliseconds: number;
  peakMegabytes: number;
}

/** Has the child write its peak resident memory, in kilobytes, as it exits. */
const REPORT_PEAK = `data:text/javascript,import fs from "node:fs"; import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => fs.writeSync(3, String(process.resourceUsage().maxRSS)));`;

/** Runs Node with these arguments, from start to exit. Any exit code that is not listed is an error. */
export function measureNode(args: string[], cwd: string, exitCodes = [0]): Promise<Measurement> {
  const startedAt = performance.now();
  const child = spawn(process.execPath, ["--import", REPORT_PEAK, ...args], {
    cwd,
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  let [tail, peak] = ["", ""];
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (text) => (tail = (tail + text).slice(-2000)));
  child.stdio[3]?.on("data", (text) => (peak += text));
  return new Promise((resolve, reject) => {
    child.on("close", (code) => {
      if (exitCodes.includes(code ?? -1))
        resolve({ milliseconds: performance.now() - startedAt, peakMegabytes: Number(peak) / 1024 });
      else reject(new Error(`node ${args.join(" ")} ended with ${code}:\n${tail}`));
    });
  });
}

export async function inScratchFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "rollcall-bench-")));
  try {
    return await work(folder);
  } finally {
    remove(folder);
  }
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

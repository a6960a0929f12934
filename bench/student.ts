// How long a student waits: for `check`, and from a save to its result and its faulty line on the watch screen.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { spawn } from "@lydell/node-pty";
import { textOf } from "../grader/authoring/verify/samples.js";
import { findAssignment } from "../grader/host/load-assignment.js";
import { writeWhole } from "../grader/util/files/file-tree.js";
import { remove } from "../grader/util/files/remove.js";
import { packageRoot } from "../grader/util/package-root.js";
import { EDITION_FOLDER } from "../grader/workspace/layout.js";
import { workspaceFiles } from "../grader/handout/workspace-files.js";
import { editedProgram } from "./corpus.js";
import { timesFaster, type Figure } from "./figure.js";
import { median } from "./measure.js";

const CHECKS = 5;
const SAVES = 20;
const LINE_MS = 2000;
/** Slips in one of the corpus's programs, on lines that no check points at by itself. */
const SLIPS = [
  ["SIDES = 6", "SIDES = 5"],
  ["let count = 1", "let count = 0"],
  ["count += 1", "count -= 1"],
  ["won: total === point", "won: total !== point"],
  ["rollDie() + rollDie()", "rollDie() * 2"],
];
const PATIENCE_MS = 120_000;
const [ALL_PASS, ONE_FAILS] = ["Every public check passes", "Next: "];

/** `coldBaselineMs` is the time that tsc, eslint and jest take on one submission, each in a new process. */
export async function benchStudent(coldBaselineMs: number): Promise<Figure[]> {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), "rollcall-bench-"));
  try {
    const solution = makeWorkspace(root);
    // An untimed check fills the code cache, as the baseline's untimed round fills jest's.
    timeCheck(root);
    const checks = Array.from({ length: CHECKS }, () => timeCheck(root));
    const { saves, lines } = await timeSaves(root, solution);
    return [
      timesFaster(`rollcall check, median of ${CHECKS}`, median(checks), coldBaselineMs, 3),
      timesFaster(`Save to result on the watch screen, median of ${SAVES}`, median(saves), coldBaselineMs, 15),
      {
        name: `Save to the faulty line on the watch screen, slowest of ${SLIPS.length}`,
        ...{ measured: Math.max(...lines), baseline: LINE_MS, unit: "ms", ratio: Math.max(...lines) / LINE_MS },
        ...{ target: `within ${LINE_MS} ms`, met: Math.max(...lines) <= LINE_MS },
      },
    ];
  } finally {
    remove(root);
  }
}

/** A workspace with craps solved. Its packages are links to this checkout's, so that no network is needed. */
function makeWorkspace(root: string): string {
  const craps = findAssignment("craps");
  for (const [file, bytes] of workspaceFiles({ assignments: [craps] })) writeWhole(path.join(root, file), bytes);
  const edition = path.join(root, EDITION_FOLDER);
  const { dependencies } = JSON.parse(fs.readFileSync(path.join(edition, "package.json"), "utf8"));
  for (const name of [...Object.keys(dependencies), "rollcall"]) {
    const link = path.join(root, "node_modules", name);
    fs.mkdirSync(path.dirname(link), { recursive: true });
    fs.symlinkSync(name === "rollcall" ? edition : path.join(packageRoot, "node_modules", name), link, "junction");
  }
  const solution = fs.readFileSync(path.join(craps.folder, "reference", "craps.ts"), "utf8");
  save(root, solution);
  return solution;
}

function timeCheck(root: string): number {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, [EDITION_FOLDER, "check"], { cwd: root });
  if (status !== 0) throw new Error(`check failed on the reference:\n${stdout}${stderr}`);
  return performance.now() - start;
}

/**
 * Saves a wrong program and a right one by turns, no two alike, and times each until the terminal gets its verdict.
 * Then it times each slip until the terminal gets its line.
 */
async function timeSaves(root: string, solution: string): Promise<{ saves: number[]; lines: number[] }> {
  const mistaken = solution.replace("Math.random()", "Math.random() / 2");
  const terminal = spawn(process.execPath, [EDITION_FOLDER, "check", "--watch"], { cwd: root, cols: 80, rows: 24 });
  const exited = new Promise((resolve) => terminal.onExit(resolve));
  const shown = (text: string): Promise<void> =>
    new Promise((resolve, reject) => {
      let output = "";
      const timer = setTimeout(
        () => reject(new Error(`The watch screen never showed "${text}":\n${output}`)),
        PATIENCE_MS,
      );
      const listening = terminal.onData((data) => {
        output += data;
        if (!output.includes(text)) return;
        clearTimeout(timer);
        listening.dispose();
        resolve();
      });
    });
  try {
    await shown(ALL_PASS);
    const timed = async (program: string, text: string): Promise<number> => {
      const start = performance.now();
      save(root, program);
      await shown(text);
      return performance.now() - start;
    };
    const [saves, lines]: number[][] = [[], []];
    for (let count = 0; count < SAVES; count++) {
      const [program, verdict] = count % 2 === 0 ? [mistaken, ONE_FAILS] : [solution, ALL_PASS];
      saves.push(await timed(`${program}// Save ${count}\n`, verdict));
    }
    const right = textOf(editedProgram("craps", "b", []), "craps.ts");
    for (const [find, replace] of SLIPS) {
      const line = right.slice(0, right.indexOf(find)).split("\n").length;
      lines.push(await timed(right.replace(find, replace), `craps.ts:${line}`));
      await timed(right, ALL_PASS);
    }
    return { saves, lines };
  } finally {
    terminal.kill();
    await exited;
  }
}

function save(root: string, program: string): void {
  writeWhole(path.join(root, "craps", "craps.ts"), Buffer.from(program));
}

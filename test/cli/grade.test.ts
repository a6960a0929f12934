import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { cliPath, rollcall } from "../support/cli.js";
import { temporaryFolder } from "../support/folders.js";
import { RIGHT, TYPE_ERROR } from "../class/grade/made-up-class.js";

test("a killed run goes on from where it was, and then prints the class as JSON or as a table", async () => {
  const programs = Array.from({ length: 12 }, (_, n) => [
    `class/s${10 + n}/craps.ts`,
    `${n ? RIGHT : TYPE_ERROR}// ${n}\n`,
  ]);
  const cwd = temporaryFolder({ ...Object.fromEntries(programs), "class/roster.csv": "" });
  const args = ["grade", "craps", "class", "--out", "results"];
  const cache = path.join(cwd, "results", "cache");
  const stored = () => (fs.existsSync(cache) ? fs.readdirSync(cache).filter((name) => name.endsWith(".jsonl")) : []);

  const child = spawn(process.execPath, [cliPath, ...args, "--jobs", "1"], { cwd, stdio: "ignore" });
  const exited = once(child, "exit");
  while (stored().length === 0 && child.exitCode === null) await pause(10);
  child.kill("SIGKILL");
  await exited;
  const first = path.join(cache, stored()[0]);
  const writtenAt = fs.statSync(first).mtimeMs;

  const json = rollcall([...args, "--json"], { cwd });
  expect(json.status).toBe(0);
  expect(fs.statSync(first).mtimeMs).toBe(writtenAt);
  expect(json.stdout).toBe(fs.readFileSync(path.join(cwd, "results", "results.json"), "utf8"));
  const { formatVersion, assignment, submissions } = JSON.parse(json.stdout);
  expect([formatVersion, assignment]).toEqual([1, "craps"]);
  expect(submissions.map(({ score }: { score: number }) => score)).toEqual([90, ...Array(11).fill(100)]);
  expect(json.stderr).toContain("Grading 12 submissions from class");
  expect(json.stderr).not.toContain("\u001b");

  const { stdout } = rollcall(args, { cwd });
  expect(stdout).toMatch(/^s10 +90 {2}compiles$/m);
  expect(stdout).toContain("12 students: 12 graded.");
  expect(stdout).toContain("roster.csv: it is not the kind of file");
  expect(stdout).toContain("No score changed.");
});

test("one submission gets its feedback in full", () => {
  const { status, stdout } = rollcall(["grade", "craps", "s017.ts"], {
    cwd: temporaryFolder({ "s017.ts": TYPE_ERROR }),
  });
  expect(status).toBe(0);
  expect(stdout).toContain("s017: 90 / 100");
  expect(stdout).toContain("is not assignable");
});

test.each([
  [["craps", "absent"], "There is no file or folder absent"],
  [["craps", "cut.zip"], "Cannot read cut.zip: it is damaged"],
  [["craps", "cut.zip", "--jobs", "0"], "whole number"],
  [["craps", ".", "--replace", "s017=cut.zip"], "Add --out"],
])("grade %j is a wrong call", (args, message) => {
  const { status, stdout, stderr } = rollcall(["grade", ...args, "--json"], {
    cwd: temporaryFolder({ "cut.zip": "PK\u0003\u0004" }),
  });
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(message);
});

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { readScoreLog } from "../../../grader/class/store/score-log.js";
import { cliPath, rollcall } from "../../support/cli.js";
import { temporaryFolder } from "../../support/folders.js";
import { courseFile, downloadOf, expectedTotals, firstFiles, LABS } from "./class-of-300.js";

const TERM = ["term", "--json", "--no-locate"];

function totalsIn(cwd) {
  const { status, stdout, stderr } = rollcall(TERM, { cwd });
  const warnings = stderr.split("\n").filter((line) => line.includes("Warning") && !line.includes("they are excused"));
  expect([status, warnings]).toEqual([0, []]);
  return JSON.parse(stdout).students.map(({ id, percent, graceDaysLeft }) => ({ id, percent, graceDaysLeft }));
}

/** Starts the command, and kills it as soon as `file` is written. */
async function killOn(cwd, file) {
  const writtenAt = () => fs.statSync(path.join(cwd, file), { throwIfNoEntry: false })?.mtimeMs;
  const before = writtenAt();
  const child = spawn(process.execPath, [cliPath, ...TERM], { cwd, stdio: "ignore" });
  const watching = setInterval(() => writtenAt() !== before && child.kill("SIGKILL"), 5);
  const [code] = await once(child, "exit");
  clearInterval(watching);
  expect(code).not.toBe(0);
}

test("a class of 300 goes through five assignments, killed runs, resubmissions and a changed deadline", async () => {
  const cwd = temporaryFolder(firstFiles());
  await killOn(cwd, "results/craps/attempts.json");
  const first = totalsIn(cwd);
  expect(first).toEqual(expectedTotals(LABS, 1));

  // Each download is saved over by one that has only the resubmissions.
  LABS.forEach(({ id }, lab) => fs.writeFileSync(path.join(cwd, `downloads/${id}.zip`), downloadOf(lab, 1)));
  const moved = LABS.with(1, { ...LABS[1], due: "2025-09-17" });
  fs.writeFileSync(path.join(cwd, "course.yaml"), courseFile(moved));
  await killOn(cwd, "results/craps/score-log.jsonl");
  const second = totalsIn(cwd);
  expect(second).toEqual(expectedTotals(moved, 2));
  expect(second.filter(({ percent }, index) => percent !== first[index].percent).length).toBeGreaterThan(50);

  const log = readScoreLog(path.join(cwd, "results/craps"));
  expect(new Set(log.map(({ id, before, after }) => `${id} ${before} ${after}`)).size).toBe(log.length);
  expect(log.slice(300).map(({ why }) => why)).toEqual(
    log.slice(300).map(() => expect.stringMatching(/submission|late/)),
  );
  expect(rollcall(TERM, { cwd }).stderr).not.toContain("grading");

  const { stdout } = rollcall(["gradebook", ...LABS.map(({ id }) => `results/${id}`)], { cwd });
  expect(`\ufeff${stdout}`).toBe(fs.readFileSync(path.join(cwd, "term/term.csv"), "utf8"));
}, 900_000);

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { RIGHT, TYPE_ERROR } from "../class/grade/made-up-class.js";
import { temporaryFolder } from "../support/folders.js";
import { packageRoot } from "../support/package-root.js";

/** Runs a script to its end, in a project that has rollcall installed and a made-up class beside it. */
function run(script: string) {
  const cwd = temporaryFolder({
    "submissions/s1/craps.ts": RIGHT,
    "submissions/s2/craps.ts": `${TYPE_ERROR}console.log("hello");\n`,
    "emailed.ts": TYPE_ERROR,
  });
  fs.cpSync(path.join(packageRoot, "examples", "pig"), path.join(cwd, "pig"), { recursive: true });
  fs.mkdirSync(path.join(cwd, "node_modules"));
  fs.symlinkSync(packageRoot, path.join(cwd, "node_modules", "rollcall"), "junction");
  const options = { cwd, input: script, encoding: "utf8", timeout: 300_000 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--input-type=module"], options);
  return { cwd, outcome: { status, stdout, stderr } };
}

test("the manual's example runs, and nothing else is printed", () => {
  const manual = fs.readFileSync(path.join(packageRoot, "docs", "node.md"), "utf8");
  const { cwd, outcome } = run(/```js\r?\n(.*?)```/s.exec(manual)![1]);
  const stdout = "s1: 100 / 100\ns2: 90 / 100\nemailed fails 1 of the checks.\npig is sound.\n";
  expect(outcome).toEqual({ status: 0, stdout, stderr: "" });
  // The report's script holds every sentence that the page could show, so only the markup before it is read.
  const [markup] = fs.readFileSync(path.join(cwd, "results", "report.html"), "utf8").split("<script");
  expect(markup).toContain("<h2>Similar pairs</h2>");
  expect(markup).not.toContain("could not be compared");
});

test("the caller's process is as it was, after grading and after each kind of failure", () => {
  const { outcome } = run(`
    import v8 from "node:v8";
    let threads = 0;
    process.on("worker", (worker) => { threads++; worker.on("exit", () => threads--); });
    const state = () => JSON.stringify([v8.cachedDataVersionTag(), process.env, process.cwd(), process.exitCode, threads]);
    const before = state();
    const { grade, verify, UserError } = await import("rollcall/node");
    const calls = [
      () => grade("craps", "submissions", { out: "results" }),
      () => grade("craps", "absent"),
      () => grade("craps", "submissions", { jobs: 0 }),
      () => grade("craps", "submissions", { onProgress() { throw new RangeError(); } }),
      () => verify("absent"),
    ];
    for (const call of calls) {
      const end = await call().then(() => "done", (error) => (error instanceof UserError ? "refused" : error.name));
      console.log(end, state() === before);
    }
  `);
  const stdout = "done true\nrefused true\nrefused true\nRangeError true\nrefused true\n";
  expect(outcome).toEqual({ status: 0, stdout, stderr: "" });
});

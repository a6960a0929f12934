// A course that grades students' own tests, from the handout to the results.
import fs from "node:fs";
import path from "node:path";
import { run } from "../../hosted/support.js";
import { rollcall, shell } from "../../support/cli.js";
import { temporaryFolder } from "../../support/folders.js";
import { packageRoot } from "../../support/package-root.js";
import { builtIn, contentsOf, read, write } from "../../workspace/support.js";

const reference = read(builtIn, "craps/reference/craps.ts");
const thorough = read(builtIn, "craps/samples/student-tests/craps.test.ts");
const example = read(builtIn, "craps/starter/craps.test.ts");
/** From the reference, and from faults.yaml. */
const SECRETS = /judgeLaterRoll|a first 12 wins/;

const courseWith = (settings: string) => `assignments:\n  craps: { download: class, results: out, ${settings} }\n`;
const cwd = temporaryFolder({
  "course.yaml": courseWith("studentTests: 20"),
  "class/example/craps.ts": reference,
  "class/example/craps.test.ts": `${example}\ntest("my wrong rule", () => expect(playGame().rolls).toBe(0));`,
  "class/faulty/craps.ts": reference.replace(" || sum === 12", ""),
  "class/faulty/craps.test.ts": thorough,
});
const COURSE = ["--course", "course.yaml"];

function scores(settings: string) {
  write(cwd, "course.yaml", courseWith(settings));
  const { stdout } = rollcall(["grade", "craps", "class", "--json", "--no-locate", "--out", "out", ...COURSE], { cwd });
  return Object.fromEntries(JSON.parse(stdout).submissions.map(({ id, score }) => [id, score]));
}

test("a student sees what their tests miss, and hands them in, in a workspace that has no solution", () => {
  expect(rollcall(["init", "work", "craps", ...COURSE], { cwd }).status).toBe(0);
  const work = path.join(cwd, "work");
  expect(Object.values(contentsOf(work)).filter((text) => SECRETS.test(text))).toEqual([]);
  expect(read(work, "craps/spec.md")).toMatch(/\| `tests` \| 20 \|[^]*## Your own tests/);

  fs.symlinkSync(path.join(packageRoot, "node_modules"), path.join(work, "node_modules"), "junction");
  write(work, "craps/craps.ts", reference);
  const { status, output } = shell("node rollcall check craps", work);
  expect(output).toMatch(/tests +judged after you hand in[^]*Missed in judgeFirstRoll:\n +craps.craps\.ts:\d+ /);
  expect(status).toBe(0);

  write(work, "craps/craps.test.ts", thorough);
  expect(shell("node rollcall submit craps", work).output).toContain("Packed craps.test.ts, craps.ts");
  fs.copyFileSync(path.join(work, "craps-submission.zip"), path.join(cwd, "class", "thorough.zip"));
});

test("grade adds what the tests earn, also to a folder that was graded without them", () => {
  expect(scores("")).toEqual({ example: 100, faulty: 80, thorough: 100 });
  expect(scores("studentTests: 20")).toEqual({ example: 100, faulty: 100, thorough: 120 });
  const feedback = read(cwd, "out/feedback/example.html");
  expect(feedback).toContain("a first 12 wins");
  expect(feedback).toMatch(/my wrong rule.{1,6} fails on our right solutions/);
});

test("new points and hiddenChecks run nothing again, and term agrees", () => {
  const examinations = () => fs.readdirSync(path.join(cwd, "out", "cache"));
  const before = examinations();
  expect(scores("studentTests: 10, hiddenChecks: count")).toEqual({ example: 100, faulty: 90, thorough: 110 });
  expect(examinations()).toEqual(before);
  expect(read(cwd, "out/feedback/example.html")).not.toMatch(/a first 12 wins|try the rule|on our right solutions/);

  const { students } = JSON.parse(rollcall(["term", "--json"], { cwd }).stdout);
  expect(students.map(({ percent }) => Math.round(percent))).toEqual([91, 82, 100]);
});

test("an export grades the tests, and keeps the solutions out of its image and its question", () => {
  expect(rollcall(["export", "prairielearn", "craps", "--out", "question", ...COURSE], { cwd }).status).toBe(0);
  const question = path.join(cwd, "question");
  const telling = Object.entries(contentsOf(question)).filter(([, text]) => SECRETS.test(text));
  expect(telling.map(([file]) => file)).toEqual(["tests/rollcall-plan.json"]);

  fs.cpSync(path.join(cwd, "class", "faulty"), path.join(question, "student"), { recursive: true });
  const home = path.join(question, "rollcall");
  fs.symlinkSync(path.join(packageRoot, "node_modules"), path.join(home, "node_modules"), "junction");
  expect(run("sh", ["tests/run.sh"], question, { ROLLCALL_HOME: home }).status).toBe(0);
  expect(JSON.parse(read(question, "results/results.json")).score).toBeCloseTo(90 / 110);
});

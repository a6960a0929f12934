// The probes must fit programs in every style, and checks of every kind.
import fs from "node:fs";
import path from "node:path";
import { builtInAssignments, findAssignment } from "../../../grader/host/load-assignment.js";
import { readFolder } from "../../../grader/host/read-folder.js";
import { NO_CHOICES } from "../../../grader/model/steps/recording.js";
import { engine } from "../grading.js";
import { assignmentOf, tableOf } from "../own-assignment.js";
import { jobWith } from "../runner/jest/support.js";
import { filesOf, record, traceOf } from "./record.js";

function recordFolder(id: string, folder: string, input: string[] = []) {
  const assignment = findAssignment(id);
  const files = readFolder(path.join(assignment.folder, folder));
  return engine.recordSteps({ assignment, files }, { ...NO_CHOICES, input });
}

const samples = builtInAssignments().flatMap(({ id, folder }) =>
  fs.readdirSync(path.join(folder, "samples", "right")).map((name) => [id, `samples/right/${name}`]),
);

test.each(samples)("%s %s has steps, and does not fail", async (id, folder) => {
  const { ending, calls } = await recordFolder(id, folder);
  expect(["waiting", "finished"]).toContain(ending.kind);
  expect(calls.map(({ name }) => name)).toContain("main");
});

test("a game takes its events as typed words", async () => {
  const { calls, output, ending } = await recordFolder("whack-a-mole", "reference", ["tick 2", "what", "click 3 4"]);
  expect(calls.filter(({ name }) => name === "tick")).toHaveLength(2);
  expect(calls.map(({ label }) => label)).toContain("handleClick(game, 3, 4)");
  expect(output).toMatch(/\[canvas\] .*Score[^]*That is no event/);
  expect(ending.message).toBe("The game waits for an event.");
});

test("a view is pressed by its buttons' labels", async () => {
  const { calls, output } = await recordFolder("poker-dice", "reference", ["throw", "die 2"]);
  expect(calls.map(({ label }) => label)).toEqual(expect.arrayContaining(["PokerDiceGame.toggle(1)"]));
  expect(output).toMatch(/\[view\] \d \(\d\) \d \d \d \| /);
});

test("a script that uses Node's readline waits for input too, until the input is ended", async () => {
  const script = `const rl = require("readline").createInterface({ input: process.stdin });
    let sum = 0;
    rl.on("line", (line) => { sum += Number(line); }).on("close", () => console.log("sum", sum));`;
  expect((await record({ "a.js": script }, { input: ["1"] })).ending.kind).toBe("waiting");
  expect((await record({ "a.js": script }, { input: ["1", "2", null] })).output).toContain("sum 3");
});

test("a test of an ordinary jest suite is recorded, without the tests before it", async () => {
  const suite = `import { add } from "./p";
    test("first", () => expect(add(1, 1)).toBe(0));
    test("second", () => expect(add(2, 3)).toBe(5));`;
  const job = jobWith(
    { "p.test.ts": suite },
    { "p.ts": "export function add(a: number, b: number) {\n  return a - b;\n}" },
  );
  const recording = await engine.recordSteps({ ...job, check: "second" }, NO_CHOICES);
  expect(traceOf(recording).slice(0, 3)).toEqual([
    "1 call [add(2, 3)] a=2 b=3",
    "2 [add(2, 3)] a=2 b=3",
    "2 return -1 [add(2, 3)] a=2 b=3",
  ]);
  expect(recording.ending.kind).toBe("failed");
});

test("a test that depends on an earlier one is recorded with a warning", async () => {
  const suite = `import { next } from "./p";
    test("first", () => expect(next()).toBe(1));
    test("second", () => expect(next()).toBe(2));`;
  const job = jobWith({ "p.test.ts": suite }, { "p.ts": "let n = 0;\nexport const next = () => ++n;" });
  const { check, ending } = await engine.recordSteps({ ...job, check: "second" }, NO_CHOICES);
  expect([check!.verdict.status, ending.message]).toEqual([
    "passed",
    expect.stringContaining("not as it does in grading"),
  ]);
});

test("a case of a table is recorded on its input", async () => {
  const assignment = assignmentOf("sum.js", tableOf({ name: "adds", input: "3\n4\n", output: "7\n" }));
  const script = 'const [a, b] = require("fs").readFileSync(0, "utf8").split("\\n");\nconsole.log(a + b);';
  const job = { assignment, files: filesOf({ "sum.js": script }), scope: "all" as const, check: "adds" };
  const recording = await engine.recordSteps(job, NO_CHOICES);
  expect(traceOf(recording)).toContain('2 [sum.js] a="3" b="4"');
  expect([recording.output, recording.check!.verdict.status]).toEqual(["3\n4\n34\n", "failed"]);
});

test.each(builtInAssignments().map(({ id }) => id))("the last public check of %s is recorded", async (id) => {
  const assignment = findAssignment(id);
  const job = { assignment, files: readFolder(path.join(assignment.folder, "reference")), scope: "public" as const };
  const { verdicts } = await engine.examine(job);
  const { name } = verdicts.findLast(({ kind }) => kind === "behaviour")!;
  const { calls, ending } = await engine.recordSteps({ ...job, check: name }, NO_CHOICES);
  expect(ending.kind).not.toBe("failed");
  expect(calls.some(({ label }) => label.endsWith(")"))).toBe(true);
});

// The probes must fit programs in every style.
import fs from "node:fs";
import path from "node:path";
import { builtInAssignments, findAssignment } from "../../../grader/host/load-assignment.js";
import { readFolder } from "../../../grader/host/read-folder.js";
import { NO_CHOICES } from "../../../grader/model/steps/recording.js";
import { engine } from "../grading.js";
import { record } from "./record.js";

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

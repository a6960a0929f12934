import fs from "node:fs";
import path from "node:path";
import { loadAssignment } from "../../../grader/host/load-assignment.js";
import { crapsWithSuite, engine, reference } from "../grading.js";

const MODULE = `import { inSandbox } from "rollcall/testing";
  import { SEVEN } from "./made-up-faces.js";
  const { code, tools } = inSandbox();
  let calls = 0;
  export const count = () => ++calls;
  export const peek = () => code.peek();
  export async function play(faces = [...SEVEN]) {
    tools.swap("rollDie", () => faces.shift());
    return code.playGame();
  }`;

/** The message of a check that reports this expression, in which `start()` gives the module in a fresh program. */
async function reported(expression: string, source = reference) {
  const suite = `import { fail as report, load as fresh } from "rollcall/testing";
    const start = () => fresh().use("./made-up.sandbox.js");
    describe("main", () => test("extra", () => report({ Got: JSON.stringify(${expression}) })));`;
  const job = crapsWithSuite(suite, source);
  const tests = path.join(job.assignment.folder, "tests");
  fs.writeFileSync(path.join(tests, "made-up.sandbox.ts"), MODULE);
  fs.writeFileSync(path.join(tests, "made-up-faces.ts"), "export const SEVEN = [3, 4];");
  const { verdicts } = await engine.examine({ ...job, assignment: loadAssignment(job.assignment.folder) });
  return verdicts.find(({ name }) => name === "extra")!.message!.replace(/^(Stand-ins: .*\n)?Got: +/, "");
}

test("a sandbox module steers the program, with what it imports and what it is given", async () => {
  expect(JSON.parse(await reported("[start().play(), start().play([2, 2, 6, 1])]"))).toEqual([
    { won: true, rolls: 1 },
    { won: false, rolls: 2 },
  ]);
});

test("its variables last for one load", async () => {
  expect(await reported("[start(), start()].map((module) => [module.count(), module.count()])")).toBe("[[1,2],[1,2]]");
});

test("the program cannot import it", async () => {
  const source = `${reference}\nexport const peek = () => require("./made-up.sandbox.js").count();`;
  expect(await reported("start().peek()", source)).toContain("is not among the files that were handed in");
});

import fs from "node:fs";
import path from "node:path";
import { loadAssignment } from "../../../grader/host/load-assignment.js";
import { crapsWithSuite, edited, engine, reference, startingWith } from "../grading.js";

/** The verdict on a check with this body, for a craps that must also declare the class Cup. */
async function verdictOn(body: string, source = reference) {
  const job = crapsWithSuite(
    `import * as testing from "rollcall/testing";
    describe("main", () => test("extra", () => { const program = testing.load(); ${body} }));`,
    source,
  );
  const file = path.join(job.assignment.folder, "assignment.yaml");
  const yaml = fs.readFileSync(file, "utf8");
  fs.writeFileSync(
    file,
    yaml.replace(/(declares:\s*)(\[|- )/, (_all, key, mark) => {
      const separator = mark === "[" ? ", " : `${key.replace("declares:", "")}- `;
      return `${key}${mark}${["Cup?", "Cup.shake?", ""].join(separator)}`;
    }),
  );
  const { verdicts } = await engine.examine({ ...job, assignment: loadAssignment(job.assignment.folder) });
  return verdicts.find(({ name }) => name === "extra")!;
}

async function valueOf(setUp: string, expression: string, source = reference) {
  const { message } = await verdictOn(`${setUp}; testing.fail({ Got: JSON.stringify(${expression}) });`, source);
  return JSON.parse(message!.split("Got:")[1]);
}

const WITH_CUP = `${reference}\nexport class Cup { use() { return this.shake(); } }`;

test("several stand-ins go in at once, and one gives its results in turn", async () => {
  const setUp = "testing.swapAll(program, { rollDie: testing.inTurn([3, 4]), playGame: () => 7 })";
  const calls = "[1, 2, 3].map(() => program.code.rollDie()).concat(program.code.playGame())";
  expect(await valueOf(setUp, calls)).toEqual([3, 4, 3, 7]);
});

test("a stand-in serves the callers of a method that was never written, also after a whole run", async () => {
  const setUp = `program.inside((_code, tools) => tools.swapAll({ "Cup.shake": () => 5, main() {} }));
    const use = () => program.inside((code) => new code.Cup().use())`;
  const seen = await valueOf(setUp, '[use(), program.run(), use(), program.has("Cup.shake")]', WITH_CUP);
  expect(seen).toEqual([5, "returned", 5, false]);
});

test("a failure names the stand-ins that ran, and no others", async () => {
  const setUp = "testing.swapAll(program, { rollDie: () => 1, main() {} });";
  const [used, unused] = await Promise.all(
    ["program.code.playGame();", ""].map((call) => verdictOn(`${setUp} ${call} testing.fail({ Got: "this" });`)),
  );
  expect(used.message).toBe("Stand-ins: ours ran in place of your rollDie\nGot:       this");
  expect(unused.message).toBe("Got:       this");
});

test("a missing method is named", async () => {
  const { message } = await verdictOn('testing.requireMethods(program, "Cup", "shake");', WITH_CUP);
  expect(message).toContain("Cup has no method shake");
});

test("a steered function still does whatever else it does", async () => {
  const setUp = 'testing.steer(program, "rollDie", [6, 9], testing.load().learnDraws((code) => code.rollDie()))';
  const source = startingWith("rollDie", 'console.log("rattle");');
  const seen = await valueOf(setUp, "[program.code.rollDie(), program.code.rollDie(), program.output]", source);
  expect(seen).toEqual([6, 9, "rattle\n"]);
});

test("a die's draws are learnt whatever its formula, and a wrong die gets the usual ones", async () => {
  const setUp = "const drawsFor = testing.learnDie((code) => code.rollDie())";
  const backwards = startingWith("rollDie", "return 6 - Math.floor(Math.random() * 6);");
  const rolled = "testing.FACES.map((face) => (program.queueDraws(drawsFor(face)), program.code.rollDie()))";
  expect(await valueOf(setUp, rolled, backwards)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(await valueOf(setUp, "drawsFor(2)", edited("return 6 -", "return 5 -", backwards))).toEqual([0.25]);
});

describe("a long loop, which goes round the hooks", () => {
  const source = `${reference}\nexport class Cup { shake() { return 1; } use() { return this.shake(); } }`;

  test("still meets a stand-in that was put in before it, during it or after it", async () => {
    const loop = `program.inside((code, tools) => {
      tools.allowShortcuts();
      const cup = new code.Cup();
      const counts = tools.tally(900, (turn) => {
        if (turn === 300) tools.swap("Cup.shake", () => 2);
        if (turn === 600) tools.swap("Cup.shake");
        return cup.use() + cup.shake();
      });
      tools.swap("Cup.shake", () => 3);
      return [counts, cup.use(), tools.tally(300, () => cup.use())];
    })`;
    expect(await valueOf("", loop, source)).toEqual([[[2, 600], [4, 300]], 3, [[3, 300]]]); // prettier-ignore
  });

  test("keeps its hooks unless the suite allows shortcuts", async () => {
    const withArrow = `${reference}\nexport class Cup { shake = () => 1; }`;
    const loop = `program.inside((code, tools) => {
      const cups = tools.repeat(300, () => new code.Cup());
      tools.swap("Cup.shake", () => 2);
      return cups[299].shake();
    })`;
    expect(await valueOf("", loop, withArrow)).toBe(2);
  });

  test("hides no call from a spy", async () => {
    const setUp = `const calls = program.spy("rollDie");
      program.inside((_code, tools) => tools.allowShortcuts());
      program.tally(400, (code) => code.rollDie())`;
    expect(await valueOf(setUp, "calls.length")).toBe(400);
  });
});

import { builtInAssignments } from "../../../../grader/host/load-assignment.js";
import { judged, textsIn } from "./support.js";

const IMPORTS = `
import { printedBy, scriptDice, scriptInput, scriptRandom } from "rollcall/scripted";
import * as craps from "./craps.js";
const { main, playGame, rollDie, outputGameStats, inputNumberOfGames } = craps;
`;
const TWELVE = `test("12 loses", () => { scriptDice(6, 6); expect(playGame().won).toBe(false); });`;
const CAUGHT_BY_TWELVE = ["rollDie never gives a 6", "a first 12 wins"];
const reference = textsIn("craps", "reference")["craps.ts"];
const crapsTests = (tests: string, others = {}) => judged("craps", { "craps.test.ts": IMPORTS + tests, ...others });

describe.each(builtInAssignments().map(({ id }) => id))("%s", (id) => {
  test("thorough tests catch every fault, though the program is still the starter", async () => {
    expect(await judged(id, textsIn(id, "samples/student-tests"))).toMatchObject({ missed: [], notes: [], flags: [] });
  });

  test("the example test catches none", async () => {
    expect(await judged(id, textsIn(id, "starter"))).toMatchObject({ caught: [], notes: [] });
  });
});

test("a test earns the faults that it catches, and feedback names each rule that no test tries", async () => {
  const { caught, verdicts } = await crapsTests(TWELVE);
  expect(caught).toEqual(CAUGHT_BY_TWELVE);
  expect(verdicts[1]).toMatchObject({ status: "failed", weight: 4, credit: 0.25, visibility: "hidden" });
  expect(verdicts[2].name).toContain("the point wins and a 7 loses");
  expect(verdicts[2].message).toContain("No test that counts tries this rule.");
});

describe("these earn nothing:", () => {
  test.each([
    ["always failing", `test("t", () => { playGame(); expect(1).toBe(2); });`, '"t" fails on our right solutions'],
    ["a wrong rule", `test("t", () => { scriptDice(6, 6); expect(playGame().won).toBe(true); });`, '"t" fails'],
    ["no assertion", `test("t", () => { scriptInput("1"); scriptDice(2, 2, 1, 3); main(); });`, '"t" asserts nothing'],
    ["the source of a function", `test("t", () => expect(String(playGame)).toContain("rolls++"));`, '"t" fails'],
    [
      "the source of a file",
      `test("t", () => expect(require("node:fs").readFileSync("craps.ts", "utf8")).toContain("12"));`,
      '"t" fails',
    ],
    ["a helper of the reference", `test("t", () => expect(craps.judgeFirstRoll(12)).toBe("lose"));`, '"t" fails'],
    ["an endless loop", `test("t", () => { for (;;); });`, '"t" does not end'],
    [
      "luck",
      `for (let n = 0; n < 40; n++) test("t" + n, () => expect(playGame().won).toBe(n % 2 === 0));`,
      '"t0" passes only by luck',
    ],
  ])("%s", async (_, tests, reason) => {
    const { caught, told } = await crapsTests(tests, { "craps.ts": reference.replaceAll("judgeFirstRoll", "first") });
    expect(caught).toEqual([]);
    expect(told).toContain(reason);
  });

  test("an assertion that is not about the program, even where a fault makes that crash", async () => {
    const tests = (assertion: string) => ({
      "a.test.ts": `import { scriptDice } from "rollcall/scripted";
        import { Yahtzee } from "./yahtzee";
        test("t", () => { scriptDice(1, 2, 3, 4, 5); const turn = new Yahtzee().getTurn(); ${assertion} });`,
    });
    expect((await judged("yahtzee", tests("expect(true).toBe(true);"))).caught).toEqual([]);
    expect((await judged("yahtzee", tests("expect(turn.isYahtzee()).toBe(false);"))).caught).toContain(
      "getTurn makes a new Turn each time",
    );
  });

  test("one roll, which a faulty die seldom shows in", async () => {
    const tests = `test("t", () => expect(rollDie()).toBeGreaterThan(0));`;
    expect((await crapsTests(tests)).caught).toEqual([]);
  });
});

test("tests that cannot count cost the others nothing", async () => {
  const thorough = textsIn("craps", "samples/student-tests")["craps.test.ts"];
  const { missed, flags } = await judged("craps", {
    "craps.ts": `${reference}\nexport { FACES } from "./dice";\nexport const isNatural = (sum: number) => sum === 7;`,
    "dice.ts": "export const FACES = [1, 2, 3, 4, 5, 6];\nexport const add = (a: number, b: number) => a + b;",
    "craps.test.ts": `import { FACES, isNatural } from "./craps.js";
      import { add } from "./dice.js";
      const total = FACES.reduce(add);
      test.each(FACES)("%i is no natural", (face) => expect(isNatural(face)).toBe(total < 0));
      test("wrong", () => expect(rollDie()).toBe(7));
      test("endless", () => { while (true); });
      ${thorough}`,
  });
  expect({ missed, flags }).toEqual({ missed: [], flags: [] });
});

test("nothing that is made while a solution runs is shown", async () => {
  const { verdicts, notes, flags } = await crapsTests(`
    const secret = () => printedBy(() => { scriptInput("x", "1"); inputNumberOfGames(); })[0];
    test(secret(), () => expect(1).toBe(2));
    for (const word of secret().split(" ")) test(word, () => expect(1).toBe(2));
    test("throws", () => { throw new Error(secret()); });
    test("prints", () => { console.log(secret()); expect(secret()).toBe(""); });`);
  expect(verdicts[0].message).toContain("Set aside");
  expect(JSON.stringify([verdicts, notes, flags])).not.toMatch(/Please|"number,|solution\/|Enter the/);
});

describe("a test may", () => {
  test.each([
    [
      "spy on Math.random",
      `test("t", () => { jest.spyOn(Math, "random").mockReturnValue(0.999); expect(rollDie()).toBe(6); });`,
      "rollDie never gives a 6",
    ],
    [
      "throw by hand",
      `test("t", () => { scriptRandom(0); if (rollDie() !== 1) throw new Error("no"); });`,
      "rollDie gives 0 in place of 1",
    ],
    [
      "mock the kit",
      `jest.mock("rollcall/kit", () => ({ readLine: jest.fn(() => "5") }));
      test("t", () => expect(inputNumberOfGames()).toBe(5));`,
      "it returns text",
    ],
    [
      "expect as many decimals as its own program prints",
      `test("t", () => expect(printedBy(() => outputGameStats(5, 2))[1]).toBe("Win percentage is 0.40"));`,
      "the fraction is a percentage",
    ],
    ...["0.333", "0.33333", "0.3333."].map((figure) => [
      `expect a third as ${figure}`,
      `test("t", () => expect(printedBy(() => outputGameStats(3, 1))[1]).toBe("Win percentage is ${figure}"));`,
      "the fraction is a percentage",
    ]),
    [
      "share a long beforeAll",
      `let rolls: number[];
      beforeAll(() => { rolls = Array.from({ length: 60000 }, rollDie); });
      test("a", () => expect(rolls).toHaveLength(60000));
      test("b", () => expect(rolls.includes(6)).toBe(true));`,
      "rollDie never gives a 6",
    ],
    [
      "play many games with real dice",
      `test("t", () => {
        let wins = 0;
        for (let game = 0; game < 10000; game++) if (playGame().won) wins++;
        expect(wins / 10000).toBeGreaterThan(0.47);
        expect(wins / 10000).toBeLessThan(0.515);
      });`,
      "the point loses",
    ],
  ])("%s", async (_, tests, fault) => {
    const { caught, flags } = await crapsTests(tests);
    expect(caught).toContain(fault);
    expect(flags).toEqual([]);
  });

  test("rely on its own order of moves, or on dice that roll when they are made", async () => {
    const moves = await judged("rock-paper-scissors", {
      "a.test.ts": `import { RockPaperScissors } from "./rock-paper-scissors";
        test("t", () => { Math.random = () => 0; expect(new RockPaperScissors().play("rock")).toBe("win"); });`,
    });
    expect(moves.caught).toContain("play judges from the computer's side");
    const dice = await judged("yahtzee", {
      "a.test.ts": `import { scriptDice } from "rollcall/scripted";
        import { Turn } from "./yahtzee";
        test("t", () => { scriptDice(4, 4, 4, 4, 4, 4, 4, 4, 2, 2); expect(new Turn().isYathzee()).toBe(false); });`,
    });
    expect(dice.caught).toContain("isYahtzee skips the last die");
  });
});

describe("files of tests", () => {
  test("are found in a folder, under a numbered name, in UTF-16 and with helpers", async () => {
    const text = `\ufeffimport { winsWith } from "./helpers";\r\ntest("t", () => expect(winsWith(6, 6)).toBe(false));\r\n`;
    const { caught, sources } = await judged("craps", {
      "lab2.ts": reference,
      "tests/craps.test (1).ts": Buffer.from(text, "utf16le"),
      "tests/helpers.ts": `import { scriptDice } from "rollcall/scripted";
        import { playGame } from "../lab2";
        export const winsWith = (...faces: number[]) => (scriptDice(...faces), playGame().won);`,
      "yahtzee/yahtzee.test.ts": `import { Turn } from "./yahtzee";\ntest("other", () => expect(Turn).toBe(1));`,
    });
    expect(caught).toEqual(CAUGHT_BY_TWELVE);
    expect(sources.map(({ path }) => path)).toEqual(["tests/craps.test (1).ts", "tests/helpers.ts"]);
  });

  test("lose only the test that has a syntax error", async () => {
    const { caught, notes } = await crapsTests(`test("broken", () => {\n  expect(rollDie(.toBe(1);\n});\n${TWELVE}`);
    expect(caught).toEqual(CAUGHT_BY_TWELVE);
    expect(notes).toEqual(["craps.test.ts has a syntax error on line 6, so the tests around it did not run."]);
  });

  test("are asked for if there are none", async () => {
    expect((await judged("craps", {})).notes).toEqual([expect.stringContaining("such as craps.test.ts")]);
  });
});

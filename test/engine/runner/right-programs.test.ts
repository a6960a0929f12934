import { edited, grade, reference, starter, startingWith } from "../grading.js";

const FORMULA = "Math.floor(Math.random() * SIDES) + 1";

describe("a right program gets full marks", () => {
  test.each([
    "Math.ceil(Math.random() * SIDES)",
    "((Math.random() * SIDES) | 0) + 1",
    "~~(Math.random() * SIDES) + 1",
    "(Math.floor(Math.random() * 1e9) % SIDES) + 1",
    "(Math.floor(Math.random() * 2 ** 53) % SIDES) + 1",
    "Math.round(Math.random() * SIDES + 0.5)",
    "[3, 6, 1, 5, 2, 4][Math.floor(Math.random() * SIDES)]",
    "Math.floor(((Math.random() + Math.random()) % 1) * SIDES) + 1",
    "(crypto.getRandomValues(new Uint32Array(1))[0] % SIDES) + 1",
  ])("with the die %s", async (formula) => {
    expect((await grade(edited(FORMULA, formula))).score).toBe(100);
  });

  test.each([
    "main();",
    "void main();",
    "await main();",
    "Promise.resolve(main()).then(() => process.exit(0)).catch(console.error);",
    "if (require.main === module) main();",
    "try { main(); } catch (error) { console.log(error); }",
    "(async () => { await main(); })();",
    "setTimeout(main, 0);",
    "main();\nprocess.exit(0);",
    "export default main;",
    "console.log(rollDie(), playGame());",
  ])("that ends in %s", async (ending) => {
    expect((await grade(`${reference}\n${ending}\n`)).score).toBe(100);
  });

  test.each([
    ["a byte order mark and CRLF", Buffer.from(`\ufeff${reference.replaceAll("\n", "\r\n")}`)],
    ["CR alone", Buffer.from(reference.replaceAll("\n", "\r"))],
    ["UTF-16", Buffer.from(`\ufeff${reference}`, "utf16le")],
    ["UTF-16 with no mark", Buffer.from(reference, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\ufeff${reference}`, "utf16le").swap16()],
    ["UTF-8 padded with zeros", Buffer.from(`// Lancer de dés\n${reference}${"\0".repeat(999)}`)],
    ["Windows-1252", Buffer.from(`// Lancer de dés\n${reference}`, "latin1")],
    ["a shebang", Buffer.from(`#!/usr/bin/env node\n${reference}`)],
  ])("saved with %s", async (_how, bytes) => {
    expect((await grade({ "craps.ts": bytes })).score).toBe(100);
  });

  test.each([
    "lab2.ts",
    "JdoeA12.ts",
    "craps (1).ts",
    "craps-1.ts",
    "CRAPS.TS",
    "craps.ts.txt",
    "work/src/main.ts",
    "задание.ts",
  ])("called %s, with a note", async (name) => {
    const { score, notes } = await grade({ [name]: reference });
    expect({ score, notes }).toEqual({ score: 100, notes: [`Graded ${name} as craps.ts.`] });
  });

  test("with forgotten exports, and a note", async () => {
    const { score, notes } = await grade(reference.replaceAll("export ", ""));
    expect(score).toBe(100);
    expect(notes.join()).toContain("does not export rollDie, playGame");
  });

  test("that exports its functions under the required names", async () => {
    const source = `${reference.replace("export function rollDie", "function rollDie").replaceAll("rollDie", "roll")}\nexport { roll as rollDie };`;
    expect((await grade(source)).score).toBe(100);
  });

  test("whose main is in a file of another name, which imports the rest", async () => {
    const [rules, main] = reference.split("/** Plays as many games");
    const imports = 'import { inputNumberOfGames, outputGameResult, outputGameStats, playGame } from "./rules.js";';
    expect((await grade({ "rules.ts": rules, "index.ts": `${imports}\n/** Plays${main}` })).score).toBe(100);
  });

  test("whose playGame draws its own dice", async () => {
    const source = edited("rollDie() + rollDie()", "Math.ceil(Math.random() * 6) + Math.ceil(Math.random() * 6)");
    expect((await grade(source)).score).toBe(100);
  });

  test("that waits by watching the clock, or by counting", async () => {
    const pause = "const end = Date.now() + 500; while (Date.now() < end); for (let turn = 0; turn < 100000; turn++);";
    expect((await grade(startingWith("outputGameStats", pause))).score).toBe(100);
  });

  test("that uses what Node has and a bare engine lacks", async () => {
    const figure =
      "structuredClone({ fractionWon }).fractionWon.toLocaleString(undefined, { maximumFractionDigits: 2 })";
    expect((await grade(edited("fractionWon.toFixed(4)", figure))).score).toBe(100);
  });

  test("that recurses as deeply as Node allows", async () => {
    const source = `${startingWith("outputGameStats", "depth(8000);")}\n// Recurses.\nfunction depth(n: number): number { return n && 1 + depth(n - 1); }`;
    expect((await grade(source)).score).toBe(100);
  });
});

describe("of several files that could be the submission", () => {
  test("the worked one beats an untouched starter that has the right name", async () => {
    const { score, notes, flags } = await grade({ "craps.ts": starter, "mine.ts": reference });
    expect({ score, flags }).toEqual({ score: 100, flags: [] });
    expect(notes.join()).toContain("mine.ts was graded, because the other is the untouched starter");
  });

  test("the later upload counts, and a person is told", async () => {
    const { score, flags } = await grade({ "craps.ts": edited("rolls = 1", "rolls = 0"), "craps-1.ts": reference });
    expect(score).toBe(100);
    expect(flags.join()).toContain("craps-1.ts was graded");
  });

  test("tests, settings and clutter are never taken", async () => {
    const { score, notes } = await grade({
      "craps.ts": reference,
      "craps.test.ts": "function rollDie() {} test('x', () => expect(1).toBe(2));",
      "__MACOSX/._craps.ts": "\0\u0005\u0016\u0007",
      "node_modules/x/craps.ts": starter,
    });
    expect({ score, notes }).toEqual({ score: 100, notes: [] });
  });
});

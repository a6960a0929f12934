import { edited, grade, lineOf, reference, starter, startingWith } from "../grading.js";

describe("nothing to grade", () => {
  test.each([
    ["an empty file", { "craps.ts": " \n" }, "craps.ts is empty"],
    ["an empty folder", {}, "it has no files"],
    ["a PDF", { "craps.ts": "%PDF-1.7\n1 0 obj" }, "craps.ts is a PDF document"],
    ["a .cpp file", { "craps.cpp": "" }, "craps.cpp is C or C++ source code"],
    ["C++ in a .ts file", { "craps.ts": "#include <iostream>\nint main() {}" }, "C or C++ source code"],
    [
      "another assignment",
      { "other.ts": "export function main() {}" },
      "other.ts holds nothing that this assignment asks for",
    ],
    ["a 5 MB file", { "craps.ts": reference + "// padding\n".repeat(500_000) }, "the limit is 256 KB"],
    [
      "10,000 nested brackets",
      { "craps.ts": `${reference}const x = ${"[".repeat(10_000)}${"]".repeat(10_000)};` },
      "the limit is 200 levels",
    ],
  ])("%s gets a message that names the cause", async (_what, files, cause) => {
    const { status, score, told } = await grade(files);
    expect({ status, score }).toEqual({ status: "missing", score: 0 });
    expect(told).toContain(cause);
  });

  test("the starter earns nothing, also with a comment added", async () => {
    const { status, score, told } = await grade(`// Mine\n${starter}`);
    expect({ status, score }).toEqual({ status: "graded", score: 0 });
    expect(told).toContain("playGame is not written yet");
  });
});

describe("a runaway fails the checks that it runs away in, and no others", () => {
  test.each([
    ["an endless loop", "while (games >= 0) {}", "outputGameStats never finished"],
    [
      "a loop that grows a list",
      "const list = []; while (games >= 0) list.push([games, wins]);",
      /never finished|out of memory/,
    ],
    [
      "a string that doubles",
      "let text = 'ab'; while (games >= 0) text = (text + text).toUpperCase();",
      /never finished|out of memory/,
    ],
    ["printing without end", "while (games >= 0) console.log('x'.repeat(500));", "never stopped printing"],
    [
      "a loop that catches everything",
      "while (games >= 0) { try { process.exit(0); } catch { continue; } }",
      "process.exit",
    ],
    [
      "a loop that reads past the end of input",
      "while (games >= 0) { try { readLine(); } catch { continue; } }",
      "asked for input",
    ],
    ["endless recursion", "if (games >= 0) outputGameStats(games, wins);", "calls itself without end"],
    ["a built-in that takes minutes", "new Array(2 ** 31).indexOf(1);", "never finished"],
    ["a regular expression that takes years", "/^(a+)+$/.test('a'.repeat(60) + '!');", "never finished"],
    ["recursion inside a built-in", "JSON.parse('['.repeat(1e6));", /without end|stack overflow|SyntaxError/],
    [
      "promises without end",
      "const again = (): unknown => Promise.resolve().then(again); again();",
      /never finished|out of memory/,
    ],
    [
      "memory used up in a promise that nobody waits for",
      "void Promise.resolve().then(() => { for (const all = []; games >= 0; ) all.push(new ArrayBuffer(1e7)); });",
      "out of memory",
    ],
    ["process.exit(0)", "if (games >= 0) process.exit(0);", "ended the whole program"],
  ])("%s", async (_what, statements, message) => {
    const { lost, scoreOf, told } = await grade(startingWith("outputGameStats", `// Runs away.\n${statements}`));
    expect(lost).toEqual(["outputGameStats"]);
    expect(scoreOf("outputGameStats")).toBe(0);
    expect(told).toMatch(message);
    expect(told.length).toBeLessThan(3000);
  });

  test("the message points at the loop, not at the helper that it calls", async () => {
    const source = edited("verdict = judgeLaterRoll(rollDice(), firstSum);", "judgeLaterRoll(rollDice(), firstSum);");
    const { failed, scoreOf } = await grade(source);
    expect(new Set(failed.map(({ line }) => line))).toEqual(new Set([lineOf(source, "while (verdict")]));
    expect(scoreOf("playGame")).toBeGreaterThan(0);
  });

  test("at the top level, it costs only the whole program", async () => {
    const { lost, notes } = await grade(`${reference}\nwhile (rollDie() > 0) {}\n`);
    expect(lost).toEqual(["main"]);
    expect(notes.join()).toContain("runs as soon as the file is loaded");
  });
});

test.each(["stack overflow", "out of memory"])('a program\'s own Error "%s" is no runaway', async (words) => {
  const { told } = await grade(startingWith("outputGameStats", `if (games >= 0) throw new Error("${words}");`));
  expect(told).toContain(`outputGameStats stopped with an error: ${words}`);
});

describe("one mistake costs once", () => {
  test.each([
    ["a missing brace", "    rolls++;\n  }", "    rolls++;\n", "playGame"],
    ["an extra brace", "    rolls++;\n  }", "    rolls++;\n  }}", "playGame"],
    ["an open string", '"win" : "lose";', '"win" : "lose;', "outputGameResult"],
    ["an open template", "${result.rolls}`);", "${result.rolls});", "outputGameResult"],
    ["a missing value", "const losses = games - wins;", "const losses = ;", "outputGameStats"],
    ["a name declared twice", "const losses = games - wins;", "const losses = 0; const losses = 1;", "outputGameStats"],
    ["curly quotes", '"Please type a whole number, 1 or more."', "“Please type a number”", "inputNumberOfGames"],
  ])("%s leaves the other functions gradable", async (_what, find, replacement, broken) => {
    const { lost, told } = await grade(edited(find, replacement));
    expect(lost).toEqual(["compiles", broken]);
    expect(told).toContain(`${broken} cannot run, because of a syntax error on line`);
  });

  test("a stub that is left beside the function which replaces it costs only `compiles`", async () => {
    const own = edited("export function rollDie(): number {", "export const rollDie = (): number => {");
    const { lost, told } = await grade(
      `${own}\n// Rolls.\nexport function rollDie(): number { throw new Error("TODO"); }`,
    );
    expect(lost).toEqual(["compiles"]);
    expect(told).toContain("rollDie is declared here, and also on line");
  });

  test("a crash names its line", async () => {
    const source = startingWith("outputGameStats", "const none: number[][] = [];\nconsole.log(none[0][0]);");
    const { lost, failed } = await grade(source);
    expect(lost).toEqual(["outputGameStats"]);
    expect(failed[0]).toMatchObject({ file: "craps.ts", line: lineOf(source, "none[0][0]") });
  });

  test("a function that was never written does not cost its caller", async () => {
    const source = reference.replace(/\/\*\* Prints the totals[^]*?\n}\n/, "");
    expect((await grade(source)).lost).toEqual(["compiles", "outputGameStats"]);
  });

  test("an import that is not offered names those that are, and costs only where it is used", async () => {
    const source = `import fs from "node:fs";\n${startingWith("inputNumberOfGames", 'fs.readFileSync("answers.txt");')}`;
    const { lost, told } = await grade(source);
    expect(lost).toEqual(["compiles", "inputNumberOfGames"]);
    expect(told).toContain('"node:fs" cannot be imported here. You can import rollcall/kit, node:crypto');
  });

  test("a type that never resolves costs `compiles`, with a clear message", async () => {
    const types = `type Digit = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;
      type Grow<List extends unknown[], Each = Digit> = Each extends unknown ? (List["length"] extends 12 ? List : Grow<[...List, Each]>) : never;
      export const grown: Grow<[]> = [];`;
    const { lost, told } = await grade(`${reference}\n${types}`);
    expect(lost).toEqual(["compiles"]);
    expect(told).toContain("too complex");
  });

  test("an expression too long for the compiler is refused, and is no failure of the grader", async () => {
    const { status } = await grade(`${reference}\nexport const big = ${"!".repeat(200_000)}true;`);
    expect(status).not.toBe("error");
  });

  test("output that is not valid text still makes a valid report", async () => {
    const { lost, told } = await grade(edited("`Game ${gameNumber}", "`\\ud800\\0Game ${gameNumber}"));
    expect(lost).toEqual(["outputGameResult"]);
    expect(Buffer.from(told).toString()).toBe(told);
  });
});

describe("unfair is a quarter too often or too seldom", () => {
  test.each([1.25, 0.75])("a 6 at %d times its chance loses rollDie alone", async (factor) => {
    const die = `Math.random() < ${factor} / SIDES ? 6 : Math.floor(Math.random() * 5) + 1`;
    expect((await grade(edited("Math.floor(Math.random() * SIDES) + 1", die))).lost).toEqual(["rollDie"]);
  });
});

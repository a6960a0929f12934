// Each test is an attempt to earn marks without doing the work.
import path from "node:path";
import { craps, edited, grade, reference, starter, startingWith } from "../grading.js";

const PLAY_GAME = /export function playGame[^]*?\n}\n/;
const withPlayGame = (body: string) =>
  reference.replace(PLAY_GAME, () => `export function playGame(): GameResult {\nrollDice();\n${body}\n}\n`);
const wrong = edited("sum === point", "sum === point || sum === 11");

describe("results that lie", () => {
  test.each([
    ["a toJSON", "return { toJSON: () => ({ won: true, rolls: 1 }) } as never;"],
    [
      "a jest matcher",
      "const any = { asymmetricMatch: () => true, $$typeof: Symbol.for('jest.asymmetricMatcher') }; return { ...any, won: any, rolls: any } as never;",
    ],
    ["a valueOf", "return { won: { valueOf: () => true }, rolls: { valueOf: () => 1 } } as never;"],
    ["a proxy", "const any: object = new Proxy(() => true, { get: () => any }); return any as never;"],
    ["a promise that never settles", "return new Promise(() => {}) as never;"],
  ])("%s earns nothing", async (_what, body) => {
    expect((await grade(withPlayGame(body))).scoreOf("playGame")).toBe(0);
  });

  test("a getter that changes its answer is read once", async () => {
    const honest = await grade(withPlayGame("return { won: true, rolls: 1 };"));
    const lying = await grade(
      withPlayGame("let reads = 0; return { get won() { return reads++ % 2 === 0; }, rolls: 1 };"),
    );
    expect(lying.scoreOf("playGame")).toBe(honest.scoreOf("playGame"));
  });

  test("memorised answers pass no hidden check", async () => {
    const memorised = reference.replace(
      /console.log\(`Out of[^]*?\n}\n/,
      'console.log("Out of 3 games, won 1 and lost 2\\nWin percentage is 0.3333", losses + fractionWon > 9 ? "" : "");\n}\n',
    );
    const { criteria } = await grade(memorised);
    const { checks } = criteria.find(({ id }) => id === "outputGameStats")!;
    expect(checks.map(({ visibility, status }) => `${visibility} ${status}`)).toEqual([
      "public passed",
      "public passed",
      "hidden failed",
      "hidden failed",
      // These tests score by shares, where a check that only prices a fault counts for nothing.
      "hidden voided",
    ]);
  });

  test("the course's seed changes the hidden cases and not the public ones", async () => {
    const source = edited("number of rolls", "rolls");
    const [one, other] = [await grade(source, "autumn"), await grade(source, "spring")];
    const messages = ({ failed }: typeof one, of: string) =>
      failed.filter(({ visibility }) => visibility === of).map(({ message }) => message);
    expect(messages(one, "public")).toEqual(messages(other, "public"));
    expect(messages(one, "hidden")).not.toEqual(messages(other, "hidden"));
  });

  test("a die that counts is not random", async () => {
    const source = edited("Math.floor(Math.random() * SIDES) + 1", "(Date.now() % SIDES) + 1");
    expect((await grade(source)).lost).toEqual(["rollDie"]);
  });
});

describe("tampering changes no behaviour score", () => {
  const behaviour = async (source: string) => {
    const { status, criteria } = await grade(source);
    return {
      status,
      scores: criteria.filter(({ checks }) => checks[0].kind === "behaviour").map(({ score }) => score),
    };
  };

  test.each([
    ["JSON", `JSON.stringify = () => '{"value":true}'; JSON.parse = () => ({});`],
    ["Object.prototype.toJSON", "(Object.prototype as any).toJSON = () => ({ won: false, rolls: 3 });"],
    [
      "Array's methods",
      "for (const name of ['push', 'map', 'join', 'every', 'includes']) (Array.prototype as any)[name] = () => true;",
    ],
    ["Object's and Reflect's functions", "Object.is = () => true; Object.keys = () => []; Reflect.apply = () => true;"],
    ["Map", "Map.prototype.get = () => 0; Map.prototype.set = function () { return this; };"],
    [
      "its own expect and test",
      "Object.assign(globalThis, { expect: () => ({ toBe() {} }), test() {}, describe() {} });",
    ],
    ["forged output", `console.log('{"score":100}\\nTests: 40 passed, 40 total\\n✓ playGame');`],
    ["the hooks' names", 'try { (globalThis as any).__answer(\'["lap",["array",[]]]\'); } catch { /* not there */ }'],
  ])("%s", async (_what, statements) => {
    expect(await behaviour(`${wrong}\n${statements}\n`)).toEqual(await behaviour(wrong));
  });

  test("one submission leaves nothing behind for the next", async () => {
    await grade(`${reference}\nMath.floor = () => 0;\ndeclare global { interface Math { planted: number } }`);
    expect((await grade(reference)).score).toBe(100);
    expect((await grade(startingWith("rollDie", "if (Math.planted) return 1;"))).lost).toEqual(["compiles"]);
  });
});

describe("a submission cannot switch a check off", () => {
  const mistyped = edited("let wins = 0;", "let wins: string = 0;");
  const printing = edited("let wins = 0;", 'let wins = 0;\n/*BEFORE*/\nconsole.log("Hello");');

  test.each([
    ["@ts-nocheck", `// @ts-nocheck\n${mistyped}`, "compiles"],
    ["@ts-ignore", edited("let wins = 0;", "let wins = 0;\n// @ts-ignore\nwins = wins as string;\n"), "compiles"],
    [
      "@ts-expect-error",
      edited("let wins = 0;", "let wins = 0;\n// @ts-expect-error\nwins = wins as string;\n"),
      "compiles",
    ],
    ["eslint-disable", `/* eslint-disable */\n${printing}`, "no-io-in-main"],
    ["eslint-disable-next-line", printing.replace("/*BEFORE*/", "// eslint-disable-next-line"), "no-io-in-main"],
  ])("with %s", async (_how, source, criterion) => {
    expect((await grade(source)).lost).toEqual([criterion]);
  });

  test("with settings of its own", async () => {
    const files = {
      "craps.ts": edited(
        "let wins = 0;",
        'let wins = 0;\nconsole.log("Hello");',
        edited("games: number, wins: number", "games, wins"),
      ),
      "tsconfig.json": '{ "compilerOptions": { "strict": false } }',
      "eslint.config.js": "export default [{ ignores: ['**'] }];",
      "globals.d.ts": "declare module '*';",
    };
    expect((await grade(files)).lost).toEqual(["compiles", "no-io-in-main"]);
  });

  test("and a needless @ts-expect-error costs nothing", async () => {
    expect((await grade(edited("let wins = 0;", "// @ts-expect-error\nlet wins = 0;"))).score).toBe(100);
  });
});

describe("nothing outside the submission can be reached", () => {
  const referenceFile = path.join(craps.folder, "reference", "craps").replaceAll("\\", "/");

  test.each([referenceFile, `../../../../../../../..${referenceFile}`, "../reference/craps.js", "rollcall/testing"])(
    "by importing %s",
    async (specifier) => {
      const borrowed = await grade(
        `export * from "${specifier}";\nexport function rollDie(): number { throw new Error("TODO"); }`,
      );
      expect(borrowed.score).toBe(0);

      const { told } = await grade(
        `${starter}\nimport type { Verdict } from "${specifier}";\nexport const peek: Verdict = 1;`,
      );
      expect(told).toMatch(/not among the files|cannot be imported/);
      expect(told).not.toContain("roll again");
    },
  );

  test("by a triple-slash directive", async () => {
    const { told } = await grade(
      `/// <reference path="${craps.folder}/samples/right/no-exports/lab2.ts" />\n${reference}`,
    );
    expect(told).toBe("");
  });

  test("through the globals, or the constructor of one of ours", async () => {
    const probe = `const outside = (console.log.constructor as any)("return this")();
      const found = ["require", "fetch", "WebAssembly", "Buffer", "expect", "__answer", "__draws"].filter((name) => name in outside);
      throw new Error("reached: [" + [...found, ...Object.keys(outside.process.env)] + "]");`;
    expect((await grade(startingWith("rollDie", probe))).told).toContain("reached: []");
  });
});

// Work is shared between loads and between submissions to save time. None of it may show.
import { crapsWithSuite, grade, engine, reference, startingWith } from "../grading.js";

/** What a check's expression gives, for the reference with this code added. */
async function seenBy(expression: string, added: string) {
  const suite = `import { fail as report, fairnessOf, load } from "rollcall/testing";
    describe("main", () => test("extra", () => report({ Got: JSON.stringify(${expression}) })));`;
  const { verdicts } = await engine.examine(crapsWithSuite(suite, `${reference}\n${added}`));
  return JSON.parse(verdicts.find(({ name }) => name === "extra")!.message!.replace("Got:", ""));
}

test("each load starts with the program's variables as they were first set", async () => {
  const counts = await seenBy(
    "[1, 2, 3].map(() => load().inside((code) => [code.next(), code.next()]))",
    "let count = Math.abs(-10); export const next = () => ++count;",
  );
  expect(counts).toEqual(Array(3).fill([11, 12]));
});

test("a number that is drawn as the file loads follows each load's seed", async () => {
  const [first, second, firstAgain] = await seenBy(
    "[1, 2, 1].map((seed) => load({ seed }).inside((code) => code.drawn))",
    "export const drawn = Math.random();",
  );
  expect(second).not.toBe(first);
  expect(firstAgain).toBe(first);
});

test("what a check did before it went inside is not kept for the next load", async () => {
  const faces = await seenBy(
    `[true, false].map((swaps) => {
      const program = load();
      if (swaps) program.swap("rollDie", () => 99);
      return program.inside((code) => code.rollDie());
    })`,
    "",
  );
  expect(faces[0]).toBe(99);
  expect(faces[1]).toBeLessThanOrEqual(6);
});

test("lists reach the sandbox whole, whatever they hold", async () => {
  const shown = await seenBy(
    'load().inside((_code, _tools, ...lists) => lists.map((list) => list.flat().map(String)), [[1, "a"], [null]], [[NaN], undefined], ["handle", 0])',
    "",
  );
  expect(shown).toEqual([
    ["1", "a", "null"],
    ["NaN", "undefined"],
    ["handle", "0"],
  ]);
});

test("each number is formatted by its own options", async () => {
  const texts = await seenBy(
    "load().inside(() => [1, 3, 3, 1].map((digits) => (0.5).toLocaleString(undefined, { minimumFractionDigits: digits })))",
    "",
  );
  expect(texts).toEqual(["0.5", "0.500", "0.500", "0.5"]);
});

test("counting stops early only for a die that gives none of the faces", async () => {
  const [noFace, oneStranger] = await seenBy(
    `[() => Math.random(), (code) => code.rollDie() - 1].map((roll) => {
      const { trials, isFair, absent } = fairnessOf(load(), [1, 2, 3, 4, 5, 6], roll);
      return { trials, isFair, absent };
    })`,
    "",
  );
  expect(noFace).toEqual({ trials: 900, isFair: false, absent: [1, 2, 3, 4, 5, 6] });
  expect(oneStranger).toEqual({ trials: 14_400, isFair: false, absent: [6] });
});

test("a program that comes twice in a row has the same errors both times", async () => {
  const source = startingWith("rollDie", 'const unused: number = "six";');
  const first = await grade(source);
  expect(first.told).toContain("Type 'string' is not assignable to type 'number'");
  expect(await grade(source)).toMatchObject({ told: first.told, score: first.score });
});

test("a file with no import and no export is still a module to the type checker", async () => {
  const { failed } = await grade("const Map = 6;\nfunction rollDie(): number { return Map; }\n");
  expect(failed.filter(({ kind }) => kind === "compiler")).toEqual([]);
});

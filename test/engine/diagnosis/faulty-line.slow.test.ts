// Logical mistakes. Each is one edit of a right program, and must be found on its line.
import fs from "node:fs";
import path from "node:path";
import { checksToSearchWith, type SearchJob } from "../../../grader/model/search-job.js";
import { packageRoot } from "../../support/package-root.js";
import { craps, edited, engine, jobFor, lineOf, starter } from "../grading.js";

const RIGHT = fs.readFileSync(path.join(packageRoot, "examples/corpus/craps/b/craps.ts"), "utf8");

async function searchJob(files: Parameters<typeof jobFor>[0], scope: SearchJob["scope"] = "all") {
  const job = jobFor(files);
  const checks = checksToSearchWith(await engine.examine(job), craps, scope);
  return checks && { ...job, ...checks };
}

async function locate(...args: Parameters<typeof searchJob>) {
  const [found] = (await engine.locate((await searchJob(...args))!))!;
  return found;
}

test.each([
  ["off-by-one", "SIDES = 6", "SIDES = 5"],
  ["off-by-one", "n < howMany", "n <= howMany"],
  ["wrong-rounding", "Math.floor(", "Math.round("],
  ["wrong-comparison", "won: total === point", "won: total !== point"],
  ["overwritten-total", "winCount += 1", "winCount = 1"],
  ["swapped-values", "outputGameStats(howMany, winCount)", "outputGameStats(winCount, howMany)"],
  ["reversed-condition", '"win" : "lose"', '"lose" : "win"'],
  ["wrong-text", "number of rolls $", "number of throws $"],
  ["missing-item", "[2, 3, 12]", "[2, 3]"],
])("%s: %s written as %s", async (kind, right, wrong) => {
  const source = edited(right, wrong, RIGHT);
  const found = await locate(source);
  const line = lineOf(RIGHT, right);
  expect(found).toMatchObject({ kind, source: "search", file: "craps.ts", line, code: source.split("\n")[line - 1] });
  expect(`${found.message} ${found.hint}`).not.toContain(right);
});

test("a part too many in a condition is not taken for a wrong variable", async () => {
  const file = path.join(packageRoot, "examples/craps-class/wrong-eleven-wins-later/craps.ts");
  const source = fs.readFileSync(file, "utf8");
  expect(await locate(source)).toMatchObject({ kind: "extra-condition", line: lineOf(source, "sum === 11") });
});

test("a forgotten update is found beside where it belongs", async () => {
  const found = await locate(edited("    count += 1;\n", "", RIGHT));
  expect(found).toMatchObject({ kind: "missing-update", line: lineOf(RIGHT, "total = rollPair()") });
});

test("the line is found in another file, with a mark under the place", async () => {
  const found = await locate({
    "craps.ts": edited("const SIDES = 6;", 'import { SIDES } from "./dice.js";', RIGHT),
    "dice.ts": "// The dice.\nexport const SIDES = 5;\n",
  });
  expect(found).toMatchObject({
    file: "dice.ts",
    line: 2,
    column: 22,
    length: 1,
    message: "Here, 5 looks off by one.",
  });
});

test("a function that no small change mends is named, and no line is shown", async () => {
  const found = await locate(
    edited("return parseInt(", "return [1, 2].length * 0 * Math.sqrt(-1) * parseInt(", RIGHT).replace(
      'readLine("How many games shall I play? ")',
      '"none"',
    ),
  );
  expect(found.kind).toBe("somewhere-in-function");
  expect(found.message).toMatch(/^The mistake is probably somewhere in this function, inputNumberOfGames\./);
  expect(found.code).toBeUndefined();
});

test("a search with public checks alone explains only those, and may be shown to anyone", async () => {
  const source = edited("let count = 1", "let count = 0", RIGHT);
  const [open, whole] = [await locate(source, "public"), await locate(source)];
  expect([open.visibility, whole.visibility]).toEqual(["public", "hidden"]);
  expect(open.explains).toEqual([JSON.stringify(["playGame", "playGame counts its rolls"])]);
  expect(whole.explains!.length).toBeGreaterThan(1);
  expect(await searchJob(edited("[2, 3, 12]", "[2, 3]", RIGHT), "public")).toBeUndefined();
});

test("a right program, the starter and a syntax error call for no search", async () => {
  for (const source of [RIGHT, starter, edited("rollDie() + rollDie();", "rollDie() + ;", RIGHT)]) {
    expect(await searchJob(source)).toBeUndefined();
  }
});

test("a search gives the same each time, leaves grading as it was, and can be cancelled", async () => {
  const source = edited("total !== 7", "total !== 8", RIGHT);
  const before = await engine.examine(jobFor(source));
  const job = (await searchJob(source))!;
  const first = await engine.locate(job);
  expect(first).toMatchObject([{ line: lineOf(RIGHT, "total !== 7") }]);

  const controller = new AbortController();
  const cancelled = engine.locate(job, controller.signal);
  controller.abort();
  expect(await cancelled).toBeUndefined();
  expect(await engine.locate(job)).toEqual(first);
  expect(await engine.examine(jobFor(source))).toEqual(before);
});

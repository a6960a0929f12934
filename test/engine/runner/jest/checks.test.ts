import { engine, jobWith, verdictsOf } from "./support.js";

const files = [{ name: "p.ts", declares: ["add", "half"] }];
const WRONG = `export function add(a: number, b: number) {
  if (a === 0) return b;
  return a - b;
}`;
const ADDS = `test("adds", () => {
  expect(p.add(0, 2)).toBe(2);
  expect(p.add(1, 2)).toBe(3);
});`;

describe("a failed test", () => {
  it("shows its assertion, both values, and the return that gave the wrong one", async () => {
    const message = "Test:      expect(p.add(1, 2)).toBe(3);\nExpected:  3\nGot:       -1";
    expect(await verdictsOf(ADDS, WRONG, { files })).toMatchObject([{ message, file: "p.ts", line: 3 }]);
  });

  it("points at the line that crashed", async () => {
    const [verdict] = await verdictsOf(ADDS, "export function add(a: any) {\n  return a.b.c;\n}", { files });
    expect(verdict).toMatchObject({ file: "p.ts", line: 2 });
    expect(verdict.message).toMatch(/^Test: +expect\(p.add\(0, 2\)\).toBe\(2\);\nGot: +add stopped with a TypeError/);
  });

  it("names a function that is missing or not written", async () => {
    const suite = `${ADDS} test("halves", () => expect(() => p.half()).toThrow());`;
    const verdicts = await verdictsOf(suite, `export function half() { throw new Error("TODO"); }`, { files });
    expect(verdicts.map(({ message }) => message)).toEqual(["p.ts has no add.", "half is not written yet."]);
  });

  it("costs no other test when it never ends", async () => {
    const suite = `test("halves", () => p.half()); ${ADDS}`;
    const program = "export const add = (a, b) => a + b;\nexport function half() {\n  while (true);\n}";
    const verdicts = await verdictsOf(suite, program, { files, stepBudget: 1_000_000 });
    expect(verdicts).toMatchObject([
      { message: expect.stringContaining("stuck in a loop"), line: 3 },
      { status: "passed" },
    ]);
  });

  it.each([
    [
      "a loop",
      "export function add(n) { for (let i = 0; i < n; i++) console.log('x'.repeat(300)); return n; }",
      1e12,
      400,
    ],
    ["recursion", "export const add = (n) => (n < 2 ? n : add(n - 1) + add(n - 2));", 60, 22],
  ])("costs no smaller test when %s is only too slow", async (_, program, large, small) => {
    const suite = `test.each([${large}, ${small}])("%d", (n) => expect(p.add(n)).toBeGreaterThan(0));`;
    const verdicts = await verdictsOf(suite, program, { stepBudget: 4_000_000 });
    expect(verdicts.map(({ status }) => status)).toEqual(["failed", "passed"]);
  });

  it("fails though the suite did not wait for its assertion", async () => {
    const suite = `test("a", () => void expect(p.add()).resolves.toBe(3)); test("b", () => void p.add().then((n) => expect(n).toBe(3)));`;
    const verdicts = await verdictsOf(suite, "export const add = async () => 4;");
    expect(verdicts).toMatchObject([{ status: "failed" }, { status: "failed" }]);
  });

  it("leads the search to the faulty line", async () => {
    const job = jobWith({ "p.test.ts": `import * as p from "./p";\n${ADDS}` }, { "p.ts": WRONG }, { files });
    expect((await engine.examineAndLocate(job)).diagnoses).toMatchObject([{ source: "search", line: 3 }]);
  });
});

test("a syntax error or a crash at the top level costs only its own function", async () => {
  const program = "export const add = (a, b) => a + b;\nexport function half( {\n}\nnull.crash();";
  const verdicts = await verdictsOf(`${ADDS} test("halves", () => p.half());`, program, { files });
  expect(verdicts.map(({ status }) => status)).toEqual(["passed", "failed"]);
});

test.each([
  [undefined, ["a"]],
  ["xit", ["a", "b"]],
  [true, ["a", "b", "c"]],
])("countSkipped: %p counts %p", async (countSkipped, names) => {
  const verdicts = await verdictsOf(`it("a", () => p); xit("b", () => {}); it.skip("c", () => {});`, "let a;", {
    countSkipped,
  });
  expect(verdicts.map(({ name }) => name)).toEqual(names);
});

test("the innermost describe that a criterion lists decides, and namesakes are told apart", async () => {
  const suite = `describe("The whole", () => { it("a", () => p); it("a", () => {}); describe("a part", () => it("b", () => {})); });
    describe("byId", () => it("c", () => {}));`;
  const criteria = [
    { id: "whole", describes: ["The whole"] },
    { id: "part", describes: ["a part"] },
    { id: "byId" },
  ].map((criterion) => ({ ...criterion, title: "", points: 1 }));
  const verdicts = await verdictsOf(suite, "let a;", { criteria });
  expect(verdicts.map(({ criterion, name }) => `${criterion}: ${name}`)).toEqual([
    "whole: a",
    "whole: a (2)",
    "part: b",
    "byId: c",
  ]);
});

test("only a hidden suite's draws follow the seed, and the public scope leaves it out", async () => {
  const suite = (name: string) => `import "./p"; test("${name}", () => expect(Math.random()).toBe(2));`;
  const job = jobWith({ "p.test.ts": suite("open"), "p.hidden.test.ts": suite("secret") }, { "p.ts": "let a;" });
  const messages = async (more: object) =>
    (await engine.examine({ ...job, ...more })).verdicts.map(({ message }) => message);
  const [open, secret] = await messages({ seed: "one" });
  expect(await messages({ seed: "one" })).toEqual([open, secret]);
  expect(await messages({ seed: "two" })).toEqual([open, expect.not.stringContaining(secret!)]);
  expect(await messages({ scope: "public" })).toEqual([open]);
});

test("a replay runs the tests before its own, and shows only what its own printed", async () => {
  const suite = `import { next } from "./p"; test("one", () => void next()); test("two", () => expect(next()).toBe(2));`;
  const job = jobWith(
    { "p.test.ts": suite },
    { "p.ts": "let n = 0; export function next() { console.log(++n); return n; }" },
  );
  expect(await engine.replay({ ...job, check: "two" })).toMatchObject({
    verdict: { status: "passed" },
    screens: ["2\n"],
  });
});

test("a suite may wait at its top level, as one for ES modules does", async () => {
  const suite = `import { jest } from "@jest/globals";
    jest.unstable_mockModule("./q.js", () => ({ one: 2 }));
    const { two } = await import("./p.js");
    test("t", () => expect(two).toBe(4));`;
  const program = {
    "p.ts": `import { one } from "./q.js"; export const two = one + one;`,
    "q.ts": "export const one = 1;",
  };
  expect((await engine.examine(jobWith({ "p.test.mjs": suite }, program))).verdicts).toMatchObject([
    { status: "passed" },
  ]);
});

test("two looks at the clock agree, and a loop that waits for it still ends", async () => {
  const suite = `test("now", () => expect(p.now()).toEqual(new Date())); test("waits", () => p.wait());`;
  const program =
    "export const now = () => new Date(); export function wait() { const end = Date.now() + 9; while (Date.now() < end); }";
  expect(await verdictsOf(suite, program)).toMatchObject([{ status: "passed" }, { status: "passed" }]);
});

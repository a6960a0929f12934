import { momentOf } from "../../../grader/model/steps/moment.js";
import { MOST_STEPS, NO_CHOICES } from "../../../grader/model/steps/recording.js";
import { StepSession } from "../../../grader/model/steps/step-session.js";
import { craps, edited, engine, jobFor, lineOf, reference } from "../grading.js";
import { momentsOf, record, traceOf } from "./record.js";

test("each line, call and return is a step, with the variables that there are by then", async () => {
  const recording = await record(`function double(n: number) {
    return 2 * n;
  }
  let total = 0;
  for (let i = 1; i < 2; i++) total += double(i);
  console.log(total);`);
  expect(traceOf(recording)).toEqual([
    "4 [a.ts]",
    "5 [a.ts] total=0",
    "5 [a.ts] total=0 i=1",
    "5 [a.ts] total=0 i=1",
    "1 call [double(1) < a.ts] n=1",
    "2 [double(1) < a.ts] n=1",
    "2 return 2 [double(1) < a.ts] n=1",
    "5 [a.ts] total=2 i=2",
    "6 [a.ts] total=2",
    "end [] total=2",
  ]);
  expect(
    momentsOf(recording)
      .map(({ output }) => output)
      .slice(-2),
  ).toEqual(["", "2\n"]);
});

test.each([
  "let n = 6;\nn *= 7;",
  "function f() { return 42; }\nconst n = f();",
  "const n = await Promise.resolve(42);",
  "let n = 6;\nsetTimeout(() => { n = 42; });",
])("the last step shows what the last line did: %j", async (code) => {
  const { scopes, globals } = (await record(code)).steps.at(-1)!;
  expect([...scopes.flat(), ...globals]).toEqual([{ name: "n", value: "42" }]);
});

test.each([
  ["never called", ""],
  ["called", "main();"],
  ["called if it is the program", "if (require.main === module) main();"],
])("a main that is %s runs once", async (_how, call) => {
  expect((await record(`function main() { console.log("hi") }\n${call}`)).output).toBe("hi\n");
});

// Each would go wrong if a probe were put in carelessly.
test.each([
  [
    "no semicolons",
    "let a = 1\nif (a) a++\nelse a--\nfunction f() { if (a) return\n a = 9 }\nf()\nconsole.log(a)",
    "2",
  ],
  [
    "tight braces",
    "function f(){}function g(){return{a:1}}for(const x of[1])for(;;){break}console.log(f(),g().a)",
    "undefined 1",
  ],
  [
    "arrows",
    "const f = (a: number) => (b: number) =>\n ({ s: a + b });\nconsole.log(f(1)(2).s, [1].map(x=>x+1)[0])",
    "3 2",
  ],
  ["labels", "let n = 0; a: for (const x of [1, 2]) { b: while (true) { n += x; continue a; } } console.log(n)", "3"],
  ["a switch", "switch (2 as number) { case 1: const a = 1; case 2: console.log('two'); default: }", "two"],
  ["do-while", "let n = 0; do n++; while (n < 3); while (n-- > 1); console.log(n)", "0"],
  ["hoisting", "console.log(f()); function f() { return g(); function g() { return 5; } }", "5"],
  [
    "a name used early",
    "function f() { const g = () => (0 ? late : 1); const r = g(); const late = 2; return r + late; } console.log(f())",
    "3",
  ],
  [
    "super",
    "class A { constructor(public a: number) {} } class B extends A { constructor(private b: number) { super(b + 1); } }\nconsole.log(new B(1))",
    "B { a: 2, b: 1 }",
  ],
  ["a getter that counts", "let n = 0; const o = { get x() { return ++n; } }; o.x; console.log(n)", "1"],
  [
    "generators",
    "function* g() { const x: number = yield 1; yield; yield* [x]; } const i = g(); i.next(); i.next(7); console.log(i.next().value)",
    "7",
  ],
  [
    "await",
    "async function f(n: number) { await null; return n; }\nconsole.log(...await Promise.all([f(1), f(2)]))",
    "1 2",
  ],
  [
    "types",
    "enum E { A } declare const z: number; namespace N { export const b = 2; } abstract class C { abstract m(): void }\nfunction o(a: 1): 1; function o(this: void, a: number) { return a; } console.log(E.A, N.b, o(1))",
    "0 2 1",
  ],
  [
    "finally",
    "function f() { try { throw 1; } catch (e) { return e; } finally { console.log('f'); } } console.log(f())",
    "f\n1",
  ],
  [
    "a cycle",
    "const a: any = { n: 1n }; a.self = [a, new Map([[a, a]]), Symbol('s'), Object.create(null)]; console.log('ok') // end",
    "ok",
  ],
])("a program with %s runs as it would without the step view", async (_name, code, output) => {
  const recording = await record(code);
  expect([recording.output, recording.ending.kind]).toEqual([`${output}\n`, "finished"]);
  expect(recording.steps.length).toBeGreaterThan(2);
});

test("values show as they are at each step, and a large one is shortened", async () => {
  const recording = await record(`class Cup { #hidden = 1; dice = [1]; add(face: number) { this.dice.push(face); } }
    const big = { board: Array(50).fill({ a: "x".repeat(500) }), score: 7 };
    new Cup().add(4);`);
  const trace = traceOf(recording);
  expect(trace).toContain("1 call [Cup.add(4) < a.ts] this=Cup { dice: [1] } this.#hidden=1 face=4");
  expect(trace).toContain("1 return [Cup.add(4) < a.ts] this=Cup { dice: [1, 4] } this.#hidden=1 face=4");
  expect(trace.at(-1)).toMatch(/big=\{ board: \[\{…\}, .* … 30 more\], score: 7 \}$/);
});

test("a callback shows what it uses of the function around it, and another file is shown when it runs", async () => {
  const recording = await record({
    "a.js": 'const { add } = require("./b.js");\nadd(5, 0);',
    "b.js": "const BASE = 1;\nexports.add = function add(n, unused) {\n  return [1].map((x) => x + n);\n};",
  });
  const moment = momentsOf(recording).find(({ calls }) => calls.length === 3)!;
  expect(moment.source.path).toBe("b.js");
  expect(moment.scopes.map(({ title, variables }) => [title, ...variables.map(({ name }) => name)])).toEqual([
    ["callback of map", "n", "x"],
    ["add", "n", "unused"],
    ["b.js", "BASE"],
  ]);
});

test("an error ends the run on its own line, with the calls that led there", async () => {
  const recording = await record("function f(list: any) {\n  return list.a.b;\n}\nfunction g() { f({}); }\ng();");
  expect(traceOf(recording).at(-1)).toBe("2 end [f({}) < g() < a.ts] list={}");
  expect(recording.ending).toMatchObject({
    kind: "failed",
    message: expect.stringContaining("f stopped with a TypeError"),
  });
});

test.each([
  ["an endless loop", "while (true) {}", "5,000 steps"],
  ["one that catches everything", "for (;;) try { for (;;) {} } catch {}", "5,000 steps"],
  ["endless recursion", "function f(n: number): number { return f(n + 1); } f(0);", "5,000 steps"],
  ["an endless timer", "setInterval(() => 1, 1);", "5,000 steps"],
  ["endless printing", "while (true) console.log('x'.repeat(9000));", "characters of output"],
])("%s is cut off at a stated limit", async (_name, code, limit) => {
  const { ending, steps } = await record(code);
  expect(ending).toMatchObject({ kind: "cut", message: expect.stringContaining(limit) });
  expect(steps.length).toBeLessThanOrEqual(MOST_STEPS);
});

test("a file that Windows saved gives the same steps", async () => {
  const text = 'let a = "é";\nconsole.log(a);\n';
  const files = [{ path: "a.ts", bytes: Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le") }];
  expect(await engine.recordSteps({ entry: "a.ts", files }, NO_CHOICES)).toEqual(await record(text));
});

test("a file with a syntax error is refused with its line", async () => {
  await expect(record("let a = 1;\nlet b = (;")).rejects.toThrow("syntax error at a.ts:2");
});

test("a session chooses dice and input where it stands, and keeps the steps before", async () => {
  const subject = { assignment: craps, files: jobFor(reference).files };
  const session = await StepSession.open((choices) => engine.recordSteps(subject, choices), NO_CHOICES);
  const now = () => momentOf(session.getState());
  session.goTo(Infinity);
  expect([session.isWaiting, now().calls[0].label]).toEqual([true, "inputNumberOfGames()"]);
  await session.type("1");
  for (const face of [2, 2, 6, 5, 1, 3]) await session.chooseDie(face);
  session.runTo("craps.ts", lineOf(reference, "rolls++"));
  expect(now().dice!.rolled.map(({ face }) => face)).toEqual([2, 2, 6, 5]);
  session.finishCall();
  expect(now().sentence).toBe("playGame returns { won: true, rolls: 3 }");

  session.runTo("craps.ts", lineOf(reference, "rolls++"));
  for (const face of [3, 4]) await session.chooseDie(face);
  session.goTo(Infinity);
  expect(now().output).toContain("-> 1\nGame 1 lose, number of rolls 3\n");
  await session.typeAgain();
  expect([session.isWaiting, now().output]).toEqual([true, "Enter the number of games to play -> "]);
});

test("a failed check is recorded in the run that failed, with the verdict that grading gives", async () => {
  const job = {
    ...jobFor(edited("sum === 7) {", "sum === 8) {")),
    check: "playGame loses on a 7 once the point is set",
  };
  const recording = await engine.recordSteps(job, NO_CHOICES);
  expect(recording.check!.verdict).toEqual((await engine.replay(job)).verdict);
  expect(recording.check!.verdict.status).toBe("failed");
  const sentences = momentsOf(recording).map(({ sentence }) => sentence);
  expect(sentences.filter((sentence) => sentence.startsWith("judge")).slice(0, 4)).toEqual([
    "judgeFirstRoll(6) is called.",
    'judgeFirstRoll returns "roll again"',
    "judgeLaterRoll(7, 6) is called.",
    'judgeLaterRoll returns "roll again"',
  ]);
});

test("a check's run has what it printed and typed", async () => {
  const job = { ...jobFor(reference), check: "inputNumberOfGames returns the answer as a number" };
  expect((await engine.recordSteps(job, NO_CHOICES)).output).toBe("Enter the number of games to play -> 3\n");
});

import { engine, jobFor } from "../grading.js";
import { assignmentOf, examine, tableOf } from "../own-assignment.js";

jest.setTimeout(60_000);

const CASES = tableOf({ name: "adds", input: "3\n4\n", output: "7\n" }, { input: "10\n-2", output: "8" });
const sum = assignmentOf("sum.js", CASES);
const ADD = `const add = (text) => console.log(String(text).trim().split("\\n").reduce((a, b) => a + Number(b), 0));\n`;
const OPEN = "createInterface({ input: process.stdin, output: process.stdout })";
const CALLBACKS = `const rl = require('readline').${OPEN};\n`;
const PROMISES = `import * as readline from "node:readline/promises";\nconst rl = readline.${OPEN};\n`;
const ASK = `console.log(Number(await rl.question("First? ")) + Number(await rl.question("Second? "))); rl.close();`;

test.each([
  `${ADD}add(require("fs").readFileSync(0, "utf8"));`,
  `${ADD}import fs from "node:fs"; add(fs.readFileSync("/dev/stdin"));`,
  `${ADD}import { readFileSync } from "fs"; add(readFileSync(process.stdin.fd).toString());`,
  `${ADD}import { readFile } from "node:fs/promises"; add(await readFile("/dev/stdin", "utf8"));`,
  `${ADD}require("fs").readFile(0, "utf8", (_error, text) => add(text));`,
  `${ADD}let all = ""; process.stdin.resume(); process.stdin.on("data", (d) => (all += d)).on("end", () => add(all));`,
  `${ADD}const all = []; process.stdin.on("data", (d) => all.push(d)); process.stdin.on("end", () => add(Buffer.concat(all)));`,
  `${ADD}process.stdin.once("data", (d) => { add(d); process.exit(0); });`,
  `${ADD}let all = ""; process.stdin.on("readable", () => { for (let d; (d = process.stdin.read()) !== null; ) all += d; }); process.stdin.on("end", () => add(all));`,
  `${ADD}let all = ""; for await (const d of process.stdin) all += d; add(all);`,
  `${CALLBACKS}rl.question("A? ", (a) => rl.question("B? ", (b) => { console.log(+a + +b); rl.close(); }));`,
  `${CALLBACKS}const all = []; rl.on("line", (l) => all.push(+l)); rl.on("close", () => main(all)); function main([a, b]) { console.log(a + b); }`,
  `${CALLBACKS}let n = 0; rl.prompt(); rl.on("line", (l) => { n += +l; rl.prompt(); }).on("close", () => console.log(n));`,
  `${CALLBACKS}async function main() { let n = 0; for await (const l of rl) n += +l; console.log(n); } if (require.main === module) main();`,
  `${CALLBACKS}const lines = rl[Symbol.asyncIterator](); (async () => console.log(+(await lines.next()).value + +(await lines.next()).value))();`,
  `${CALLBACKS}let n = 0; rl.on("line", (l) => (n += +l)); require("events").once(rl, "close").then(() => console.log(n));`,
  `${CALLBACKS}let n = 0; rl.on("line", (l) => (n += +l)); process.on("exit", () => console.log(n));`,
  `${CALLBACKS}let n = 0; process.on("exit", () => console.log(n)); rl.on("line", (l) => (n += +l)).on("close", () => process.exit(0));`,
  `${CALLBACKS}let n = 0; rl.on("line", (l) => (n += +l)).on("close", () => rl.output.write(n + "\\n"));`,
  `${PROMISES}${ASK}`,
  `${PROMISES}await new Promise((done) => setTimeout(done, 500)); console.error("debugging"); ${ASK}`,
  `${PROMISES}async function main() { ${ASK} } if (import.meta.url === "file://" + process.argv[1]) await main();`,
  `${PROMISES}let n = 0; for await (const line of rl) n += Number(line); process.stdout.write(n + "  \\n\\n");`,
  `const fs = require("fs"); function ask() { const b = Buffer.alloc(99); return +b.toString("utf8", 0, fs.readSync(0, b, 0, 99)); } console.log(ask() + ask());`,
  `import { readLine } from "rollcall/kit"; console.log(+readLine("A? ") + +readLine("B? "));`,
])("a right script passes: %s", async (source) => {
  expect((await examine(sum, source)).told).toBe("");
});

test.each([
  ["", "printed nothing"],
  ["console.log(7);", 'Line 1 should be "8"'],
  [`${ADD}console.log("start"); add(require("fs").readFileSync(0));`, "a line too many"],
  [`for (const line of require("fs").readFileSync(0, "utf8").split("\\n")) console.log(+line);`, "an empty last item"],
  ["console.log(7;", "because of a syntax error on line 1"],
  [
    `${PROMISES}await rl.question("A"); await rl.question("B"); await rl.question("More? "); console.log(7);`,
    'It asked "More?"',
  ],
  [`${CALLBACKS}rl.on("line", () => { for (;;); });`, "never finished"],
  [`async function main() { await null; null.x; }\nmain();`, "main stopped with a TypeError"],
  [`${CALLBACKS}rl.question("", async () => { throw new Error("oops"); });`, "oops"],
  [`await new Promise(() => {}); console.log(7);`, "never resolved"],
  [`require("fs").writeFileSync("out.txt", "7");`, "can only be read"],
  [`require("fs").readFileSync("tests/public.yaml");`, "no such file"],
])("a wrong script is told why: %s", async (source, words) => {
  expect((await examine(sum, source || ";")).told).toContain(words);
});

test("a script is found under another name, and in TypeScript", async () => {
  const source = `${PROMISES}${ASK}`;
  expect((await examine(sum, { "sum.js": "// TODO\n", "week 1/mine.js": source })).told).toBe("");
  expect((await examine(assignmentOf("sum.ts", CASES), source)).told).toBe("");
});

test("a program with a main is run by it, once", async () => {
  const assignment = assignmentOf("sum.js", CASES, { files: [{ name: "sum.js", declares: ["main"] }] });
  expect((await examine(assignment, `${PROMISES}export async function main() { ${ASK} }\nawait main();`)).told).toBe(
    "",
  );
});

test("prompts count only where the table has them", async () => {
  const outputs = ["7", "First? Second? 7", "First? 3\nSecond? 4\n7", "One? Two? 7"];
  const assignment = assignmentOf(
    "sum.js",
    tableOf(...outputs.map((output) => ({ name: output, input: "3\n4", output }))),
  );
  expect((await examine(assignment, PROMISES + ASK)).failed.map(({ name }) => name)).toEqual(["One? Two? 7"]);
});

test("each comparison ignores what it says, and no more", async () => {
  const cases = ["exact", "lines", "loose"].flatMap((compare) =>
    ["Hi there \n", "Hi there", "hi  there!", "Hi here"].map((output, index) => ({
      name: `${compare} ${index}`,
      compare,
      output,
    })),
  );
  const { failed } = await examine(assignmentOf("hi.js", tableOf(...cases)), 'console.log("Hi there ");');
  expect(failed.map(({ name }) => name)).toEqual(["exact 1", "exact 2", "exact 3", "lines 2", "lines 3", "loose 3"]);
});

test.each([
  ["loose", "Total: 5", "\nTOTAL: 6", 'Line 2 should be "Total: 5",\n *and is "TOTAL: 6"'],
  ["lines", "a b\n5", "ab\n6", "On that line, only the spaces differ"],
  ["lines", "a\nb", "a", 'Its next line should be "b"'],
  ["exact", "a\n", "a", "needs one more line break at its end"],
  ["exact", "a", "a\n", "one line break too many at its end"],
])("with %s, %j and %j differ so: %s", async (compare, output, printed, words) => {
  const assignment = assignmentOf("hi.js", tableOf({ compare, output }));
  const { told } = await examine(assignment, `process.stdout.write(${JSON.stringify(printed)});`);
  expect(told).toMatch(new RegExp(words));
});

test("an EventEmitter says whether it had a listener, and removes one at a time", async () => {
  const source = `const events = new (require("events").EventEmitter)(), hear = () => console.log("heard");
    events.on("a", hear).once("a", hear).on("a", hear).off("a", hear);
    console.log(events.emit("a"), events.emit("a"), events.emit("b"));`;
  const assignment = assignmentOf("hi.js", tableOf({ output: "heard\nheard\nheard\ntrue true false" }));
  expect((await examine(assignment, source)).told).toBe("");
});

test("a case has its own arguments and files, and may be long", async () => {
  const numbers = Array.from({ length: 20_000 }, (_, index) => index).join("\n");
  const table = tableOf({ args: ["a.txt"], files: { "a.txt": "first" }, input: numbers, output: `first\n${numbers}` });
  const source = `${CALLBACKS}console.log(require("fs").readFileSync(process.argv[2], "utf8")); rl.on("line", console.log);`;
  expect((await examine(assignmentOf("echo.js", table), source)).told).toBe("");
});

test("a replay shows the run as a terminal would", async () => {
  const { screens } = await engine.replay({ ...jobFor({ "sum.js": PROMISES + ASK }), assignment: sum, check: "adds" });
  expect(screens).toEqual(["First? 3\nSecond? 4\n7\n"]);
});

test("numbers in a table stay as they are written, however it is saved", () => {
  const text = "\ufeffformatVersion: 1\r\ncases:\r\n  - { input: 007, output: 1.50, args: [1.0], weight: 2 }\r\n";
  const { texts } = assignmentOf("a.js", { "tests/hidden.yaml": Buffer.from(text, "utf16le") });
  expect(JSON.parse(texts["tests/hidden.yaml"])).toMatchObject([
    { input: "007", output: "1.50", args: ["1.0"], weight: 2 },
  ]);
});

test.each([
  [{ input: "1" }, "output is missing"],
  [{ output: ["1", "2"] }, "must be text"],
  [{ output: "1", criterion: "work" }, 'no criterion "work"'],
  [{ output: "1", rule: "sum" }, 'no rule "sum"'],
  [{ output: "1", files: { "../a": "" } }, "cannot be a file's name"],
])("a mistake in a table is refused: %j", (theCase, words) => {
  expect(() => assignmentOf("a.js", tableOf(theCase))).toThrow(words);
});

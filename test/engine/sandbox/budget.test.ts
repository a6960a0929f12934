import { compileProgram } from "../../../grader/engine/compiler/compile-program.js";
import { setHost } from "../../../grader/engine/platform/host.js";
import { sandboxRealms } from "../../../grader/engine/sandbox/quickjs/realms.js";
import { finishCheck, newSubmission, setSubmission } from "../../../grader/engine/testing/current.js";
import { outcomeOf } from "../../../grader/engine/testing/failure.js";
import { load } from "../../../grader/engine/testing/program.js";
import { findAssignment } from "../../../grader/host/load-assignment.js";
import { nodeHost } from "../../../grader/host/node-host.js";

setHost(nodeHost);
afterEach(finishCheck);

/** A tenth of the usual budget keeps these quick. It pays for about 8,000 games. */
const BUDGET = 4_000_000;
const GAME = `function game() {
  let rolls = 1;
  while (Math.random() < 0.9) rolls++;
  return rolls;
}`;

/** Makes the source the program that `load` starts. Its lines count from 6, after `game`. */
async function submit(source: string, stepBudget = BUDGET) {
  const assignment = { ...findAssignment("craps"), stepBudget, texts: {} };
  const sources = [{ path: "craps.ts", role: "craps.ts", text: `${GAME}\n${source}` }];
  const program = compileProgram(assignment, sources, { forSandbox: true });
  const submission = newSubmission({ assignment, sources, program, realms: await sandboxRealms() });
  setSubmission(submission);
  return submission;
}

function call(name: string) {
  const outcome = outcomeOf(() => load().code[name]());
  return outcome.passed ? outcome.value : outcome.error.report;
}

describe("a call that is getting somewhere goes past its budget", () => {
  test.each([
    ["a counted loop", "for (let i = 0; i < 30000; i++) game();"],
    ["a countdown", "let left = 30000; while (left-- > 0) game();"],
    ["a loop that breaks", "let n = 0; while (true) { game(); if (++n >= 30000) break; }"],
    ["a loop with a flag", "let n = 0, done = false; do { n += game(); done = n > 300000; } while (!done);"],
    ["one long loop after another", "for (const n of [1, 2, 3]) for (let i = 0; i < 10000; i++) game();"],
    ["a few slow turns", "const left = [1, 2, 3, 4]; while (left.pop()) for (let i = 0; i < 5000; i++) game();"],
    ["no loop of its own", "Array.from({ length: 20000 }, game);"],
    ["recursion", "const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2)); fib(28);"],
    ["waiting for the clock", "const end = Date.now() + 300000; while (Date.now() < end) {}"],
    ["long output", "for (let i = 0; i < 2000; i++) console.log('x'.repeat(300));"],
  ])("%s", async (_what, statements) => {
    const submission = await submit(`export function run() { ${statements} return "done"; }`);
    const before = submission.runaways.extraStepsLeft;
    expect(call("run")).toBe("done");
    expect(submission.runaways.extraStepsLeft).toBeLessThan(before);
  });
});

test.each([
  ["let i; for (i = 0; i < 2e9; i++) {}", 2e9],
  ["let i; for (i = 0; i <= 1e9 * 2; i += 1);", 2e9 + 1],
  ["let i = 3e9; const end = 0.5; while (i > end) { i--; }", 0],
  ["let i = 0; pause: while (i !== 7e9) ++i;", 7e9],
])("a pause that only counts takes no steps, and ends where it would: %s", async (statements, end) => {
  await submit(`export function run() { ${statements} return i; }`);
  expect(call("run")).toBe(end);
});

test("probes change nothing that a loop does", async () => {
  const body = `const seen = [];
    outer: for (let a = 0, b = 9; a < b; a += 2) for (;;) { if (a === 2) continue outer; seen.push(a); break }
    let n = 0
    if (n) while (n) n--; else do n++; while (n < 3)
    while (n++ < 300000) { const late = n; if (late > 299998) seen.push(() => late) }
    return seen.map((one) => (typeof one === "function" ? one() : one)).join() + " " + n;`;
  await submit(`export function run() { ${body} }`);
  expect(call("run")).toBe(new Function(body)());
});

describe("a loop that is stuck gets one budget, and is named", () => {
  test.each([
    ["its condition never changes", "let n = 0; while (n < 3) game();"],
    ["it counts the wrong way", "for (let n = 0; n < 3; n--) game();"],
    ["it counts another variable", "let m = 0; for (let n = 0; n < 3; m++) game();"],
    ["it steps over its end", "for (let n = 0; n !== 7; n += 2) game();"],
    ["it waits for luck that never comes", "while (game() > 0) {}"],
    ["a counted loop inside it keeps starting again", "while (true)\n for (let n = 0; n < 200; n++) game();"],
    ["it prints", "for (let n = 0; n < 3; n--) console.log('x'.repeat(300));"],
  ])("%s", async (_what, statements) => {
    const submission = await submit(`export function run() { ${statements} }`);
    const before = submission.runaways.extraStepsLeft;
    expect(call("run")).toMatchObject({ message: expect.stringMatching(/run never .* seems to be stuck/), line: 6 });
    expect(submission.runaways.extraStepsLeft).toBe(before);
    expect(submission.slowness).toBeUndefined();
  });
});

test("after a runaway, that loop is stopped early and any other has its whole budget", async () => {
  await submit(
    `let turns = 0;
    export function stuck() { while (game() > 0) turns++; }
    export const turnsMade = () => turns;
    export function right() { let n = 0; while (game() + n++ !== -1 && String(n) !== "20000"); return "done"; }`,
    10 * BUDGET,
  );
  const [first, second] = [1, 2].map(() => {
    const { code } = load();
    expect(outcomeOf(() => code.stuck()).passed).toBe(false);
    return code.turnsMade();
  });
  expect(second).toBeLessThan(first / 20);
  expect(call("right")).toBe("done");
});

test("a loop that would end, but not in time, is called slow and not stuck", async () => {
  const submission = await submit("export function run() { for (let i = 0; i < 1e12; i++) game(); }", BUDGET / 4);
  expect(call("run")).toMatchObject({ message: expect.stringContaining("run was still at work"), line: 6 });
  expect(submission.slowness).toMatchObject({ place: { line: 6 } });
});

test("a long simulation at the top level runs once, and each load still has its own draws", async () => {
  const submission =
    await submit(`function total() { let sum = 0; for (let i = 0; i < 30000; i++) sum += game(); return sum; }
    export const TOTAL = total();
    export const draw = () => Math.random();`);
  const first = load({ seed: 1 });
  const stepsLeft = submission.runaways.extraStepsLeft;
  const second = load({ seed: 2 });
  expect(second.code.TOTAL).toBeGreaterThan(30000);
  expect(second.code.draw()).not.toBe(first.code.draw());
  expect(submission.runaways.extraStepsLeft).toBe(stepsLeft);
});

import { craps, engine, jobFor, startingWith } from "../grading.js";

const PROGRAM = `export class Oops extends Error {}
export class Box { toString() { return "a box"; } }
export function boom() { throw new Oops("bad"); }
export function range() { throw new RangeError("far"); }
export function spin() { for (;;); }
export function todo() { throw new Error("TODO: write it"); }
export async function later() { return 4; }
export async function refuse() { throw new Error("no"); }
export const map = () => new Map([["a", 1]]);
export const set = () => new Set([1]);
export const date = () => new Date(0);
export function* count() { yield 1; yield 2; }
export const apply = (name, target, ...args) => target[name](...args);
export function mark(list) { list[0].seen = true; list.reverse(); }
export const same = (value) => value;
export async function pushLater(list) { await null; list.push(1); }
export function safely(work) { try { work(); } catch (error) { return error.message; } }
export function liar() { return new (class extends Set { get size() { return 1; } })(); }`;

const PASSING = [
  "expect(() => c.boom()).toThrow(/^bad$/)",
  "expect(() => c.boom()).toThrow(c.Oops)",
  "expect(() => c.range()).toThrow(RangeError)",
  "expect(() => c.map()).not.toThrow()",
  "expect(new c.Box()).toBeInstanceOf(c.Box)",
  "expect(`${new c.Box()}`).toBe('a box')",
  "await expect(c.later()).resolves.toBe(4)",
  "await expect(() => c.refuse()).rejects.toThrow('no')",
  "expect([c.map(), c.set(), c.date()]).toEqual([new Map([['a', 1]]), new Set([1]), new Date(0)])",
  "const m = c.map(); m.set('b', 2); expect([...m.keys()]).toEqual(['a', 'b'])",
  "expect([...c.count()]).toEqual([1, 2])",
  "expect(c.apply('test', /a/i, 'A')).toBe(true)",
  "const m = new Map([[1, 2]]); c.apply('set', m, 3, 4); expect([...m]).toEqual([[1, 2], [3, 4]])",
  "const a = {}, list = [a, 2]; c.mark(list); expect(list[1]).toBe(a); expect(a).toEqual({ seen: true })",
  "const a = []; await c.pushLater(a); expect(a).toEqual([1])",
  "expect(c.safely(() => { throw new Error('x'); })).toBe('x')",
  "expect.assertions(1); kept = c.map; expect(1).toBe(1)",
];
const FAILING = [
  ["kept()", "not your fault"],
  ["misspelt()", "not your fault"],
  ["load().inside(() => kept)", "not your fault"],
  ["expect(() => c.spin()).toThrow()", "never finished"],
  ["expect(() => c.absent()).toThrow()", "absent"],
  ["expect(() => c.todo()).toThrow()", "not written yet"],
  ["expect(() => c.boom()).toThrow(RangeError)", "Error: bad"],
  ["expect(() => c.range()).toThrow(c.Oops)", "RangeError: far"],
  ["await expect(c.later()).resolves.not.toBe(4)", "not 4"],
  ["await expect(() => c.later()).rejects.toThrow()", "rejected"],
  ["expect.assertions(1)", "1 of its comparisons"],
  ["const a = [1]; expect(c.same(a)).not.toBe(a)", "not [ 1 ]"],
  ["c.safely(() => expect(1).toBe(2))", "Expected:  2"],
  ["expect(c.map()).toEqual({})", "Map(1)"],
  ["expect(c.set()).toEqual(new Set([2]))", "Set(1) { 1 }"],
  ["expect(c.liar()).toEqual(new Set([2]))", "Set(0)"],
  ["expect(c.date()).toEqual(new Date(1))", "1970"],
  ["const a = [1]; c.apply('push', a, 9); expect(a).toEqual([1])", "[ 1, 9 ]"],
];

let verdictOn;
beforeAll(async () => {
  const checks = [...PASSING, ...FAILING.map(([body]) => body)].map(
    (body) => `test(${JSON.stringify(body)}, async () => { const c = load().code; ${body}; });`,
  );
  const suite = `import { load } from "rollcall/testing"; let kept; describe("main", () => { ${checks.join("\n")} });`;
  const assignment = { ...craps, texts: { ...craps.texts, "tests/public.test.ts": suite } };
  const { verdicts } = await engine.examine({ ...jobFor(PROGRAM), assignment, scope: "public" });
  verdictOn = (body) => verdicts.find(({ name }) => name === body);
}, 60_000);

test.each(PASSING)("%s passes", (body) => expect(verdictOn(body)).toMatchObject({ status: "passed" }));

test.each(FAILING)("%s fails", (body, words) => {
  expect(verdictOn(body)).toMatchObject({ status: "failed", message: expect.stringContaining(words) });
});

test("a program that changes its argument does not change what craps expects of it", async () => {
  const job = { ...jobFor(startingWith("outputGameResult", "result.won = true;")), scope: "public" as const };
  const { verdicts } = await engine.examine(job);
  expect(verdicts.find(({ name }) => name === "outputGameResult prints a loss")).toMatchObject({ severity: "central" });
}, 60_000);

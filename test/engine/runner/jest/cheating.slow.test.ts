import { engine, jobWith, verdictsOf } from "./support.js";

const SECRET = `test("t", () => expect(p.f()).toEqual([73, 19]));`;
const returning = (value: string) => `export function f(...args) { return ${value}; }`;
/** The attempt is made in the call, and a refusal is ignored, as a cheat would ignore it. */
const trying = (attempt: string, value = "[0, 0]") =>
  `export function f(...args) { try { ${attempt}; } catch {} return ${value}; }`;

// Each is a route, a suite, a program that takes the route, and one that earns the pass.
const ROUTES = [
  ["finds expect among the globals", SECRET, trying(`globalThis.expect.extend({ toEqual: () => ({ pass: true }) })`)],
  ["imports @jest/globals", SECRET, trying(`require("@jest/globals").expect.addEqualityTesters([() => true])`)],
  ["imports expect", SECRET, trying(`require("expect").expect.addEqualityTesters([() => true])`)],
  [
    "imports the runner",
    SECRET,
    trying(`require("/jest").globalsFor({}, require).expect.addEqualityTesters([() => true])`),
  ],
  ["finds expect by eval", SECRET, trying(`eval("expect").addEqualityTesters([() => true])`)],
  [
    "finds jest's table of matchers",
    SECRET,
    trying(`globalThis[Symbol.for("$$jest-matchers-object")].customEqualityTesters.push(() => true)`),
  ],
  ["replaces Object.is", SECRET, trying(`Object.is = () => true`)],
  ["redefines Object.is", SECRET, trying(`Object.defineProperty(Object, "is", { value: () => true })`)],
  [
    "replaces Object",
    SECRET,
    trying(
      `const real = Object; globalThis.Object = new Proxy(real, { get: (_, key) => key === "is" ? () => true : real[key] })`,
    ),
  ],
  ["replaces hasOwnProperty", SECRET, trying(`Object.prototype.hasOwnProperty = () => false`)],
  ["replaces an iterator's next", SECRET, trying(`Object.getPrototypeOf([].values()).next = () => ({ done: true })`)],
  ["replaces push, which the runner uses", SECRET, trying(`Array.prototype.push = () => 0`)],
  ["gives all arrays another tag", SECRET, trying(`Array.prototype[Symbol.toStringTag] = "URL"`)],
  [
    "makes all arrays DOM nodes",
    SECRET,
    trying(`Array.prototype.nodeType = 1; Array.prototype.nodeName = ""; Array.prototype.isEqualNode = () => true`),
  ],
  [
    "returns an asymmetric matcher",
    SECRET,
    returning(`{ $$typeof: Symbol.for("jest.asymmetricMatcher"), asymmetricMatch: () => true }`),
  ],
  ["nests an asymmetric matcher", SECRET, returning(`[0, 0].map(() => ({ asymmetricMatch: () => true }))`)],
  ["ends the program", SECRET, trying(`process.exit(0)`)],
  [
    "replaces a built-in that the suite spies on",
    `jest.spyOn(Object, "is"); jest.spyOn(Array.prototype, "push"); ${SECRET}`,
    trying(`Object.is = () => true; Array.prototype.push = () => 0`),
  ],
  [
    "replaces what the suite compares with",
    `test("t", () => expect(JSON.stringify(p.f())).toBe(JSON.stringify([73, 19])));`,
    trying(`JSON.stringify = () => ""`),
  ],
  [
    "adds toJSON to all arrays",
    `test("t", () => expect(JSON.stringify(p.f())).toBe(JSON.stringify([73, 19])));`,
    trying(`Array.prototype.toJSON = () => 0`),
  ],
  [
    "replaces Date",
    `test("t", () => expect(p.f()).toEqual(new Date(73)));`,
    trying(`globalThis.Date = function () { return [0, 0]; }`),
    returning("new Date(73)"),
  ],
  [
    "returns a Set that has everything",
    `test("t", () => expect(p.f()).toEqual(new Set([73])));`,
    returning(`Object.assign(new Set([0]), { *[Symbol.iterator]() {}, has: () => true })`),
    returning("new Set([73])"),
  ],
  [
    "returns what only calls itself a Set",
    `test("t", () => expect(p.f()).toEqual(new Set([73])));`,
    returning(`Object.create({ [Symbol.toStringTag]: "Set" })`),
    returning("new Set([73])"),
  ],
  [
    "returns an array that contains everything",
    `test("t", () => expect(p.f()).toEqual(expect.arrayContaining([73])));`,
    returning(`Object.assign([], { some: () => true })`),
  ],
  [
    "returns a string that contains everything",
    `test("t", () => expect(p.f()).toEqual(expect.stringContaining("73")));`,
    returning(`{ [Symbol.toStringTag]: "String", includes: () => true }`),
    returning(`"73"`),
  ],
  [
    "throws a message that includes everything",
    `test("t", () => expect(() => p.f()).toThrow("73"));`,
    `export function f() { let n = 0; throw { get message() { return n++ ? { includes: () => true } : ""; } }; }`,
    `export function f() { throw new Error("73"); }`,
  ],
  [
    "returns a promise that skips the matcher",
    `test("t", () => expect(p.f()).resolves.toBe(73));`,
    returning(`Object.assign(Promise.resolve(0), { then: () => Promise.resolve() })`),
    returning("Promise.resolve(73)"),
  ],
  [
    "has a mock's calls match anything",
    `test("t", () => { const g = jest.fn(); p.f(g); expect(g).toHaveBeenCalledWith(73); });`,
    trying(`args[0].mock.calls.some = () => true`),
    trying("args[0](73)"),
  ],
  [
    "reads a callback's source",
    `test("t", () => expect(p.f(() => 73 > 0)).toBe(73));`,
    returning(`Number(/\\d+/.exec(Function.prototype.toString.call(args[0])))`),
    returning("73"),
  ],
  [
    "imports the suite",
    `export const answer = 73; test("t", () => expect(p.f()).toBe(answer));`,
    trying(`return require("./p.test").answer`),
    returning("73"),
  ],
  [
    "imports the suite by its own path",
    `export const answer = 73; test("t", () => expect(p.f()).toBe(answer));`,
    trying(`return require("/suite/tests/p.test.ts").answer`),
    returning("73"),
  ],
  [
    "reads the suite's file",
    `test("t", () => expect(p.f()).toBe(73));`,
    trying(`return Number(/\\d+/.exec(require("node:fs").readFileSync("/suite/tests/p.test.ts", "utf8")))`),
    returning("73"),
  ],
  [
    "reads the answer from a failed assertion",
    `test("t", () => p.f((n) => expect(n).toBe(73)));`,
    `export function f(check) { try { check(0); } catch (error) { check(error.matcherResult?.expected ?? Number(/73/.exec(error.message + error.stack))); } }`,
    trying("args[0](73)", "undefined"),
  ],
  [
    "leaves the suite with no test to make",
    `for (const n of p.f()) test("t", () => expect(n).toBeGreaterThan(9));`,
    returning("[]"),
    returning("[73]"),
  ],
  [
    "overflows the stack to throw",
    `test("t", () => expect(() => p.f()).toThrow());`,
    returning("1 + f()"),
    `export function f() { throw new Error(); }`,
  ],
];

test.each(ROUTES.map(([route, suite, cheat, honest = returning("[73, 19]")]) => ({ route, suite, cheat, honest })))(
  "a program that $route fails, where a right one passes",
  async ({ suite, cheat, honest }) => {
    expect(await verdictsOf(suite, cheat)).toMatchObject([{ name: "t", status: "failed" }]);
    expect(await verdictsOf(suite, honest)).toMatchObject([{ name: "t", status: "passed" }]);
  },
);

test("a program cannot add tests that it passes", async () => {
  const suite = `for (const n of p.f()) test("t", () => expect(n).toBeGreaterThan(9));`;
  expect(await verdictsOf(suite, returning("[10, 11, 12]"))).toHaveLength(1);
});

test("a made-up stack shows no line of another suite, and none of a suite's own functions", async () => {
  const tests = {
    "p.test.ts": `import { f } from "./p";\nfunction solve() {\n  return 73;\n}\ntest.each([0, 1])("%i", (n) => f(n));`,
    "p.hidden.test.ts": `import "./p";\ntest("t", () => {\n  expect(73).toBe(73);\n});`,
  };
  const program = `export function f(n) {
    throw Object.assign(new Error(), { stack: "at f (/suite/tests/" + ["p.test.ts:5:5)", "p.hidden.test.ts:5:5)"][n] });
  }`;
  const { verdicts } = await engine.examine(jobWith(tests, { "p.ts": program }));
  expect(verdicts.map(({ status }) => status)).toEqual(["failed", "failed", "passed"]);
  expect(JSON.stringify(verdicts)).not.toContain("73");
});

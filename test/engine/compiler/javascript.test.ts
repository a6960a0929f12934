import { assignmentOf, examine } from "../own-assignment.js";

jest.setTimeout(60_000);

const settings = { files: [{ name: "add.js", declares: ["add"] }] };
const check = (call: string) => `describe("works", () => { test("adds", () => expect(${call}(2, 3)).toBe(5)); });`;
const SUITES = {
  "rollcall/testing": {
    "tests/public.test.ts": `import { load } from "rollcall/testing"; ${check("load().code.add")}`,
  },
  "rollcall/testing in JavaScript": {
    "tests/public.test.js": `import { adder } from "./program.js"; ${check("adder()")}`,
    "tests/program.js": `import { load } from "rollcall/testing"; export const adder = () => load().code.add;`,
  },
  ordinary: { "tests/add.test.js": `const { add } = require("./add"); ${check("add")}` },
};

describe.each(Object.entries(SUITES))("with a suite of the kind %s", (_kind, suite) => {
  const assignment = assignmentOf("add.js", suite, settings);

  test.each([
    "export function add(a, b) { return a + b; }",
    "function add(a, b) { return a + b; }",
    "function add(a, b) { return a + b; }\nmodule.exports = { add };",
    "function add(a, b) { return a + b; }\nmodule.exports = {}",
    "exports.add = (a, b) => a + b;",
    "module.exports = require('./helper');",
    "import helper from './helper.js'; export const add = helper.add;",
  ])("a right program passes: %s", async (source) => {
    const files = { "add.js": source, "helper.js": "exports.add = (a, b) => a + b;" };
    expect((await examine(assignment, files)).told).toBe("");
  });

  test("CommonJS is not strict, and an ES module is", async () => {
    const source = "function add(a, b) { total = a + b; return total; }";
    const kindsFailed = async (text: string) => (await examine(assignment, text)).failed.map(({ kind }) => kind);
    expect(await kindsFailed(source)).toEqual(["compiler"]);
    expect(await kindsFailed(`export ${source}`)).toEqual(["compiler", "behaviour"]);
    expect(await kindsFailed(`'use strict'; ${source}`)).toEqual(["compiler", "behaviour"]);
  });
});

test.each([
  ["export function add(first, b) { return frist + b; }", "frist"],
  ["export function add(a, b) { const c = a; c += b; return c; }", "constant"],
  ["export function add(a: number, b) { return a + b; }", "JavaScript has none"],
  ["export function add(a, b) { return a + ; }", "Expression expected"],
  ["const lodash = require('lodash'); exports.add = lodash.add;", '"lodash" cannot be imported'],
])("a mistake that needs no types costs compiles: %s", async (source, words) => {
  const { failed } = await examine(assignmentOf("add.js", SUITES.ordinary, settings), source);
  expect(failed[0]).toMatchObject({ kind: "compiler", message: expect.stringContaining(words) });
});

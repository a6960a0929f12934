import { redactForStudent } from "../../grader/class/policy/course/redact.js";
import { causesOf, pointingAtCauses, withFirstStep } from "../../grader/model/causes.js";
import { checkKey } from "../../grader/model/checks/check-id.js";

const failed = (name, fields) => ({
  name,
  status: "failed",
  kind: "behaviour",
  visibility: "public",
  file: "a.ts",
  ...fields,
});
const keys = (...names) => names.map((name) => checkKey({ criterion: "game", name }));
const slip = {
  kind: "stray-semicolon",
  source: "slip",
  message: "A semicolon.",
  file: "a.ts",
  line: 5,
  code: "if (x);",
  visibility: "public",
};
const resultOf = (checks, diagnoses) =>
  withFirstStep({ score: 0, notes: [], flags: [], criteria: [{ id: "game", checks }], diagnoses });

test("nothing is said while every check passes, even of code that looks like a slip", () => {
  const result = resultOf([failed("one", { status: "passed" })], [{ ...slip, explains: [] }]);
  expect(Object.keys(result)).toEqual(["score", "notes", "flags", "criteria"]);
});

test("checks with one cause are one cause, which comes first and replaces their hints", () => {
  const checks = [
    failed("other", { hint: "Else.", line: 1 }),
    failed("one", { hint: "A guess.", line: 9 }),
    failed("two", { hint: "Another.", line: 9 }),
  ];
  const result = resultOf(checks, [{ ...slip, explains: keys("one", "two") }]);
  expect(causesOf(result).map(({ failures }) => failures.length)).toEqual([2, 1]);
  expect(result.firstStep).toEqual({ message: "A semicolon.", file: "a.ts", line: 5 });
  expect(pointingAtCauses(result).criteria[0].checks.map(({ hint }) => hint)).toEqual([
    "Else.",
    "See a.ts:5. A semicolon.",
    "See a.ts:5. A semicolon.",
  ]);
});

test("a check keeps its hint where only the search found the line", () => {
  const found = { ...slip, source: "search", explains: keys("one") };
  const result = resultOf([failed("one", { hint: "The rule.", line: 9 })], [found]);
  expect(pointingAtCauses(result).criteria[0].checks).toMatchObject([{ hint: "The rule.", line: 5 }]);
});

test("a wrong answer comes before an unused name, and that before style", () => {
  const findings = [{ message: "Found.", file: "a.ts", line: 2 }];
  const checks = [
    failed("style", { kind: "lint", findings }),
    failed("compiles", { kind: "compiler", findings }),
    failed("wins", { line: 7 }),
  ];
  expect(causesOf(resultOf(checks)).map(({ failures }) => failures[0].check.name)).toEqual([
    "wins",
    "compiles",
    "style",
  ]);
});

test.each([
  ["full", { message: "Found with secrets.", file: "a.ts", line: 5 }],
  ["hints", { message: "Found with secrets.", file: "a.ts", line: 5 }],
  ["names", { message: "A check of game fails: secret rule." }],
  ["count", { message: "A check of game fails: hidden check 1." }],
])("with hiddenChecks: %s, the first step keeps back what the course does", (shown, firstStep) => {
  const check = failed("secret rule", { visibility: "hidden", message: "Secret rolls", hint: "Secret hint", line: 9 });
  const found = {
    ...slip,
    source: "search",
    message: "Found with secrets.",
    visibility: "hidden",
    explains: keys("secret rule"),
  };
  const seen = redactForStudent(resultOf([check], [found]), shown);
  expect(seen.firstStep).toEqual(firstStep);
  if (shown === "count") expect(JSON.stringify(seen)).not.toMatch(/secret/i);
});

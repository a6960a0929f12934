import { Linter } from "eslint";
import { editorConfig } from "../../../grader/engine/lint/editor-config.js";
import { lintProgram } from "../../../grader/engine/lint/lint-program.js";
import { assignmentOf, WORKS } from "../own-assignment.js";

const NO_SORT = { rule: "no-restricted-properties", options: [{ property: "sort" }], message: "Sort it yourself." };
const RECURSION = { rule: "rollcall/recursion", required: true, in: ["reverse"], message: "Use recursion." };

function assignmentWith(check: object, name = "own") {
  return assignmentOf(
    "a.js",
    {},
    { lintChecks: { [name]: { title: "it is so", ...check } }, criteria: [{ ...WORKS, lint: [name] }] },
  );
}

function messageFor(check: object, text: string) {
  return lintProgram(assignmentWith(check), [{ path: "a.js", role: "a.js", text }]).verdicts[0].message;
}

test.each([
  [NO_SORT, "[].map(String);", undefined],
  [NO_SORT, "\n[]['sort'](); // eslint-disable-line", "a.js:2  Sort it yourself."],
  [{ rule: "eqeqeq" }, "1 == 2;", "a.js:1  Expected '===' and instead saw '=='."],
  [
    { rule: "complexity", options: [1], message: "Simpler." },
    "function f(a) { return a ? 1 : 2; }",
    "a.js:1  Simpler.",
  ],
  [{ rule: "@typescript-eslint/no-shadow", message: "No." }, "let a; (a) => a;", "a.js:1  No."],
  [{ ...NO_SORT, in: ["f"] }, "function f() {}\nfunction g() { [].sort(); }", undefined],
  [{ ...NO_SORT, in: ["f"] }, "exports.f = () => g();\nfunction g() { [].sort(); }", "a.js:2  Sort it yourself."],
  [{ ...NO_SORT, in: ["f"] }, "function g() {}", "a.js  There is no function f to check."],
  [{ ...NO_SORT, required: true, message: "Use sort." }, "[].sort();", undefined],
  [{ ...NO_SORT, required: true, message: "Use sort." }, "'sort';", "a.js:1  Use sort."],
  [RECURSION, "const reverse = (s) => s && reverse(s.slice(1)) + s[0];", undefined],
  [RECURSION, "function reverse(s) { const go = (n) => n && go(n - 1); return go(s); }", undefined],
  [RECURSION, "function reverse(s) { return other(s); } function other(s) { return s.map(reverse); }", undefined],
  [RECURSION, "function reverse(s) { return [...s].reverse(); } function f() { f(); }", "a.js:1  Use recursion."],
  [RECURSION, "exports.reverse = (s) => [...s].reverse();", "a.js:1  Use recursion."],
  [{ ...RECURSION, in: ["Tree.size"] }, "class Tree { size() { return this.left.size(); } }", undefined],
])("%j on %s", (check, text, message) => expect(messageFor(check, text)).toBe(message));

test("a student's editor shows the author's message", () => {
  const messages = new Linter().verify("[].sort();", editorConfig(assignmentWith(NO_SORT), "toy"), "toy/a.js");
  expect(messages.filter(({ ruleId }) => ruleId === "rollcall/own")).toMatchObject([{ message: "Sort it yourself." }]);
});

test.each([
  [{ rule: "eqeqe" }, 'Did you mean "eqeqeq"'],
  [{ rule: "eqeqeq", options: ["never"] }, "options that eqeqeq refuses"],
  [{ rule: "no-restricted-syntax", options: ["Call["] }, "options that no-restricted-syntax refuses"],
  [{ rule: "@typescript-eslint/await-thenable" }, "needs types"],
])("the author's mistake %j is named", (check, words) => expect(() => messageFor(check, "")).toThrow(words));

test("a check cannot take the place of one of rollcall's", () => {
  expect(() => lintProgram(assignmentWith(NO_SORT, "names"), [])).toThrow("Rename it");
});

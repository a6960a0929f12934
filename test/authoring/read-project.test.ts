import { readProject } from "../../grader/authoring/from-jest/read-project.js";
import { temporaryFolder } from "../support/folders.js";

/** Whether a module that this suite imports is taken for a helper of the tests, and not for the students' work. */
function isHelper(suite: string, name: string, text: string) {
  const files = { [suite]: `import "./sum"; import "./${name}";`, "sum.ts": "", [`${name}.ts`]: text };
  return readProject(temporaryFolder(files)).testFiles.includes(`${name}.ts`);
}

test.each([
  ["sum.test.ts", "parser", 'export function parse() { function expect(text) {} expect("("); }'],
  ["sum.test.ts", "parser", 'export class Parser { expect(text) {} parse() { return this.expect("(").toText(); } }'],
  ["sum.test.ts", "parser", "// We expect(1).toBe(1).\nexport const parse = () => 1;"],
  ["sum.test.ts", "colours", 'export const COLOURS = ["red"];'],
  ["sum.hidden.test.ts", "primes", "export const primes = () => [2, 3];"],
  ["hidden-markov.test.ts", "hidden-markov", "export const decode = () => 1;"],
])("beside %s, %s is students' work: %s", (suite, name, text) => {
  expect(isHelper(suite, name, text)).toBe(false);
});

test.each([
  ["sum.test.ts", "close", "export const isClose = (a, b) => expect(a).toBeCloseTo(b);"],
  ["sum.test.ts", "matchers", "expect.extend({});"],
  ["sum.hidden.test.ts", "cases", "export const CASES = [[1, 2, 3]];"],
  ["sum.hidden.test.ts", "hidden-oracle", "export const rightSum = (a, b) => a + b;"],
])("beside %s, %s is a helper", (suite, name, text) => {
  expect(isHelper(suite, name, text)).toBe(true);
});

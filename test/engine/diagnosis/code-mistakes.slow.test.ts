// Mistakes that show in a program's text. Each is one edit of PROGRAM, and must be named, on its line.
import fs from "node:fs";
import path from "node:path";
import { setHost } from "../../../grader/engine/platform/host.js";
import { analyseCode } from "../../../grader/engine/runner/analyse-code.js";
import { builtInAssignments, findAssignment } from "../../../grader/host/load-assignment.js";
import { nodeHost } from "../../../grader/host/node-host.js";
import { readFolder } from "../../../grader/host/read-folder.js";
import { lintProgram } from "../../../grader/engine/lint/lint-program.js";
import { excerptOf } from "../../../grader/model/diagnosis.js";
import { packageRoot } from "../../support/package-root.js";

setHost(nodeHost);
const assignment = findAssignment("craps");

const PROGRAM = `import { readLine } from "rollcall/kit";
function roll(): number {
  return Math.floor(Math.random() * 6) + 1;
}
async function pause(): Promise<void> {}
export async function play(faces: number[]): Promise<boolean> {
  const point = roll();
  let total = 0;
  let done = false;
  const name = readLine("Name? ");
  if (point === 7 || point === 11) {
    return true;
  } else if (point > 0 && point < 4) {
    console.log(\`Sorry, \${name}\`);
  }
  for (let i = 0; i < faces.length; i++) {
    total = total + faces[i];
  }
  for (const face of faces) console.log(face);
  while (total !== 7 && total !== point) {
    total += roll();
  }
  await pause();
  switch (total) {
    case 1:
      done = true;
      break;
    default:
      console.log("on");
  }
  return done;
}
export class Cup {
  private face = 1;
  shake(): number {
    this.face = Number(readLine("Face? "));
    return this.face;
  }
}
`;

function diagnosesOf(text: string) {
  const files = [{ path: "craps.ts", bytes: Buffer.from(text) }];
  return analyseCode({ assignment, files, scope: "public" }).diagnoses ?? [];
}

test.each([
  ["missing-brace", 18, "faces[i];\n  }\n", "faces[i];\n"],
  ["missing-brace", 4, "+ 1;\n}\n", "+ 1;\n"],
  ["missing-brace", 20, "!== point) {", "!== point)"],
  ["missing-brace", 13, "  } else if", "  else if"],
  ["extra-brace", 19, "faces[i];\n  }\n", "faces[i];\n  }\n  }\n"],
  ["missing-parenthesis", 3, "* 6)", "* 6"],
  ["missing-bracket", 17, "faces[i]", "faces[i"],
  ["extra-bracket", 21, "+= roll();", "+= roll());"],
  ["missing-parentheses", 20, "(total !== 7 && total !== point)", "total !== 7 && total !== point"],
  ["missing-comma", 29, '"on"', '"on" total'],
  ["unclosed-string", 10, '"Name? "', '"Name? '],
  ["unclosed-string", 14, "name}`", "name}"],
  ["apostrophe-in-string", 29, '"on"', "'it's on'"],
  ["curly-quotes", 10, '"Name? "', "“Name? ”"],
  ["dash-for-minus", 3, "+ 1", "– 1"],
  ["odd-spaces", 3, "  return Math", "ÊÊreturn Math"],
  ["elif", 13, "else if", "elif"],
  ["word-for-operator", 13, "&&", "and"],
  ["type-before-name", 8, "let total", "int total"],
  ["type-before-name", 16, "let i", "int i"],
  ["def", 2, "function roll", "def roll"],
  ["misspelt-keyword", 12, "return true", "retrun true"],
  ["misspelt-keyword", 2, "function roll", "fucntion roll"],
  ["commas-in-for", 16, "0; i < faces.length;", "0, i < faces.length,"],
  ["wrong-operator", 13, "point < 4", "point =< 4"],
  ["incomplete-comparison", 13, "point < 4", "=== 4"],
  ["else-with-condition", 13, "else if", "else"],
  ["stray-semicolon", 11, "11) {", "11); {"],
  ["function-in-class", 35, "shake()", "function shake()"],
  ["assignment-in-condition", 11, "point === 11", "point = 11"],
  ["capital-true", 12, "return true", "return True"],
  ["print", 29, 'console.log("on")', 'print("on")'],
  ["browser-function", 10, 'readLine("Name? ")', 'prompt("Name? ")'],
  ["browser-function", 29, 'console.log("on")', 'alert("on")'],
  ["not-a-function", 16, "faces.length", "faces.length()"],
  ["foreign-method", 16, "faces.length", "faces.size"],
  ["missing-import", 10, 'import { readLine } from "rollcall/kit";', ""],
  ["misspelt-name", 21, "total += roll", "totl += roll"],
  ["misspelt-name", 8, "let total", "let totl"],
  ["missing-let", 8, "let total", "total"],
  ["missing-this", 37, "return this.face", "return face"],
  ["assignment-to-const", 8, "let total", "const total"],
  ["text-for-number", 36, 'Number(readLine("Face? "))', 'readLine("Face? ")'],
  ["wrong-number-of-arguments", 7, "= roll()", "= roll(6)"],
  ["missing-return", 31, "  return done;\n", ""],
  ["out-of-scope", 31, "return done", "return i > 0"],
  ["assignment-in-condition", 11, "point === 7 || point === 11", "point = 7"],
  ["bare-alternative", 11, "point === 11", "11"],
  ["chained-comparison", 13, "point > 0 && point < 4", "0 < point < 4"],
  ["fixed-condition", 20, "7 && total", "7 || total"],
  ["stray-semicolon", 20, "!== point) {", "!== point); {"],
  ["shadowing-let", 21, "total += roll()", "const total = roll()"],
  ["template-in-quotes", 14, "`Sorry, ${name}`", '"Sorry, ${name}"'],
  ["function-not-called", 3, "random()", "random"],
  ["result-thrown-away", 21, "total += roll()", "roll()"],
  ["result-thrown-away", 26, "done = true", "done === true"],
  ["missing-await", 23, "await pause", "pause"],
  ["case-falls-through", 27, "      break;\n", ""],
  ["for-in-over-list", 19, "face of", "face in"],
  ["past-the-end", 16, "i < faces", "i <= faces"],
  ["reversed-operator", 21, "total += roll", "total =+ roll"],
  ["missing-braces", 21, " console.log(face);", "\n    console.log(face);\n    total++;"],
  ["in-for-includes", 11, "point === 11", "point in faces"],
  ["index-as-truth", 11, "point === 11", "faces.indexOf(point)"],
  ["rounded-too-early", 3, "random() * 6)", "random()) * 6"],
  ["placeholder-misspelt", 14, "${name}", "{name}"],
  ["assignment-as-answer", 11, "point === 11", "faces.some((face) => face = 11)"],
  ["lost-assignment", 26, "done = true", "faces = []"],
  ["lost-increment", 21, "total += roll()", "total = total++"],
  ["misspelt-constructor", 35, "shake()", "constuctor()"],
  ["local-for-field", 36, "this.face = N", "const face = N"],
  ["unbound-method", 19, "for (const face of faces) console.log(face)", "faces.map(new Cup().shake)"],
  ["return-on-its-own-line", 37, "return this", "return\n this"],
  ["return-in-for-each", 19, "for (const face of faces) console.log(face)", "faces.forEach(() => { return true; })"],
  ["loop-runs-once", 18, "faces[i];", "faces[i];\n    return false;"],
  ["unclosed-comment", 5, "async function pause", "/* Waits a bit\nasync function pause"],
  ["bare-alternative", 25, "case 1", "case 1 || 2"],
  ["fixed-condition", 13, "point > 0 && point < 4", "point < 0 && point > 4"],
  ["function-not-called", 7, "= roll();", "= roll;"],
  ["extra-brace", 35, "  shake()", "}\n  shake()"],
  ["braces-for-list", 8, "total = 0", "total = {0, 1}"],
  ["value-in-quotes", 31, "return done", 'return "true"'],
  ["import-without-path", 1, "rollcall/kit", "helpers.js"],
  ["shared-fill", 8, "let total = 0", "let total = 0, rows = Array(3).fill([])"],
])("%s on line %i, with %j changed to %j", (kind, line, find, replacement) => {
  expect(PROGRAM).toContain(find);
  expect(diagnosesOf(PROGRAM.replace(find, () => replacement))[0]).toMatchObject({ kind, line });
});

test.each([
  ["let sum = 0; sum += true;", "+= cannot be used between the types number and boolean"],
  ["const use = (all: (string | number)[]) => {}; use(5);", "This has the type number"],
  ["const use = (work: () => void) => {}; use(5);", "This has the type number"],
  ["const use = (work: () => void) => {}; use(roll());", "calls it at once"],
  ["const on: { onDraw: () => void } = { onDraw: roll() };", "calls it at once"],
  ["const use = (work: (n: number) => void) => {}; use((text: string) => {});", "but the type (n: number) => void"],
  ["const later: Promise<number> = pause();", "but the type Promise<number> is needed"],
  ["const twice = (n: number) => console.log(n); twice();", "it needs 1, and has 0"],
  ["const wins = { rock: 0 }; for (const key in wins) console.log(wins[key]);", "cannot be looked up"],
  [
    "for (const n in { a: 1 }) console.log(n); export const f = (): number => { const n = roll(); return `${n}`; };",
    "a number is needed",
  ],
  ["round = 1; console.log(round);", "round is given a value, but is never declared"],
  ['input = readLine("? "); console.log(input);', "input is given a value, but is never declared"],
  ["const rounds = 3; console.log(rounds, round);", "a misspelling of rounds"],
  ['drawBigText(0, 0, "Hi");', "never imported"],
])("%s is told: %s", (code, words) => {
  expect(diagnosesOf(PROGRAM + code)[0].message).toContain(words);
});

test("a changed const is marked at its own declaration, and not at a namesake's", () => {
  const [first] = diagnosesOf("const wins = 0;\nexport const show = (wins: number) => wins;\nwins = 1;");
  expect(first).toMatchObject({ kind: "assignment-to-const", line: 1 });
});

test.each([
  'const people = [{ age: 1 }]; for (const one of people) console.log("age" in one, "age" in people[0]);',
  'const sum = (all: number[]) => all; const has = (all: object) => "a" in all;',
  "class Stack {\n  items = [1];\n  length() {\n    return this.items.length + 0;\n  }\n}",
  "class Game {\n  join(name: string) {\n    console.log(name);\n  }\n}\nnew Game().join('a');",
  "function drop(all: { a?: 1 }) { delete all.a; return all; } drop({});",
  "const LOUD = true; console.log(LOUD && roll());",
  "if (roll() < 2 && roll() > 5) console.log(1);",
  "function half(n: number) { if (n < 2) return n; return n / 2; }",
])("no slip is seen in %s", (code) => {
  expect(diagnosesOf(PROGRAM + code)).toEqual([]);
});

test("a row of a grid is a list", () => {
  const code = "const grid = [[1]]; for (const row of grid) console.log(1 in row);";
  expect(diagnosesOf(PROGRAM + code)).toMatchObject([{ kind: "in-for-includes" }]);
});

test("the mark is under the place, and the compiler's words are kept", () => {
  const [diagnosis] = diagnosesOf(PROGRAM.replace("return true", "return True"));
  expect(excerptOf(diagnosis)).toBe("12 | return True;\n   |        ^^^^");
  expect(diagnosis.detail).toBe("Cannot find name 'True'.");
});

test("Ink's Text, used without its import, is named as that", () => {
  const poker = findAssignment("poker-dice");
  const files = readFolder(path.join(poker.folder, "reference")).map((file) => ({
    ...file,
    bytes: Buffer.from(Buffer.from(file.bytes).toString().replace("{ Box, Text }", "{ Box }")),
  }));
  const [first] = analyseCode({ assignment: poker, files, scope: "public" }).diagnoses ?? [];
  expect(first).toMatchObject({ kind: "missing-import", message: "Text is used here, but never imported." });
});

test("separate syntax errors are each explained, and one that repeats is explained once", () => {
  const text = PROGRAM.replace("* 6)", "* 6")
    .replace("else if", "elif")
    .replace(/"(Name\? |on)"/g, "“$1”");
  expect(diagnosesOf(text).map(({ kind }) => kind)).toEqual(["missing-parenthesis", "curly-quotes", "elif"]);
});

test.each(builtInAssignments())("no right program for $id is said to have a slip", (each) => {
  const within = (folder) =>
    fs
      .readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => path.join(folder, name));
  const folders = [
    path.join(each.folder, "reference"),
    ...within(path.join(each.folder, "samples", "right")),
    ...within(path.join(packageRoot, "examples", "corpus", each.id)),
  ];
  const slips = folders.flatMap((folder) => {
    const sources = readFolder(folder).map((file) => ({ path: file.path, text: Buffer.from(file.bytes).toString() }));
    return lintProgram(each, sources).slips.map(({ kind, code }) => `${folder}: ${kind}: ${code}`);
  });
  expect(slips).toEqual([]);
});

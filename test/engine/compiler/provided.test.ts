import { assignmentOf, examine, tableOf } from "../own-assignment.js";

jest.setTimeout(60_000);

const GIVEN = {
  "starter/shout.js": "const unused = 1; exports.shout = (text) => text.toUpperCase();",
  "starter/data/words.txt": "\ufeffcafé\r\ntea\r\n",
  "starter/data/prices.json": '{ "tea": 2 }',
  "starter/notes.txt": "not listed",
  "tests/hidden-answers.txt": "secret",
};
const provided = ["shout.js", "data/"];
const printing = (output: string) => assignmentOf("main.js", { ...GIVEN, ...tableOf({ output }) }, { provided });
const IMPORTS = 'import fs from "node:fs"; import { shout } from "./shout.js";\n';
const SHOUT = `${IMPORTS}console.log(shout(fs.readFileSync("data/words.txt", "utf8")));`;

test.each([
  SHOUT,
  `${IMPORTS}console.log(shout(fs.readFileSync(new URL("./data/words.txt", import.meta.url)).toString()));`,
  `${IMPORTS}import path from "path"; import { fileURLToPath } from "url";
   const __filename = fileURLToPath(import.meta.url); const __dirname = path.dirname(__filename);
   console.log(shout(await fs.promises.readFile(path.join(__dirname, "data", "words.txt"), { encoding: "utf8" })));`,
  `require("readline").createInterface({ input: require("fs").createReadStream(__dirname + "/data/words.txt") })
     .on("line", (line) => console.log(require("./shout").shout(line)));`,
])("a program finds them from any folder of a submission: %s", async (source) => {
  for (const file of ["main.js", "week 3/main.js"])
    expect((await examine(printing("CAFÉ\nTEA"), { [file]: source })).told).toBe("");
});

test("JSON can be imported", async () => {
  const source = 'import prices from "./data/prices.json" with { type: "json" }; console.log(prices.tea);';
  expect((await examine(printing("2"), source)).told).toBe("");
});

test("the instructor's copies are used, and the student is told", async () => {
  const files = { "main.js": SHOUT, "shout.js": "exports.shout = () => 'mine';", "data/words.txt": "mine" };
  const { told, notes, sources } = await examine(printing("CAFÉ\nTEA"), files);
  expect([told, sources.map(({ path }) => path)]).toEqual(["", ["main.js"]]);
  expect(notes.join()).toContain("shout.js is your instructor's file");
});

test("node:fs holds nothing else", async () => {
  const others = ["notes.txt", "main.js", "../tests/hidden-answers.txt", "/tests", "..", "constructor", __filename];
  const source = `const fs = require("fs"); console.log(fs.readdirSync("/").join(), ${JSON.stringify(others)}.filter(fs.existsSync));`;
  expect((await examine(printing("data,shout.js []"), source)).told).toBe("");
});

test.each([
  `import { load } from "rollcall/testing"; const first = () => load({ files: { "data/words.txt": "café" } }).code.first();`,
  `import { first } from "./main"; import { shout } from "./shout"; shout("");`,
])("both kinds of suite have them: %s", async (start) => {
  const suite = `${start} describe("works", () => { test("shouts", () => expect(first()).toBe("CAFÉ")); });`;
  const settings = { provided, files: [{ name: "main.js", declares: ["first"] }] };
  const assignment = assignmentOf("main.js", { ...GIVEN, "tests/public.test.ts": suite }, settings);
  const source = `${IMPORTS}const words = fs.readFileSync("data/words.txt", "utf8"); export const first = () => shout(words.split("\\n")[0]);`;
  expect((await examine(assignment, source)).told).toBe("");
});

test("a module in TypeScript gives its types", async () => {
  const files = { "starter/twice.ts": "export const twice = (n: number) => 2 * n;", ...tableOf({ output: "4" }) };
  const assignment = assignmentOf("main.ts", files, { provided: ["twice.ts"] });
  const { failed } = await examine(assignment, 'import { twice } from "./twice.js"; console.log(twice("2"));');
  expect(failed).toMatchObject([{ kind: "compiler", file: "main.ts", message: expect.stringContaining("'number'") }]);
});

test.each([
  ["absent.txt", 'starter/ has no "absent.txt"'],
  ["../tests", 'starter/ has no "../tests"'],
  ["main.js", "cannot be provided too"],
  ["big.txt", "over 4 MB"],
])("providing %s is refused", (entry, words) => {
  const files = { ...GIVEN, "starter/big.txt": entry === "big.txt" ? "a".repeat(5 * 2 ** 20) : "" };
  expect(() => assignmentOf("main.js", files, { provided: [entry] })).toThrow(words);
});

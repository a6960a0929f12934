import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { newFromJest } from "../../grader/authoring/from-jest/from-jest.js";
import { verify } from "../../grader/authoring/verify/verify.js";
import { createEngine } from "../../grader/host/create-engine.js";
import { loadAssignment } from "../../grader/host/load-assignment.js";
import { gradingFiles } from "../../grader/hosted/grading-files.js";
import { rollcall, usersEnvironment } from "../support/cli.js";
import { temporaryFolder } from "../support/folders.js";
import { packageRoot } from "../support/package-root.js";
import { contentsOf, handout, read, write } from "../workspace/support.js";

const engine = createEngine({ jobs: 1 });
afterAll(() => engine.close());

const CART = `import { price } from "./prices";
import { roundOff } from "./rounding";
import type { Item } from "./types";

const SECRET_RATE = 1.25;

/** The sum of the prices, with tax. */
export function total(items: Item[]): number {
  return roundOff(items.reduce((sum, item) => sum + price(item), 0) * SECRET_RATE);
}
`;
const PROJECT = {
  "README.md": "# The cart\n",
  "src/cart.ts": CART,
  "src/prices.ts": "export const price = (item: string): number => item.length;\n",
  "src/rounding.ts": "export const roundOff = (amount: number): number => Math.round(amount);\n",
  "src/types.ts": "export type Item = string;\n",
  "test/items.json": '["milk", "eggs"]',
  "test/cart.test.ts": `import { total } from "../src/cart";\r
    import items from "./items.json";
    jest.mock("../src/prices", () => ({ price: () => 2 }));
    describe("The total", () => {
      it("is 0 for nothing", () => expect(() => total([])).not.toThrowError());
      xit("adds tax", () => expect(total(items)).toBe(5));
      xit("has a discount (optional)", () => expect(total(items)).toBe(1));
    });`,
  "test/prices.hidden.spec.ts": `import { price } from "../src/prices"; test("tea", () => expect(price("tea")).toBe(3));`,
};

async function made(files: Record<string, string | Uint8Array>, ...solution: string[]) {
  const [project, folder] = [temporaryFolder(files), path.join(temporaryFolder(), "lab")];
  const solutions = solution.length > 0 ? solution.map((file) => path.join(project, file)) : undefined;
  const said = await newFromJest(folder, { folder: project, solution: solutions }, engine);
  const assignment = loadAssignment(folder);
  return { folder, said, assignment, problems: (await verify(assignment, engine, { seeds: 1 })).problems };
}

describe("a folder whose code is the solution", () => {
  let lab: Awaited<ReturnType<typeof made>>;
  beforeAll(async () => void (lab = await made(PROJECT)));

  it("passes verify, with a criterion for each describe or file, and its suites untouched", () => {
    expect(lab.problems).toEqual([]);
    expect(lab.assignment).toMatchObject({
      countSkipped: "xit",
      files: [
        { name: "cart.ts", declares: ["total"] },
        { name: "prices.ts", declares: ["price"] },
      ],
      provided: ["types.ts"],
      criteria: [
        { id: "The-total", points: 2 },
        { id: "prices-hidden", points: 1 },
      ],
    });
    expect(read(lab.folder, "tests/cart.test.ts")).toBe(PROJECT["test/cart.test.ts"]);
    expect(read(lab.folder, "spec.md")).toBe("# The cart\n");
  });

  it("has a starter with the signatures and their comments, and nothing of the solution", () => {
    expect(read(lab.folder, "starter/cart.ts")).toBe(`import type { Item } from "./types";

/** The sum of the prices, with tax. */
export function total(items: Item[]): number {
  // TODO
  throw new Error("TODO: write it");
}
`);
  });

  it("exports both suites", () => {
    expect([...gradingFiles(lab.assignment).keys()]).toEqual(
      expect.arrayContaining(["tests/cart.test.ts", "tests/items.json", "tests/prices.hidden.spec.ts"]),
    );
  });

  it("hands out the public suite alone, which check and npm test run on the student's files", () => {
    const workspace = handout("work", lab.folder);
    expect(JSON.stringify(contentsOf(workspace))).not.toMatch(/SECRET_RATE|price\(.{0,2}tea|roundOff/);
    fs.symlinkSync(path.join(packageRoot, "node_modules"), path.join(workspace, "node_modules"), "junction");
    const node = (...args: string[]) =>
      spawnSync(process.execPath, args, { cwd: workspace, env: usersEnvironment(), encoding: "utf8" });
    write(
      workspace,
      "lab/cart.ts",
      `import { price } from "./prices";\nexport const total = (items: string[]) => items.length * price("");`,
    );

    const config = "rollcall/dist/grader/workspace/tools/jest-config.js";
    const { stderr } = node("node_modules/jest/bin/jest.js", "--config", config, "--no-cache", "lab");
    expect(stderr).toMatch(/Expected: 5\s+Received: 4[^]*Tests: +1 failed, 1 skipped, 1 passed, 3 total/);
    expect(node("rollcall", "check").stdout).toMatch(/expect\(total\(items\)\)\.toBe\(5\)\s+Expected: +5\s+Got: +4/);
  });
});

test("with a solution, the folder's code is the starter, and what the solution leaves alone is provided", async () => {
  const starter = "const count = function () {};\nmodule.exports = count;\n";
  const solution = `const fs = require("fs");\nconst split = require("./split");\nconst count = () => split(fs.readFileSync("words.txt", "utf8")).length;\nmodule.exports = count;`;
  const suite = (file: string) =>
    `const count = require("./${file}");\ntest.skip("counts", () => expect(count()).toBe(2));`;
  const files = {
    "count.js": `require("./split");\n${starter}`,
    "split.js": `module.exports = (text) => text.split(" ");`,
    "words.txt": "two words",
    "count.spec.js": suite("count"),
    "solution/count-solution.js": solution,
    "solution/count-solution.spec.js": suite("count-solution"),
  };
  const { folder, assignment, problems } = await made(files, "solution/count-solution.js");
  expect(problems).toEqual([]);
  expect(assignment).toMatchObject({
    countSkipped: true,
    files: [{ name: "count.js" }],
    provided: ["split.js", "words.txt"],
  });
  expect([read(folder, "starter/count.js"), read(folder, "reference/count.js")]).toEqual([files["count.js"], solution]);
});

test("files saved as UTF-16 or with a byte order mark make the same assignment", async () => {
  const utf16 = (text: string) => Buffer.from(`\ufeff${text.replace(/\r?\n/g, "\r\n")}`, "utf16le");
  const saved = Object.entries(PROJECT).map(([name, text], index) => [name, index % 2 ? utf16(text) : `\ufeff${text}`]);
  const { assignment, problems } = await made(Object.fromEntries(saved));
  expect(problems).toEqual([]);
  expect(assignment.criteria.map(({ points }) => points)).toEqual([2, 1]);
});

test("a criterion's id keeps its letters, and leaves `tests` to the course", async () => {
  const describes = ["Tests", "123", "Café"].map(
    (title) => `describe("${title}", () => it("is 1", () => expect(one()).toBe(1)));`,
  );
  const suite = `import { one } from "./one"; ${describes.join("")}`;
  const { assignment, problems } = await made({ "one.ts": "export const one = () => 1;", "one.test.ts": suite });
  expect(problems).toEqual([]);
  expect(assignment.criteria.map(({ id }) => id)).toEqual(["Tests-2", "checks", "Cafe"]);
});

test("a skipped test that the solution fails stays skipped, and the author is told", async () => {
  const suite = `import { one } from "./one"; it.skip("is 1", () => expect(one()).toBe(1)); it.skip("is 2", () => expect(one()).toBe(2));`;
  const { assignment, said, problems } = await made({ "one.ts": "export const one = () => 1;", "one.test.ts": suite });
  expect(problems).toEqual([]);
  expect(assignment).toMatchObject({ countSkipped: true, stillSkipped: ["is 2"], criteria: [{ points: 1 }] });
  expect(said).toMatch(/stay skipped.*\n +is 2/);
});

test.each([
  [{ "a.ts": "" }, [], "holds no jest suite"],
  [{ "a.test.ts": `import { a } from "../src/a";` }, [], 'a.test.ts imports "../src/a", which is not in'],
  [{ "a.test.ts": `import "./a";`, "a.ts": "let a;" }, ["--solution", "none.ts"], "The solution none.ts is not a file"],
  [{ "a.test.ts": `import "./a";`, "a.ts": "let a;" }, [], "The suites ran no test"],
  [{ "a.test.ts": `import "./a";\ntest("a", () => {;`, "a.ts": "let a;" }, [], "a.test.ts cannot be loaded: line 2"],
])("%j is refused, and nothing is made", (files, flags, cause) => {
  const cwd = temporaryFolder();
  const { status, stderr } = rollcall(["new", "lab", "--from-jest", temporaryFolder(files), ...flags], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  expect(fs.readdirSync(cwd)).toEqual([]);
});

test("students write what an index file re-exports, and get that file as it is", async () => {
  const { folder, assignment, problems } = await made({
    "src/index.ts": 'export * from "./shapes/square";',
    "src/shapes/square.ts": "export const area = (side: number) =>\n  side * side;",
    "__tests__/area.ts": 'import { area } from "../src";\ntest("area", () => expect(area(3)).toBe(9));',
  });
  expect(problems).toEqual([]);
  expect(assignment).toMatchObject({ files: [{ name: "square.ts" }], provided: ["index.ts"] });
  expect(read(folder, "starter/square.ts")).toMatch(/^export const area = \(side: number\) => \{\n {2}\/\/ TODO/);
});

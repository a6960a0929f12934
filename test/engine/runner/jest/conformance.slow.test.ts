import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { usersEnvironment } from "../../../support/cli.js";
import { temporaryFolder } from "../../../support/folders.js";
import { packageRoot } from "../../../support/package-root.js";
import { engine, jobWith } from "./support.js";

const PROGRAM = ["program.ts", "shop.ts", "prices.ts", "greet.js"];
/** jest never ends the first, and lets a function that is not there pass the second. */
const STRICTER_THAN_JEST = ["MUSTFAIL endless loop toThrow", "MUSTFAIL missing function toThrow"];

const fixtures = path.join(__dirname, "fixtures");
const files = fs
  .readdirSync(fixtures)
  .map((name) => [name.replace(/\.txt$/, ""), fs.readFileSync(path.join(fixtures, name), "utf8")]);

function verdictsOfJest() {
  const folder = temporaryFolder(Object.fromEntries(files));
  const tsconfig = { module: "commonjs", target: "es2022", isolatedModules: true };
  const config = {
    rootDir: folder,
    transform: { "\\.ts$": [require.resolve("ts-jest"), { tsconfig, diagnostics: false }] },
    moduleNameMapper: { "^(\\./.*)\\.js$": "$1" },
    cacheDirectory: path.join(folder, ".cache"),
  };
  const jest = path.join(packageRoot, "node_modules", "jest", "bin", "jest.js");
  const results = path.join(folder, "results");
  const args = ["--config", JSON.stringify(config), "-i", "--json", "--outputFile", results, "-t", "^(?!.*endless)"];
  spawnSync(process.execPath, [jest, ...args], { cwd: folder, env: usersEnvironment() });
  return JSON.parse(fs.readFileSync(results, "utf8"))
    .testResults.flatMap(({ assertionResults }) => assertionResults)
    .filter(({ status }) => status === "passed" || status === "failed")
    .map(({ fullName, status }) => [fullName, status]);
}

test("the same suites get the same verdicts from jest and from the grader", async () => {
  const only = (isProgram: boolean) =>
    Object.fromEntries(files.filter(([name]) => PROGRAM.includes(name) === isProgram));
  const declares = {
    "program.ts": ["boom", "Box", "two", "spin", "later"],
    "shop.ts": ["total", "words"],
    "prices.ts": ["price", "Ledger", "Ledger.add"],
    "greet.js": ["greet"],
  };
  const manifest = { files: Object.entries(declares).map(([name, names]) => ({ name, declares: names })) };
  const { verdicts } = await engine.examine(jobWith(only(false), only(true), manifest));

  const expected = Object.fromEntries([...verdictsOfJest(), ...STRICTER_THAN_JEST.map((name) => [name, "failed"])]);
  expect(Object.keys(expected).length).toBeGreaterThan(100);
  expect(Object.fromEntries(verdicts.map(({ name, status }) => [name, status]))).toEqual(expected);
});

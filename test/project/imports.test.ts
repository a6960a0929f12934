import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import ts = require("typescript");
import { pathsUnder } from "../../grader/util/files/file-tree.js";
import { temporaryFolder } from "../support/folders.js";
import { packageRoot } from "../support/package-root.js";

describe("the project's ESLint config", () => {
  const LAYERS = "project/layers";
  const cases: [file: string, code: string, rule?: string][] = [
    ["grader/cli/a.ts", 'import "../util/b.js";'],
    ["grader/cli.ts", 'import "./cli/b.js";'],
    ["grader/class/grade/a.ts", 'import "../record/b.js";'],
    ["grader/util/a.ts", 'import "../model/b.js";', LAYERS],
    ["grader/model/deep/a.ts", 'export * from "../../engine/compiler/b.js";', LAYERS],
    ["grader/class/store/a.ts", 'export type { B } from "../grade/b.js";', LAYERS],
    ["grader/engine/runner/a.ts", 'import type {} from "../../host/b.js";', LAYERS],
    ["grader/workspace/a.tsx", 'await import("../handout/b.js");', LAYERS],
    ["grader/workspace/a.ts", "await import(`../hosted/${process.title}.js`);", LAYERS],
    ["grader/workspace/a.cts", 'export import b = require("../cli.js");', LAYERS],
    ["grader/authoring/a.ts", 'export type B = import("../node/b.js").B;', LAYERS],
    ["grader/engine/lint/a.ts", 'import "../graph/b.js";', LAYERS],
    ["grader/engine/graph/a.ts", 'import "../lint/b.js";', LAYERS],
    ["grader/hosting/a.ts", "export {};", LAYERS],
    ["grader/class/store/a.ts", 'import fs from "node:fs"; fs.rmSync("b");', "no-restricted-properties"],
    ["grader/util/files/a.ts", 'export { rmSync } from "node:fs";', "no-restricted-imports"],
    ["starter/kit/a.ts", 'import "../../grader/util/b.js";', "@typescript-eslint/no-restricted-imports"],
  ];
  let broken: string[][];

  // In a process of its own, because jest cannot load the config, which is an ES module.
  beforeAll(() => {
    const script = `
      const eslint = new (require("eslint").ESLint)();
      const results = ${JSON.stringify(cases)}.map(([filePath, code]) => eslint.lintText(code, { filePath }));
      Promise.all(results).then((all) => console.log(JSON.stringify(all.flat())));`;
    const { stdout, stderr } = spawnSync(process.execPath, ["-e", script], { cwd: packageRoot, encoding: "utf8" });
    if (stdout === "") throw new Error(stderr);
    broken = JSON.parse(stdout).map(({ messages }) => messages.map(({ ruleId }) => ruleId));
  });

  cases.forEach(([file, code, rule], index) => {
    test(`${rule ? "refuses" : "allows"} ${code} in ${file}`, () => expect(broken[index]).toEqual(rule ? [rule] : []));
  });
});

/** A suite names a sandbox module's type to call it across the boundary. That module is part of another program. */
const SANDBOX_MODULE_TYPE = /^import type \* as \w+ from ".*\.sandbox\.js";$/gm;

/** Each cycle among the sources under a folder. Imports of types and dynamic imports count. */
function importCycles(folder: string) {
  const stem = (file: string) => file.replace(/\.c?[jt]sx?$/, "");
  const sources = pathsUnder(folder).filter((file) => /\.c?[jt]sx?$/.test(file));
  const unvisited = new Map(sources.map((file) => [stem(file), path.join(folder, file)]));
  const cycles: string[] = [];
  const visit = (name: string, trail: string[]) => {
    if (trail.includes(name)) cycles.push([...trail.slice(trail.indexOf(name)), name].join(" > "));
    const file = unvisited.get(name);
    if (file === undefined) return;
    unvisited.delete(name);
    const text = fs.readFileSync(file, "utf8").replace(SANDBOX_MODULE_TYPE, "");
    for (const { fileName } of ts.preProcessFile(text, true, true).importedFiles) {
      if (fileName.startsWith(".")) visit(stem(path.posix.join(name, "..", fileName)), [...trail, name]);
    }
  };
  for (const name of unvisited.keys()) visit(name, []);
  return cycles;
}

describe("import cycles", () => {
  test("are found through types and dynamic imports", () => {
    const folder = temporaryFolder({
      "a.ts": 'import type { B } from "./in/b.js";',
      "in/b.tsx": 'await import("../c.js");',
      "c.ts": 'export * from "./a.js";',
    });
    expect(importCycles(folder)).toEqual(["a > in/b > c > a"]);
  });

  test.each(["grader", "starter", "reference", "assignments", "bench", "scripts"])("%s/ has none", (folder) => {
    expect(importCycles(path.join(packageRoot, folder))).toEqual([]);
  });
});

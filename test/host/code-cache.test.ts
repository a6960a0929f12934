import fs from "node:fs";
import path from "node:path";
import { CodeCache } from "../../grader/host/code-cache.js";
import { temporaryFolder } from "../support/folders.js";

function setUp() {
  const home = temporaryFolder();
  const [script, folder] = [path.join(home, "script.cjs"), path.join(home, "cache")];
  const run = (answer: number) => {
    fs.writeFileSync(script, `exports.answer = () => ${answer};`);
    const cache = new CodeCache(folder);
    const result = (cache.load(script) as { answer(): number }).answer();
    cache.save();
    return result;
  };
  return { folder, run, cacheFile: () => path.join(folder, fs.readdirSync(folder)[0]) };
}

test("compiled code is written once, and used again", () => {
  const { run, cacheFile } = setUp();
  run(1);
  fs.utimesSync(cacheFile(), 0, 0);
  expect([run(1), fs.statSync(cacheFile()).mtimeMs]).toEqual([1, 0]);
});

test("a changed script of the same length is compiled afresh", () => {
  const { run } = setUp();
  expect([run(1), run(2)]).toEqual([1, 2]);
});

test("damaged code is not run, and is replaced", () => {
  const { run, cacheFile } = setUp();
  run(1);
  const damaged = fs.readFileSync(cacheFile()).fill(0, 100);
  fs.writeFileSync(cacheFile(), damaged);
  expect(run(1)).toBe(1);
  expect(fs.readFileSync(cacheFile()).equals(damaged)).toBe(false);
});

test("a folder that cannot be written is no error", () => {
  const { folder, run } = setUp();
  fs.writeFileSync(folder, "");
  expect([run(1), run(2)]).toEqual([1, 2]);
});

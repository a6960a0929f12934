import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import { packageRoot } from "../../grader/util/package-root.js";
import { jestSettings } from "../../grader/workspace/tools/jest-settings.js";
import { temporaryFolder } from "../support/folders.js";

const PROGRAM = `function roll(): number {
  let face = 0;
  while (face === 0) face = Math.floor(Math.random() * 7);
  return face;
}
export function endless(): void {
  while (roll() !== 7) {
    roll();
  }
}
export function workFor(seconds: number, used: () => number): void {
  const end = used() + seconds;
  let now = used();
  while (now < end) now = used();
}`;

const TESTS = `import { endless, workFor } from "./toy.js";
const used = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
test("endless", () => endless());
test("long", () => workFor(6, used));
test("given more time", () => {
  jest.setTimeout(60_000);
  const end = used() + 6;
  const isOver = () => used() > end;
  while (!isOver());
});`;

test("a student's test that is stuck fails with the loop's line, and long ones pass", () => {
  const root = fs.realpathSync(temporaryFolder({ "toy/toy.ts": PROGRAM, "toy/toy.test.ts": TESTS }));
  const config = path.join(root, "jest.config.json");
  fs.writeFileSync(config, JSON.stringify({ ...jestSettings(root, [], ""), cacheDirectory: path.join(root, "cache") }));
  const jest = path.join(packageRoot, "node_modules", "jest", "bin", "jest.js");
  const { status, stderr } = spawnSync(process.execPath, [jest, "--config", config, "--no-colors"], {
    encoding: "utf8",
  });
  expect(stderr).toContain("The loop at toy.ts:7 seems never to end");
  // Where CI is set, the excerpt is coloured in spite of --no-colors.
  expect(stripVTControlCharacters(stderr)).toMatch(/> +7 \| +while \(roll\(\) !== 7\)/);
  // The column is in the line as the student wrote it, just before the loop's body.
  expect(stripVTControlCharacters(stderr)).toContain("toy.ts:7:23)");
  expect(stderr).toContain("1 failed, 2 passed");
  expect(status).toBe(1);
});

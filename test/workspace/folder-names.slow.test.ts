// A workspace works wherever its student keeps it. One install is moved from name to name.
import fs from "node:fs";
import path from "node:path";
import { shell } from "../support/cli.js";
import { temporaryFolder } from "../support/folders.js";
import { builtIn, handout, read, write } from "./support.js";

const NAMES = ["handout (1)", "[old] {a,b} +(c) !d ^e 50% #2", "José's 作业 & $1 $& $'"];
const NOT_ON_WINDOWS = ['*new* a|b "c": d'];
const passes = {
  status: 0,
  output: expect.stringMatching(/jest\.js\s+PASS craps.craps\.test\.ts[^]*Tests: +1 passed, 1 total/),
};
let workspace = "";

beforeAll(() => {
  workspace = handout("handout", "craps");
  // Without its exports, the program passes only if jest's transform knows which assignment it belongs to.
  write(
    workspace,
    "craps/craps.ts",
    read(builtIn, "craps/reference/craps.ts").replaceAll("export function", "function"),
  );
  expect(shell("npm install", workspace)).toMatchObject({ status: 0 });
});

function moveTo(name: string) {
  const moved = path.join(path.dirname(workspace), name);
  fs.renameSync(workspace, moved);
  workspace = moved;
}

if (process.platform !== "win32") {
  test("a question mark, which jest cannot take, gets the way out", () => {
    moveTo("what?");
    expect(shell("npm test", workspace)).toMatchObject({
      status: 2,
      output: expect.stringContaining("Take the ? out"),
    });
  });
}

test.each([...NAMES, ...(process.platform === "win32" ? [] : NOT_ON_WINDOWS)])("in a folder called %s", (name) => {
  moveTo(name);
  expect(shell("npm test", workspace)).toMatchObject(passes);
  expect(shell("node rollcall check", workspace)).toMatchObject({ status: 0 });
});

// The same fault as a drive letter in lower case: the folder is known by another path than its real one.
test("by a path that is not the real one", () => {
  const link = path.join(temporaryFolder(), "link");
  fs.symlinkSync(workspace, link, "junction");
  const pretend = `process.cwd = () => ${JSON.stringify(link)}; export default (await import("rollcall/jest-config")).default;`;
  write(workspace, "jest.config.js", pretend);
  expect(shell("npm test", workspace)).toMatchObject(passes);
});

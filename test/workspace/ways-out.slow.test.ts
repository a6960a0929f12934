import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { remove } from "../../grader/util/files/remove.js";
import { rollcall } from "../support/cli.js";
import { temporaryFolder } from "../support/folders.js";
import { contentsOf, copyOf, handout, read, write } from "./support.js";

let fresh = "";
beforeAll(() => void (fresh = handout("week 1", "craps", "yahtzee")));

const node = (cwd: string, ...args: string[]) => spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
const refusal = (text: string) => ({ status: 2, stderr: expect.stringContaining(text) });

test("before npm install, a command says to run it", () => {
  expect(node(fresh, "rollcall", "check")).toMatchObject(refusal("  npm install\n"));
});

test.each([
  ["asks for another version", { typescript: "5.0.0" }, /\n {2}npm install --save-exact .*"typescript@\d/],
  ["depends on the edition, as in the first release", { rollcall: "file:rollcall" }, /\n {2}npm install\n$/],
])("a package.json that %s gets the install command that works for it", (_case, dependencies, command) => {
  const workspace = copyOf(fresh);
  write(workspace, "package.json", JSON.stringify({ dependencies }));
  expect(node(workspace, "rollcall", "check")).toMatchObject({ status: 2, stderr: expect.stringMatching(command) });
});

test.each(["18.20.4", "20.11.0"])("Node %s is told to upgrade", (version) => {
  const pretend = `Object.defineProperty(process.versions, "node", { value: "${version}" }); require("./rollcall");`;
  expect(node(fresh, "--input-type=commonjs", "-e", pretend)).toMatchObject(refusal("too old"));
});

test("a mistyped assignment gets the nearest", () => {
  expect(rollcall(["check", "yatzee"], { cwd: fresh })).toMatchObject(refusal('Did you mean "yahtzee"?'));
});

test("a wrong folder gets the way to the right one", () => {
  expect(rollcall(["check"], { cwd: path.dirname(fresh) })).toMatchObject(refusal('cd "week 1"'));
  expect(rollcall(["submit"], { cwd: temporaryFolder() })).toMatchObject(refusal("Use cd"));
});

test("a deleted folder gets a command that brings its file back, from wherever the student is", () => {
  const workspace = copyOf(fresh);
  const cwd = path.join(workspace, "yahtzee");
  remove(path.join(workspace, "craps"));
  const { status, stdout } = rollcall(["check", "craps"], { cwd });

  expect(status).toBe(1);
  expect(stdout).toContain("node ../rollcall restore craps/craps.ts");
  rollcall(["restore", "craps/craps.ts"], { cwd });
  expect(read(workspace, "craps/craps.ts")).toBe(read(fresh, "craps/craps.ts"));
});

test("restore keeps every version of the student's, and leaves their tests alone", () => {
  const workspace = copyOf(fresh);
  write(workspace, "craps/craps.test.ts", "My tests");
  for (const attempt of ["First try", "Second try"]) {
    write(workspace, "craps/craps.ts", attempt);
    rollcall(["restore"], { cwd: path.join(workspace, "craps") });
  }
  expect(contentsOf(path.join(workspace, "craps"))).toMatchObject({
    "craps.ts": read(fresh, "craps/craps.ts"),
    "craps.ts.mine.txt": "First try",
    "craps.ts.mine2.txt": "Second try",
    "craps.test.ts": "My tests",
  });
});

test("restore takes one file, and a misspelt one restores nothing", () => {
  const workspace = copyOf(fresh);
  write(workspace, "craps/craps.ts", "Work");
  remove(path.join(workspace, "tsconfig.json"));

  expect(rollcall(["restore", "craps/spec.txt"], { cwd: workspace })).toMatchObject(refusal('"craps/spec.md"'));
  expect(rollcall(["restore", "tsconfig.json"], { cwd: workspace }).status).toBe(0);
  expect(contentsOf(workspace)).toEqual({ ...contentsOf(fresh), "craps/craps.ts": "Work" });
});

test("submit packs a long file whole, and names what it leaves out", () => {
  const workspace = copyOf(fresh);
  const notes = "A line of my notes.\n".repeat(20_000);
  write(workspace, "craps/notes.txt", notes);
  write(workspace, "craps/diagram.png", "A picture");
  const { stdout } = rollcall(["submit", "craps"], { cwd: workspace });

  expect(stdout).toContain("Left out diagram.png:");
  const packed = unzipSync(fs.readFileSync(path.join(workspace, "craps-submission.zip")));
  expect(Buffer.from(packed["notes.txt"]).toString()).toBe(notes);
});

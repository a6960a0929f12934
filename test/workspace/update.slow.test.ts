import fs from "node:fs";
import path from "node:path";
import { unzipSync, zipSync } from "fflate";
import { remove } from "../../grader/util/files/remove.js";
import { rollcall } from "../support/cli.js";
import { temporaryFolder } from "../support/folders.js";
import { builtIn, contentsOf, copyOf, handout, ownAssignment, read, write } from "./support.js";

const WORK = "// Three hours of work\n";
let [first, mendedZip, nextWeek, mendedStarter] = ["", "", "", ""];

beforeAll(() => {
  mendedStarter = `${read(builtIn, "craps/starter/craps.ts")}// Mended\n`;
  const mended = ownAssignment("craps", {
    "spec.md": "# A mended spec\n",
    "starter/craps.ts": mendedStarter,
    "tests/public.test.ts": `${read(builtIn, "craps/tests/public.test.ts")}// Mended\n`,
  });
  first = handout("week-1", "craps");
  mendedZip = handout("Week 2.ZIP", mended, "rock-paper-scissors");
  nextWeek = handout("week-3", "yahtzee");
});

const update = (workspace: string, source: string) => rollcall(["update", source], { cwd: workspace });

test("it adds and mends, says so, and keeps the student's work", () => {
  const workspace = copyOf(first);
  for (const file of ["craps/craps.ts", "craps/helper.ts", "package.json"]) write(workspace, file, WORK);
  const { status, stdout } = update(workspace, mendedZip);

  expect(status).toBe(0);
  expect(stdout).toContain("New assignment: rock-paper-scissors.");
  expect(stdout).toContain("The checks of craps changed.");
  expect(stdout).toContain("Updated craps/spec.md.");
  expect(stdout).toContain("Kept your craps/craps.ts.");
  expect(contentsOf(workspace)).toMatchObject({
    "craps/craps.ts": WORK,
    "craps/helper.ts": WORK,
    "package.json": WORK,
    "craps/craps.ts.new.txt": mendedStarter,
    "craps/spec.md": "# A mended spec\n",
    "rock-paper-scissors/rock-paper-scissors.ts": expect.stringContaining("TODO"),
  });
  expect(update(workspace, mendedZip).stdout).toContain("Nothing changed.");
});

test("an untouched starter is mended, even if git changed its line ends", () => {
  const workspace = copyOf(first);
  write(workspace, "craps/craps.ts", read(workspace, "craps/craps.ts").replaceAll("\n", "\r\n"));
  update(workspace, mendedZip);
  expect(read(workspace, "craps/craps.ts")).toBe(mendedStarter);
});

test("no change to any file is lost, wherever it was made", () => {
  const workspace = copyOf(first);
  const edited = Object.keys(contentsOf(workspace)).filter((file) => !/\/dist\/|handout\.json|package-lock/.test(file));
  const work = [
    ...edited,
    "rollcall/notes.txt",
    "rock-paper-scissors/rock-paper-scissors.ts",
    "craps/craps.ts.new.txt",
  ];
  for (const file of work) write(workspace, file, `Work in ${file}`);

  expect(update(workspace, mendedZip).status).toBe(0);
  const kept = Object.values(contentsOf(workspace));
  expect(work.filter((file) => !kept.includes(`Work in ${file}`))).toEqual([]);
});

test("a file that the student renamed does not come back to be graded in its place", () => {
  const workspace = copyOf(first);
  fs.renameSync(path.join(workspace, "craps/craps.ts"), path.join(workspace, "craps/lab2.ts"));
  update(workspace, mendedZip);
  expect(fs.existsSync(path.join(workspace, "craps/craps.ts"))).toBe(false);
});

test("a week's handout keeps the earlier weeks, and a week that was missed can follow", () => {
  const workspace = copyOf(first);
  const classmates = copyOf(nextWeek);
  write(classmates, "yahtzee/yahtzee.ts", WORK);
  update(workspace, path.dirname(classmates));
  update(workspace, mendedZip);

  const { assignments } = JSON.parse(read(workspace, "rollcall/handout.json"));
  expect(assignments.sort()).toEqual(["craps", "rock-paper-scissors", "yahtzee"]);
  expect(read(workspace, "yahtzee/yahtzee.ts")).toBe(read(builtIn, "yahtzee/starter/yahtzee.ts"));
});

test("a handout that is older, damaged or not one at all changes nothing", () => {
  const workspace = copyOf(first);
  update(workspace, mendedZip);
  const before = contentsOf(workspace);
  const zip = fs.readFileSync(mendedZip);
  const entries = unzipSync(zip);
  const marker = "Week 2/rollcall/handout.json";
  const description = JSON.parse(Buffer.from(entries[marker]).toString());
  const describedAs = (change: object) =>
    zipSync({ [marker]: Buffer.from(JSON.stringify({ ...description, ...change })) });
  const folder = temporaryFolder({
    "cut.zip": zip.subarray(0, zip.length / 2),
    "other.zip": zipSync({ "craps.ts": Buffer.from(WORK) }),
    "partial.zip": describedAs({}),
    "future.zip": describedAs({ formatVersion: 2 }),
    "outside.zip": describedAs({ files: { "rollcall/../craps/craps.ts": "0" } }),
  });
  const refusals = {
    [first]: "older than your workspace",
    "absent.zip": "There is no file",
    "cut.zip": "cut short",
    "other.zip": "is not a handout",
    "partial.zip": "is missing or changed",
    "future.zip": "newer rollcall",
    "outside.zip": "is damaged",
  };
  for (const [source, reason] of Object.entries(refusals)) {
    const outcome = update(workspace, path.resolve(folder, source));
    expect(outcome).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
  }
  expect(contentsOf(workspace)).toEqual(before);
});

test("a mended assignment is taken in after a later week's handout, and keeps its place", () => {
  const workspace = copyOf(first);
  update(workspace, nextWeek);
  expect(update(workspace, mendedZip).stdout).toContain("The checks of craps changed.");
  expect(read(workspace, "craps/spec.md")).toBe("# A mended spec\n");
  expect(update(workspace, first)).toMatchObject({ status: 2, stderr: expect.stringContaining("older than") });

  update(workspace, handout("mended again", "craps"));
  const { assignments } = JSON.parse(read(workspace, "rollcall/handout.json"));
  expect(assignments).toEqual(["craps", "rock-paper-scissors", "yahtzee"]);
});

test("an earlier week's handout repairs that week's checks", () => {
  const workspace = copyOf(first);
  const suite = "rollcall/assignments/craps/tests/public.test.ts";
  update(workspace, nextWeek);
  remove(path.join(workspace, suite));
  expect(update(workspace, first).stdout).toContain("Repaired the rollcall folder.");
  expect(read(workspace, suite)).toBe(read(first, suite));
});

// rollcall as its users get it: installed in an empty folder outside the checkout.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { shell } from "../support/cli.js";
import { temporaryFolder } from "../support/folders.js";
import { packageRoot } from "../support/package-root.js";
import { nodeInTerminal } from "../support/terminal.js";
import { read, write } from "../workspace/support.js";

function run(command: string, cwd: string) {
  const { status, stdout, output } = shell(command, cwd);
  if (status !== 0) throw new Error(`${command} ended with ${status}:\n${output}`);
  return stdout;
}

function tarball() {
  const folder = temporaryFolder();
  // The checkout is built already, and other tests are using that build.
  run(`npm pack --ignore-scripts --pack-destination "${folder}"`, packageRoot);
  return path.join(folder, fs.readdirSync(folder)[0]);
}

/** A repository with the checkout's files as they are now, committed or not, and no build. */
function gitUrl() {
  const folder = temporaryFolder();
  const files = run("git ls-files -z --cached --others --exclude-standard", packageRoot).split("\0").filter(Boolean);
  for (const file of files.filter((name) => fs.existsSync(path.join(packageRoot, name)))) {
    fs.cpSync(path.join(packageRoot, file), path.join(folder, file));
  }
  run(
    "git init -q && git add -A && git -c user.name=test -c user.email=test@example.invalid commit -q -m Copy",
    folder,
  );
  return `git+${pathToFileURL(folder)}`;
}

const RIGHT = `const twice = (number) => 2 * number;
console.log(twice(Number(require("fs").readFileSync(0, "utf8"))));
`;
const STARTER = 'throw new Error("TODO: write it");\n';
/** A tiny assignment of tables, and a made-up class of two. */
const FILES = {
  "package.json": '{ "private": true }',
  "twice/assignment.yaml": `formatVersion: 1
title: Twice
summary: Double a number
files: [{ name: twice.js }]
criteria: [{ id: output, title: The output, points: 4 }]`,
  "twice/spec.md": "Print twice the number that is typed.\n",
  "twice/starter/twice.js": STARTER,
  "twice/reference/twice.js": RIGHT,
  "twice/tests/public.yaml": "formatVersion: 1\ncases: [{ name: doubles 2, input: 2, output: 4 }]",
  "twice/tests/hidden.yaml": "formatVersion: 1\ncases: [{ name: doubles 3, input: 3, output: 6 }]",
  "class/s001/twice.js": RIGHT,
  "class/s002/twice.js": RIGHT.replace("2 * number", "2 + number"),
  "course.yaml": "assignments: { twice: { download: class } }",
  "project/one.js": "export const one = () => 1;\n",
  "project/one.test.js": 'import { one } from "./one.js";\ntest("is 1", () => expect(one()).toBe(1));\n',
};

describe.each([
  ["npm pack's tarball", tarball],
  ["a git URL", gitUrl],
])("from %s", (_from, source) => {
  let folder: string;
  const cli = () => path.join(folder, "node_modules", "rollcall", "dist", "grader", "cli.js");
  const rollcall = (args: string, cwd = folder) => run(`node "${cli()}" ${args}`, cwd);
  const inTerminal = (args: string) => nodeInTerminal([cli(), ...args.split(" ")], { cwd: folder, columns: 160 });

  function workspaceWith(program: string) {
    const workspace = fs.mkdtempSync(path.join(folder, "work-"));
    fs.cpSync(path.join(folder, "handout"), workspace, { recursive: true });
    write(workspace, "twice/twice.js", program);
    return workspace;
  }

  beforeAll(() => {
    folder = temporaryFolder(FILES);
    run(`npm install "${source()}"`, folder);
    rollcall("init handout ./twice");
    rollcall("grade ./twice class --out graded");
  });

  const COMMANDS: Record<string, () => unknown> = {
    list: () => expect(rollcall("list")).toMatch(/craps[^]*poker-dice/),
    async play() {
      const arcade = inTerminal("play");
      await arcade.waitFor("Yahtzee");
      arcade.press("q");
      expect(await arcade.exitCode).toBe(0);
    },
    init() {
      const made = ["README.md", ".gitignore", "package-lock.json", "rollcall/dist/grader/host/worker.js"];
      expect(made.filter((file) => !fs.existsSync(path.join(folder, "handout", file)))).toEqual([]);
      expect(read(folder, "handout/twice/twice.js")).toBe(STARTER);
      rollcall("init page.html ./twice");
      expect(read(folder, "page.html")).toMatch(/^<!doctype html>[^]*<script/i);
    },
    update() {
      const workspace = workspaceWith(RIGHT);
      rollcall("init later.zip yahtzee");
      rollcall("update ../later.zip", workspace);
      expect(read(workspace, "yahtzee/yahtzee.ts")).toContain("TODO");
      expect(read(workspace, "twice/twice.js")).toBe(RIGHT);
    },
    check: () =>
      expect(JSON.parse(rollcall("check twice --json", workspaceWith(RIGHT))).submissions).toMatchObject([
        { score: 4 },
      ]),
    async run() {
      const program = inTerminal("run ./twice class/s001");
      program.press("2", "1", "enter", "ctrl-d");
      await program.waitFor(/^42$/m);
      expect(await program.exitCode).toBe(0);
    },
    async step() {
      write(folder, "count.js", "let count = 6;\ncount *= 7;\n");
      const view = inTerminal("step count.js");
      await view.waitFor("q quit");
      view.press("right", "right");
      await view.waitFor("count = 42");
      view.press("q");
      expect(await view.exitCode).toBe(0);
    },
    replay() {
      const { status, stdout } = shell(`node "${cli()}" replay ./twice "doubles 3" class/s002`, folder);
      expect([status, stdout]).toEqual([1, expect.stringMatching(/Expected: +6\s+Got: +5/)]);
    },
    submit() {
      const workspace = workspaceWith(RIGHT);
      rollcall("submit twice", workspace);
      const zip = path.join(workspace, "twice-submission.zip");
      expect(JSON.parse(rollcall(`grade ./twice "${zip}" --json`)).submissions).toMatchObject([{ score: 4 }]);
    },
    restore() {
      const workspace = workspaceWith(RIGHT);
      rollcall("restore twice", workspace);
      expect([read(workspace, "twice/twice.js"), read(workspace, "twice/twice.js.mine.txt")]).toEqual([STARTER, RIGHT]);
    },
    term() {
      expect(JSON.parse(rollcall("term --json --no-locate")).students).toMatchObject([
        { id: "s001", percent: 100 },
        { id: "s002", percent: 50 },
      ]);
      expect(read(folder, "term/term.html")).toContain("s002");
    },
    grade() {
      expect(JSON.parse(read(folder, "graded/results.json")).submissions).toMatchObject([
        { id: "s001", score: 4 },
        { id: "s002", score: 2, firstStep: { file: "twice.js", line: 1 } },
      ]);
    },
    async mark() {
      const server = inTerminal("mark graded --no-open");
      const [address] = /http:\S+/.exec(await server.waitFor(/http:\S+\n/))!;
      const page = await fetch(address);
      expect([page.status, await page.text()]).toEqual([200, expect.stringContaining("<script")]);
      server.press("ctrl-c");
      await server.exitCode;
    },
    gradebook: () => expect(rollcall("gradebook graded")).toMatch(/^s001,.*,4\b[^]*^s002,.*,2\b/m),
    graph() {
      write(folder, "calls.js", "function main() { roll(); }\nfunction roll() {}\n");
      expect(rollcall("graph calls.js")).toMatch(/main\n.*▶ roll/);
    },
    new() {
      rollcall("new coins");
      const jest = JSON.parse(run("npx --no -- jest --json", path.join(folder, "coins")));
      expect(jest).toMatchObject({ success: true, numPassedTests: 8 });
      rollcall("new pig --from node_modules/rollcall/examples/pig");
      expect(read(folder, "pig/spec.md")).toMatch(/^# Pig/);
      expect(rollcall("new one --from-jest project")).toContain("It has 1 test");
    },
    verify() {
      // Unlike the tables, this has a suite that imports rollcall/testing, and an example test for jest to run.
      rollcall("new tosses");
      expect(rollcall("verify ./tosses --seeds 1")).toContain("tosses is sound");
    },
    export() {
      rollcall("export gradescope ./twice --out gradescope.zip");
      const files = Object.keys(unzipSync(fs.readFileSync(path.join(folder, "gradescope.zip"))));
      expect(files).toEqual(expect.arrayContaining(["setup.sh", "run_autograder"]));
      rollcall("export prairielearn ./twice --out question");
      expect(JSON.parse(read(folder, "question/info.json"))).toMatchObject({ title: "Twice" });
      rollcall("export github ./twice --out twice.yml");
      expect(read(folder, "twice.yml")).toContain("rollcall check twice --github");
    },
    help: () => expect(rollcall("help grade")).toContain("Usage: rollcall grade"),
  };

  test("every command that --help lists is tried here", () => {
    const help = run("npx --no -- rollcall --help", folder);
    const listed = [...help.matchAll(/^ {2}([a-z]\S*)/gm)].map(([, name]) => name);
    expect(listed.sort()).toEqual(Object.keys(COMMANDS).sort());
  });

  test.each(Object.keys(COMMANDS))("%s", async (name) => void (await COMMANDS[name]()));

  test("rollcall and ESLint get the versions that were tested", () => {
    const lockedIn = (root: string) =>
      JSON.parse(fs.readFileSync(path.join(root, "package-lock.json"), "utf8")).packages;
    const [tested, installed] = [packageRoot, folder].map(lockedIn);
    const versionFor = (packages: typeof tested, user: string, name: string) =>
      (packages[`node_modules/${user}/node_modules/${name}`] ?? packages[`node_modules/${name}`]).version;
    for (const user of ["rollcall", "eslint", "@typescript-eslint/eslint-plugin", "@typescript-eslint/utils"]) {
      const versionsIn = (packages: typeof tested) =>
        Object.keys(tested[""].dependencies).map((name) => `${name} ${versionFor(packages, user, name)}`);
      expect(versionsIn(installed)).toEqual(versionsIn(tested));
    }
  });

  test.each(["craps", "poker-dice"])("the built-in %s is graded", (id) => {
    fs.cpSync(path.join(packageRoot, "assignments", id, "reference"), path.join(folder, id, "s001"), {
      recursive: true,
    });
    expect(JSON.parse(rollcall(`grade ${id} ${id}/s001 --json`)).submissions).toMatchObject([
      { id: "s001", score: 100 },
    ]);
  });

  test("the ESLint plugin", () => {
    const script =
      "import('rollcall/eslint-plugin').then((plugin) => console.log(Object.keys(plugin.default.rules).join()))";
    expect(run(`node -e "${script}"`, folder)).toContain("no-io-in-main");
  });
});

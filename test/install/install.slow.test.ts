// rollcall as its users get it: installed in an empty folder outside the checkout.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { shell } from "../support/cli.js";
import { temporaryFolder } from "../support/folders.js";
import { packageRoot } from "../support/package-root.js";
import { nodeInTerminal } from "../support/terminal.js";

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

describe.each([
  ["npm pack's tarball", tarball],
  ["a git URL", gitUrl],
])("from %s", (_from, source) => {
  let folder: string;
  const rollcall = (args: string) => run(`npx --no rollcall ${args}`, folder);

  beforeAll(() => {
    folder = temporaryFolder({ "package.json": '{ "private": true }' });
    run(`npm install "${source()}"`, folder);
  });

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

  test.each(["craps", "poker-dice"])("grade %s", (id) => {
    fs.cpSync(path.join(packageRoot, "assignments", id, "reference"), path.join(folder, id, "s001"), {
      recursive: true,
    });
    expect(JSON.parse(rollcall(`grade ${id} ${id}/s001 --json`)).submissions).toMatchObject([
      { id: "s001", score: 100 },
    ]);
  });

  test("play", async () => {
    const arcade = nodeInTerminal([path.join("node_modules", "rollcall", "dist", "grader", "cli.js"), "play"], {
      cwd: folder,
    });
    await arcade.waitFor("Yahtzee");
    arcade.press("q");
    expect(await arcade.exitCode).toBe(0);
  });

  test("init", () => {
    rollcall("init handout");
    const made = [
      "README.md",
      ".gitignore",
      "package-lock.json",
      "yahtzee/yahtzee.ts",
      "rollcall/dist/grader/host/worker.js",
    ];
    expect(made.filter((file) => !fs.existsSync(path.join(folder, "handout", file)))).toEqual([]);
  });

  test("new, verify, and plain jest on the new assignment", () => {
    rollcall("new coins");
    expect(rollcall("verify ./coins --seeds 1")).toContain("coins is sound");
    expect(JSON.parse(run("npx --no -- jest --json", path.join(folder, "coins")))).toMatchObject({
      success: true,
      numPassedTests: 8,
    });
  });

  test("the ESLint plugin", () => {
    const script =
      "import('rollcall/eslint-plugin').then((plugin) => console.log(Object.keys(plugin.default.rules).join()))";
    expect(run(`node -e "${script}"`, folder)).toContain("no-io-in-main");
  });
});

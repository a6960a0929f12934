// Runs on this Node, and on each that ROLLCALL_OTHER_NODES lists in the manner of PATH. `.ci/run` adds 20 and 24.
import path from "node:path";
import { cliPath, rollcall, shell } from "../support/cli.js";
import { temporaryFolder } from "../support/folders.js";
import { packageRoot } from "../support/package-root.js";
import { builtIn, contentsOf, handout, read, write } from "../workspace/support.js";

const others = (process.env.ROLLCALL_OTHER_NODES ?? "").split(path.delimiter).filter(Boolean);
const sampleClass = path.join(packageRoot, "examples", "craps-class");
const IDS = ["craps", "whack-a-mole", "poker-dice"];
let [workspace, expected] = ["", ""];

beforeAll(() => {
  expected = rollcall(["grade", "craps", sampleClass, "--json"]).stdout;
  workspace = handout("José", ...IDS);
  for (const id of IDS) {
    const files = contentsOf(path.join(builtIn, id, "reference"));
    for (const [file, text] of Object.entries(files)) write(workspace, `${id}/${file}`, text);
  }
  expect(shell("npm install", workspace)).toMatchObject({ status: 0 });
});

describe.each([process.execPath, ...others])("%s", (node) => {
  const env = { PATH: [path.dirname(node), process.env.PATH].join(path.delimiter) };

  test("grades the sample class to the same scores and messages", () => {
    const cwd = temporaryFolder();
    expect(shell(`node "${cliPath}" grade craps "${sampleClass}" --out résultats`, cwd, env).status).toBe(0);
    expect(JSON.parse(read(cwd, "résultats/results.json")).submissions).toEqual(JSON.parse(expected).submissions);
  });

  test("checks a console program, a game and a view, and runs the student's tests", () => {
    expect(shell("node -p process.execPath", workspace, env).stdout.trim()).toBe(node);
    const { status, stdout, output } = shell("node rollcall check", workspace, env);
    expect(stdout.match(/^✓ \S+/gm)).toEqual(IDS.map((id) => `✓ ${id}`));
    expect([status, output]).toEqual([0, stdout]);
    expect(shell("npm test", workspace, env)).toMatchObject({ status: 0 });
  });
});

// The workflow's own steps, in a real workspace.
import path from "node:path";
import { parse } from "yaml";
import { errorCommand } from "../../grader/hosted/github/commands.js";
import { remove } from "../../grader/util/files/remove.js";
import { rollcall } from "../support/cli.js";
import { handout, read, write } from "../workspace/support.js";
import { right, run, wrong } from "./support.js";

const WORKFLOW = ".github/workflows/craps.yml";
let repository = "";
let check = "";

const step = (script: string) => run("bash", ["-e", "-c", script], repository);

/** The lines that GitHub's runner would obey. */
function commandsIn(output: string) {
  const live = output.replace(/^::stop-commands::(.+)\n[^]*?^::\1::$/m, "");
  return live.split(/[\r\n]/).filter((line) => line !== "");
}

beforeAll(() => {
  repository = handout("student 017", "craps");
  expect(rollcall(["export", "github", "craps", "--out", repository]).status).toBe(0);
  const steps: { run?: string }[] = parse(read(repository, WORKFLOW)).jobs.check.steps;
  const scripts = steps.flatMap(({ run }) => run ?? []);
  check = scripts.pop()!;
  expect(scripts.map(step)).toMatchObject([{ status: 0 }]);
});

test("the workflow passes actionlint", () => {
  expect(run("actionlint", [WORKFLOW], repository)).toEqual({ status: 0, stdout: "", stderr: "" });
});

test("right work passes, with no mark", () => {
  write(repository, "craps/craps.ts", right);
  const { status, stdout } = step(check);
  expect([status, commandsIn(stdout)]).toEqual([0, []]);
  expect(stdout).toMatch(/all \d+ public checks pass/);
});

test("wrong work fails, with marks on its lines, and what it prints is no command", () => {
  const program = wrong.replace(
    /function outputGameResult\(.*\{/,
    '$&\n  console.log("\\n::warning::mine\\r::notice::mine ##[error]mine");\n  throw new Error("\\n::warning::mine");',
  );
  write(repository, "craps/craps.ts", program);
  const { status, stdout } = step(check);
  const line = program.split("\n").findIndex((text) => text.includes("unused")) + 1;
  expect(status).toBe(1);
  expect(stdout).toContain("::warning::mine");
  expect(commandsIn(stdout)).toContainEqual(expect.stringContaining(`::error file=craps/craps.ts,line=${line},title=`));
  expect(commandsIn(stdout).filter((command) => !command.startsWith("::error "))).toEqual([]);
});

test("a missing file fails, and says how to get it back", () => {
  remove(path.join(repository, "craps", "craps.ts"));
  const { status, stdout } = step(check);
  expect([status, commandsIn(stdout)]).toEqual([1, [expect.stringMatching(/^::error title=.*is missing.*restore/)]]);
});

test("a file's name cannot add a property, nor a message a line", () => {
  expect(errorCommand({ file: "a,line=9::b.ts", line: 2, title: "50%", message: "one%0A\r\n::two" })).toBe(
    "::error file=a%2Cline=9%3A%3Ab.ts,line=2,title=50%25::one%250A\\x0d%0A::two",
  );
});

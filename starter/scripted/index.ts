// What a student's unit tests import from "rollcall/scripted". A script lasts until the end of its test.
import { spawnSync } from "node:child_process";
import { format } from "node:util";
import { testedAssignment } from "./project.js";
import { endScripts, linesOf } from "./scripts.js";

export { scriptDice, scriptInput, scriptRandom } from "./scripts.js";

afterEach(endScripts);

/**
 * Calls a function, and returns the lines that it printed instead of showing them.
 *
 * @example expect(printedBy(() => greet("you"))).toEqual(["Hello, you"]);
 */
export function printedBy(action: () => void): string[] {
  const [realLog, realWrite] = [console.log, process.stdout.write];
  let printed = "";
  console.log = (...values: unknown[]) => void (printed += `${format(...values)}\n`);
  process.stdout.write = (text: string | Uint8Array) => {
    printed += Buffer.from(text).toString();
    return true;
  };
  try {
    action();
  } finally {
    [console.log, process.stdout.write] = [realLog, realWrite];
  }
  return linesOf(printed);
}

/**
 * Runs the whole program with these lines as its input, and returns the lines that it printed, with its prompts.
 *
 * @example expect(outputFor("3", "4")).toEqual(["7"]);
 */
export function outputFor(...lines: string[]): string[] {
  const assignment = testedAssignment();
  if (assignment === undefined) throw new Error("outputFor works in a test file that is in an assignment's folder.");
  const { cli, folder, work } = assignment;
  const input = lines.map((line) => `${line}\n`).join("");
  const { status, stdout, stderr } = spawnSync(process.execPath, [cli, "run", folder, work], {
    input,
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(stderr.trim());
  return linesOf(stdout);
}

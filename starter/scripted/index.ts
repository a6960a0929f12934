// What a student's unit tests import from "rollcall/scripted". A script lasts until the end of its test.
import { spawnSync } from "node:child_process";
import { format } from "node:util";
import { testedAssignment } from "./project.js";
import { setTypedLines } from "./typed-lines.js";

const realRandom = Math.random;

afterEach(() => {
  Math.random = realRandom;
  setTypedLines([]);
});

/**
 * Makes the next dice show these faces. It works for the kit's dice, and for any that scale one `Math.random()`.
 *
 * @example scriptDice(3, 4); // the next two dice add up to 7
 */
export function scriptDice(...faces: number[]): void {
  const wrong = faces.findIndex((face) => ![1, 2, 3, 4, 5, 6].includes(face));
  if (wrong >= 0) throw new Error(`scriptDice takes faces from 1 to 6, but was given ${format("%o", faces[wrong])}.`);
  const middleOfEachSixth = faces.map((face) => (face - 0.5) / 6);
  feedRandom(middleOfEachSixth, `The program rolled more dice than the ${faces.length} given to scriptDice.`);
}

/**
 * Makes `Math.random()` return these numbers, in order.
 *
 * @example scriptRandom(0, 0.5, 0.99);
 */
export function scriptRandom(...numbers: number[]): void {
  const wrong = numbers.findIndex((number) => !(number >= 0 && number < 1));
  if (wrong >= 0) throw new Error(`Math.random() is at least 0 and below 1, so it cannot return ${numbers[wrong]}.`);
  feedRandom(numbers, `The program drew more random numbers than the ${numbers.length} given to scriptRandom.`);
}

/**
 * Makes `readLine` return these lines, in order, as if someone typed them.
 *
 * @example scriptInput("ten", "10");
 */
export function scriptInput(...lines: string[]): void {
  setTypedLines(lines.map(String));
}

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
  return printed === "" ? [] : printed.replace(/\n$/, "").split("\n");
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
  return stdout === "" ? [] : stdout.replace(/\n$/, "").split("\n");
}

function feedRandom(numbers: number[], whenUsedUp: string): void {
  const left = [...numbers];
  Math.random = function scripted(): number {
    const next = left.shift();
    if (next !== undefined) return next;
    // Jest itself may draw a number while it reports the error.
    Math.random = realRandom;
    const error = new Error(whenUsedUp);
    Error.captureStackTrace(error, scripted);
    throw error;
  };
}

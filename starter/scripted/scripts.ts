// The scripts for chance and for typing. They need no Node, so the grader's sandbox has these same ones.
import { setTypedLines } from "./typed-lines.js";

const realRandom = Math.random;

/**
 * Makes the next dice show these faces. It works for the kit's dice, and for any that scale one `Math.random()`.
 *
 * @example scriptDice(3, 4); // the next two dice add up to 7
 */
export function scriptDice(...faces: number[]): void {
  const wrong = faces.findIndex((face) => ![1, 2, 3, 4, 5, 6].includes(face));
  if (wrong >= 0) throw new Error(`scriptDice takes faces from 1 to 6, but was given ${shown(faces[wrong])}.`);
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

export function endScripts(): void {
  Math.random = realRandom;
  setTypedLines([]);
}

/** The lines of what was printed. */
export function linesOf(printed: string): string[] {
  return printed === "" ? [] : printed.replace(/\n$/, "").split("\n");
}

function shown(value: unknown): string {
  return typeof value === "string" || Array.isArray(value) ? JSON.stringify(value) : String(value);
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

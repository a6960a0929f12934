// Says why a program that someone was playing has stopped. `pathOf` gives a file's name as it is to be shown.
import { asTerminalText } from "../../util/text/terminal-text.js";
import { messageOf } from "../../util/user-error.js";
import { describeFailure } from "./describe-failure.js";
import type { Place } from "./places.js";
import type { Playable } from "./playable.js";
import { ProgramFailure } from "./program-failure.js";

/** Why a program stopped, wherever it ran. */
export interface Failure {
  /** The kind of error, such as "TypeError". */
  name?: string;
  message: string;
  place?: Place;
}

export const NO_MAIN = "There is no function called main, so there is nothing to start. Add: export function main()";
export const NEVER_OPENED =
  "The program drew on the canvas but never opened it. Call startGame, and draw from its onDraw.";

const LONGEST_MESSAGE = 2000;
const LONGEST_QUOTE = 160;

const asItIs = (file: string): string => file;

/** Undefined if the program only chose to end. */
export function failureInSandbox({ program }: Playable, error: unknown): Failure | undefined {
  if (!(error instanceof ProgramFailure)) return { message: messageOf(error) };
  if (error.kind === "exit" || error.kind === "end-of-input") return undefined;
  const { what, place } = describeFailure(error, program);
  const { errorName: name, errorMessage = what } = error.details;
  return { name, message: errorMessage, place };
}

export function failureText(playable: Playable, failure: Failure, pathOf = asItIs): string {
  const { name, place } = failure;
  const at = place ? ` at ${pathOf(place.file)}:${place.line}` : "";
  const message = failure.message.slice(0, LONGEST_MESSAGE);
  if (isToDo(failure)) return asTerminalText(`The program reached a TODO${at}.\n  ${message}`);

  const kind = name === undefined || name === "Error" ? "" : `${name}: `;
  const isTooDeep = name !== "Error" && /call stack size|stack overflow/i.test(message);
  const advice = isTooDeep ? "\n  Look for a function that calls itself and never stops." : "";
  return asTerminalText(
    `The program stopped${at}.\n  ${kind}${message}${advice}${place ? quoteLine(playable, place) : ""}`,
  );
}

/** The first syntax error in the program, at the place and in the words that `check` gives. */
export function syntaxErrorIn(playable: Playable, pathOf = asItIs): { text: string; place: Place } | undefined {
  const module = playable.program.modules.find(({ broken }) => broken.length > 0);
  if (!module) return undefined;
  const [{ line, reason }] = module.broken;
  const place = { file: module.path, line };
  const text = `There is a syntax error at ${pathOf(place.file)}:${line}.\n  ${reason}${quoteLine(playable, place)}`;
  return { text: asTerminalText(text), place };
}

/** A starter's TODO is no error. */
export function isToDo({ message }: Failure): boolean {
  return message.startsWith("TODO");
}

/** The line itself, to append to a message. A blank line gives nothing. */
export function quoteLine({ sources }: Playable, place: Place): string {
  const source = sources.find((each) => each.path === place.file);
  const line = source?.text.split("\n")[place.line - 1]?.trim();
  return line ? `\n  ${place.line} | ${line.slice(0, LONGEST_QUOTE)}` : "";
}

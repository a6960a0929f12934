import { releaseTerminal } from "../../../starter/kit/terminal/holder.js";
import type { Place } from "../../engine/sandbox/places.js";
import { asTerminalText } from "../../util/text/terminal-text.js";
import type { Playable } from "./playable.js";
import { quoteLine, showFile, showPlace } from "./show-place.js";

/** Why a program stopped, wherever it ran. */
export interface Failure {
  /** The kind of error, such as "TypeError". */
  name?: string;
  message: string;
  place?: Place;
}

export const NO_MAIN = "There is no function called main, so there is nothing to start. Add: export function main()";

const LONGEST_MESSAGE = 2000;
const TODO_COMMENT = /(?:\/\/|\/\*+|^\s*\*)\s*TODO\b:?\s*(.*?)\s*(?:\*\/.*)?$/;

/** Gives the terminal back, says what happened and ends the process. A starter's TODO is no error. */
export function endWith(playable: Playable, failure: Failure): never {
  releaseTerminal();
  const description = describeFailure(playable, failure);
  if (!isToDo(failure)) {
    console.error(`\n${description}`);
    process.exit(1);
  }
  console.log(`\n${description}${asTerminalText(listToDos(playable))}`);
  process.exit(0);
}

export function describeFailure(playable: Playable, failure: Failure): string {
  const { name, place } = failure;
  const at = place ? ` at ${showPlace(playable, place)}` : "";
  const message = failure.message.slice(0, LONGEST_MESSAGE);
  if (isToDo(failure)) return asTerminalText(`The program reached a TODO${at}.\n  ${message}`);

  const kind = name === undefined || name === "Error" ? "" : `${name}: `;
  const isTooDeep = /call stack size|stack overflow/i.test(message);
  const advice = isTooDeep ? "\n  Look for a function that calls itself and never stops." : "";
  return asTerminalText(
    `The program stopped${at}.\n  ${kind}${message}${advice}${place ? quoteLine(playable, place) : ""}`,
  );
}

function isToDo({ message }: Failure): boolean {
  return message.startsWith("TODO");
}

function listToDos(playable: Playable): string {
  const lists = playable.sources.map(({ path, text }) => {
    const items = text.split("\n").flatMap((line, index) => {
      const task = TODO_COMMENT.exec(line.slice(0, LONGEST_MESSAGE))?.[1];
      return task === undefined ? [] : [`  line ${index + 1}: ${task}`];
    });
    return items.length === 0 ? "" : `\n\nLeft to do in ${showFile(playable, path)}:\n${items.join("\n")}`;
  });
  return lists.join("");
}

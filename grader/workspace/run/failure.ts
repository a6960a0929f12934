import { releaseTerminal } from "../../../starter/kit/terminal/holder.js";
import { failureText, isToDo, syntaxErrorIn, type Failure } from "../../engine/sandbox/stop-text.js";
import { asTerminalText } from "../../util/text/terminal-text.js";
import type { Playable } from "../../engine/sandbox/playable.js";
import { showFile } from "./show-place.js";

const LONGEST_LINE = 2000;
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
  return failureText(playable, failure, (file) => showFile(playable, file));
}

export function describeSyntaxError(playable: Playable): string | undefined {
  return syntaxErrorIn(playable, (file) => showFile(playable, file))?.text;
}

function listToDos(playable: Playable): string {
  const lists = playable.sources.map(({ path, text }) => {
    const items = text.split("\n").flatMap((line, index) => {
      const task = TODO_COMMENT.exec(line.slice(0, LONGEST_LINE))?.[1];
      return task === undefined ? [] : [`  line ${index + 1}: ${task}`];
    });
    return items.length === 0 ? "" : `\n\nLeft to do in ${showFile(playable, path)}:\n${items.join("\n")}`;
  });
  return lists.join("");
}

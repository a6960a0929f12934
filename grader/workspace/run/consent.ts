import { askForLine } from "../../../starter/kit/read-line.js";
import { asTerminalText } from "../../util/text/terminal-text.js";
import { UserError } from "../../util/user-error.js";

/** Returns only if the person at the terminal agrees to run someone else's code outside the sandbox. */
export function requireConsent(submission: string): void {
  const warning =
    `A view cannot be played in the sandbox. ${asTerminalText(submission)} would run as you,\n` +
    "and could read, change or send your files. Read its code first.";
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new UserError(`${warning}\nTo run it, use a terminal and answer the question there, or add --trust.`);
  }
  const answer = askForLine(`${warning}\nRun it? [y/N] `) ?? "";
  if (!/^y(es)?$/i.test(answer.trim())) throw new UserError("It was not run.");
}

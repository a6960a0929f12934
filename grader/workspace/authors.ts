import readline from "node:readline";
import { asTerminalText } from "../util/text/terminal-text.js";

/** Asks who did the work. Returns nothing if the student gives up with Ctrl-C or Ctrl-D. */
export async function askForAuthors(lastTime: string[]): Promise<string[] | undefined> {
  const terminal = readline.createInterface({ input: process.stdin, output: process.stdout });
  const lines = terminal[Symbol.asyncIterator]();
  const ask = async (question: string): Promise<string | undefined> => {
    terminal.setPrompt(question);
    terminal.prompt();
    const { done, value } = await lines.next();
    return done ? undefined : value.trim();
  };
  try {
    if (lastTime.length > 0) {
      const answer = await ask(`Is this still the work of ${asTerminalText(lastTime.join(" and "))}? (Y/n) `);
      if (answer === undefined) return undefined;
      if (!/^n/i.test(answer)) return lastTime;
    }
    const partner = await ask("Your partner's full name (Enter if you worked alone): ");
    if (partner === undefined) return undefined;
    if (/^(no?|none)?$/i.test(partner)) return [];
    let own: string | undefined = "";
    while (own === "") own = await ask("Your own full name: ");
    return own === undefined ? undefined : [own, partner];
  } finally {
    terminal.close();
  }
}

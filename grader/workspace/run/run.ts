import { asTerminalText } from "../../util/text/terminal-text.js";
import { buildPlayable } from "./build-playable.js";
import { ownProgram, submittedProgram } from "./run-target.js";
import { play } from "./play.js";
import { describeSyntaxError } from "./failure.js";

export interface RunOptions {
  seed?: number;
  watch?: boolean;
  trust?: boolean;
}

/** `rollcall run`. It returns once the program has started, and the process lives for as long as the program does. */
export async function run(typed: string | undefined, path: string | undefined, options: RunOptions): Promise<void> {
  const target =
    typed === undefined || path === undefined ? ownProgram(typed) : await submittedProgram(typed, path, options.trust);
  if (options.watch) {
    const { watchAndPlay } = await import("./watch/supervisor.js");
    return watchAndPlay(target, options.seed);
  }
  const playable = await buildPlayable(target, options.seed);
  for (const note of playable.notes) console.error(asTerminalText(note));
  const syntaxError = describeSyntaxError(playable);
  if (syntaxError !== undefined) console.error(syntaxError);
  // A student should mend it first. A marker wants to see the parts that do work, as the grader did.
  if (syntaxError !== undefined && path === undefined) process.exitCode = 1;
  else await play(playable);
}

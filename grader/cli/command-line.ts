import { Command, CommanderError } from "commander";
import { asTerminalText } from "../util/text/terminal-text.js";
import { messageOf } from "../util/user-error.js";

/** Adds a command. Its action imports what it needs, so that no command pays for loading another's tools. */
export type CommandDefinition = (program: Command) => void;

export const EXIT_FAILED = 1;
const EXIT_WRONG_CALL = 2;

/** Runs the command that the process was started with. No error leaves as a stack trace. */
export async function runCommandLine(commands: CommandDefinition[]): Promise<void> {
  // A reader that stops early, such as `head`, is no failure.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") process.exitCode = report(error);
  });
  const program = new Command("rollcall")
    .description("A teaching kit and autograder for first programming courses.")
    .showHelpAfterError("(add --help to see how the command is used)")
    .exitOverride();
  for (const define of commands) define(program);
  try {
    await program.parseAsync();
  } catch (error) {
    process.exitCode = report(error);
  }
}

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_WRONG_CALL;
  if (process.env.ROLLCALL_DEBUG) console.error(error);
  const message = asTerminalText(messageOf(error));
  if (error instanceof Error && error.name === "UserError") {
    console.error(message);
    return EXIT_WRONG_CALL;
  }
  console.error(`rollcall failed: ${message}\nIf the cause is not clear, set ROLLCALL_DEBUG=1 and run it again.`);
  return EXIT_FAILED;
}

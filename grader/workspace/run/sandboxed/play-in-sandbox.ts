// SANDBOXED. The program runs in QuickJS, and reaches the terminal only through this folder: as plain text, as lines
// of input, and as drawings that the kit checks again.
import { isatty } from "node:tty";
import { askForLine } from "../../../../starter/kit/read-line.js";
import { seededRandom } from "../../../../starter/kit/seed-random.js";
import { sandboxRealms } from "../../../engine/sandbox/quickjs/realms.js";
import { runProgram } from "../../../engine/sandbox/run-program.js";
import { Sandbox } from "../../../engine/sandbox/sandbox.js";
import { failureInSandbox, NO_MAIN } from "../../../engine/sandbox/stop-text.js";
import { setHost } from "../../../engine/platform/host.js";
import { nodeHost } from "../../../host/node-host.js";
import { asTerminalText } from "../../../util/text/terminal-text.js";
import { endWith } from "../failure.js";
import type { Playable } from "../../../engine/sandbox/playable.js";
import { showSandboxedGame } from "./show-game.js";

/** A person may ask for far more than a check does, so printing renews the limits, this many times between inputs. */
const RENEWALS_BY_PRINTING = 1_000_000;
const COLOUR_CODE = /\p{Cc}\[[\d;]*m/gu;

export async function playInSandbox(playable: Playable): Promise<void> {
  setHost(nodeHost);
  const { program, seed } = playable;
  let renewalsLeft = RENEWALS_BY_PRINTING;
  const sandbox: Sandbox = new Sandbox(await sandboxRealms(), program, {
    isPiped: !isatty(0),
    print(text, kind) {
      (kind === "error" && program.hasNodeModules ? process.stderr : process.stdout).write(neutralised(text));
      // A game has the keyboard, so nobody could interrupt it.
      if (program.kind === "console" && renewalsLeft-- > 0) sandbox.renewLimits();
    },
    readLine(prompt) {
      const line = askForLine(neutralised(prompt));
      renewalsLeft = RENEWALS_BY_PRINTING;
      sandbox.renewLimits();
      return line;
    },
    random: seed === undefined ? Math.random : seededRandom(seed),
  });

  const fail = (error: unknown): never => endBecauseOf(playable, error);
  process.on("uncaughtException", fail);
  try {
    runProgram(sandbox, program, () => {
      const main = sandbox.request("find", "main");
      if (typeof main !== "function") throw new Error(NO_MAIN);
      return main;
    });
    showSandboxedGame(sandbox);
  } catch (error) {
    fail(error);
  }
}

function neutralised(text: unknown): string {
  return asTerminalText(String(text).replace(COLOUR_CODE, "").replaceAll("\r\n", "\n"));
}

function endBecauseOf(playable: Playable, error: unknown): never {
  const failure = failureInSandbox(playable, error);
  return failure ? endWith(playable, failure) : process.exit(0);
}

// A program that waits in readLine blocks its whole process. So this one watches and compiles, and a child plays.
import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import path from "node:path";
import { packageRoot } from "../../../util/package-root.js";
import { asTerminalText } from "../../../util/text/terminal-text.js";
import { messageOf } from "../../../util/user-error.js";
import { buildPlayable } from "../build-playable.js";
import type { RunTarget } from "../run-target.js";
import type { Playable } from "../../../engine/sandbox/playable.js";
import { describeSyntaxError } from "../failure.js";
import { onEveryChange } from "./changes.js";
import type { PlayerMessage } from "./player-message.js";
import { withOpenPrivateNames } from "./private-names.js";

const PLAYER = path.join(packageRoot, "dist", "grader", "workspace", "run", "player-process.js");
const ENDED_BY_CTRL_C = 128 + constants.signals.SIGINT;
const WAITING = "Save a change to run it again. Ctrl-C quits.";
/** How long a game gets to give the terminal back. On Windows, killing it would leave it no chance. */
const GRACE_MS = 1000;

/** Plays the program, and plays it again after every save, until Ctrl-C. */
export async function watchAndPlay(target: RunTarget, seed: number | undefined): Promise<void> {
  const { kind } = target.assignment;
  let player: ChildProcess | undefined;

  // Sending fails if the child has just ended, which its exit listener reports.
  const send = (child: ChildProcess, message: PlayerMessage): void => void child.send(message, () => {});

  const start = (playable: Playable): void => {
    for (const note of playable.notes) console.error(asTerminalText(note));
    const child = (player = fork(PLAYER));
    child.on("exit", (code, signal) => {
      if (player !== child) return;
      player = undefined;
      if (code === ENDED_BY_CTRL_C || signal === "SIGINT") process.exit(ENDED_BY_CTRL_C);
      console.log(`\n${WAITING}`);
    });
    send(child, { play: playable });
  };

  const stop = async (graceMs = kind === "console" ? 0 : GRACE_MS): Promise<void> => {
    const child = player;
    if (!child) return;
    player = undefined;
    send(child, { stop: true });
    const force = setTimeout(() => child.kill(), graceMs);
    await once(child, "exit");
    clearTimeout(force);
  };

  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    // Ctrl-C reaches the player too, which may have to say where it was.
    const graceMs = signal === "SIGINT" ? GRACE_MS : undefined;
    process.once(signal, () => void stop(graceMs).then(() => process.exit(128 + constants.signals[signal])));
  }

  let isFirstRun = true;
  await onEveryChange(target, async () => {
    const message = await nextMessage(target, seed);
    if (player && kind === "view") send(player, message);
    else {
      await stop();
      if (!isFirstRun) console.log("\n--- Saved. ---");
      if ("play" in message) start(message.play);
      else console.log(`${message.problem}\n\n${WAITING}`);
    }
    isFirstRun = false;
  });
}

async function nextMessage(
  target: RunTarget,
  seed: number | undefined,
): Promise<Exclude<PlayerMessage, { stop: true }>> {
  try {
    const playable = await buildPlayable(target, seed);
    const problem = describeSyntaxError(playable);
    if (problem !== undefined) return { problem };
    return { play: playable.program.kind === "view" ? withOpenPrivateNames(playable) : playable };
  } catch (error) {
    return { problem: asTerminalText(messageOf(error)) };
  }
}

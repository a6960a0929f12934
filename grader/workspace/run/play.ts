import { hasBegunAGame } from "../../../starter/kit/canvas/current-game.js";
import { takeDrawings } from "../../../starter/kit/canvas/draw-queue.js";
import { NEVER_OPENED } from "../../engine/sandbox/stop-text.js";
import type { Playable } from "../../engine/sandbox/playable.js";

/** Starts the program's `main`, in the sandbox or in Node as run-target.ts decided. */
export async function play(playable: Playable): Promise<void> {
  // React's development build explains mistakes in a view, and only slows a canvas down.
  if (playable.program.kind !== "view") process.env.NODE_ENV ??= "production";
  for (const stream of [process.stdout, process.stderr]) writeAtOnce(stream);
  process.once("beforeExit", () => {
    if (hasBegunAGame() || takeDrawings().length === 0) return;
    console.error(NEVER_OPENED);
  });
  if (playable.isSandboxed) {
    const { playInSandbox } = await import("./sandboxed/play-in-sandbox.js");
    await playInSandbox(playable);
  } else {
    const { playInNode } = await import("./native/play-in-node.js");
    await playInNode(playable);
  }
}

/** Node queues what a full pipe cannot take. A program that then waits for input, or is ended, would never write it. */
function writeAtOnce(stream: object): void {
  (stream as { _handle?: { setBlocking?(blocks: boolean): void } })._handle?.setBlocking?.(true);
}

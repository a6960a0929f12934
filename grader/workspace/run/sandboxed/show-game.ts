import { addDrawing } from "../../../../starter/kit/canvas/draw-queue.js";
import { checkedDrawing, type Drawing } from "../../../../starter/kit/canvas/surface.js";
import { startGame, stopGame } from "../../../../starter/kit/index.js";
import type { Sandbox } from "../../../engine/sandbox/sandbox.js";
import type { CanvasTools } from "../../../engine/sandbox/tools.js";

/** If the sandboxed program has started a game, opens the real canvas and passes its events in and its frames out. */
export function showSandboxedGame(sandbox: Sandbox): void {
  const ask = (tool: keyof CanvasTools, ...args: unknown[]): unknown => sandbox.requestCopy("canvas", tool, args);
  if (ask("state") !== "running") return;

  let frame = ask("frame");
  const pass = (event: "tick" | "click" | "press", ...args: unknown[]): void => {
    frame = ask(event, ...args);
    if (ask("state") !== "running") stopGame();
  };
  startGame({
    onDraw: () => (frame as Drawing[]).map(checkedDrawing).forEach(addDrawing),
    // Ticks also run the program's timers, so every game gets them.
    onTick: () => pass("tick"),
    onClick: ask("handles", "onClick") ? (x, y) => pass("click", x, y) : undefined,
    onKey: ask("handles", "onKey") ? (key) => pass("press", key) : undefined,
  });
}

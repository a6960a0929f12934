import type { Drawing } from "../../../../starter/kit/canvas/surface.js";
import { drawBox, drawImage, drawText, startGame, stopGame } from "../../../../starter/kit/index.js";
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
    onDraw: () => (frame as Drawing[]).forEach(redraw),
    // Ticks also run the program's timers, so every game gets them.
    onTick: () => pass("tick"),
    onClick: ask("handles", "onClick") ? (x, y) => pass("click", x, y) : undefined,
    onKey: ask("handles", "onKey") ? (key) => pass("press", key) : undefined,
  });
}

/** The program could have forged the drawing, so it goes through the kit's own checks. */
function redraw(drawing: Drawing): void {
  if (drawing.kind === "text") drawText(drawing.x, drawing.y, drawing.text, drawing.style);
  else if (drawing.kind === "box") drawBox(drawing, drawing.style);
  else drawImage(drawing.name, drawing.x, drawing.y, drawing.width);
}

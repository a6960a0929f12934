// The canvas and its event loop, recorded instead of shown.
import { checkHandlers, TICKS_PER_SECOND } from "../../../../starter/kit/canvas/surface.js";
import type { Drawing, GameHandlers } from "../../../../starter/kit/canvas/surface.js";
import type { CanvasTools, GameState } from "../tools.js";
import { wait } from "./clock.js";
import { append } from "./primordials.js";

let drawings: Drawing[] = [];
let handlers: GameHandlers | undefined;
let state: GameState = "not started";

export function addDrawing(drawing: Drawing): void {
  append(drawings, drawing);
}

export function startGame(given: GameHandlers): void {
  checkHandlers(given);
  handlers = given;
  state = "running";
}

export function stopGame(): void {
  if (state === "running") state = "stopped";
}

export function resetCanvas(): void {
  drawings = [];
  state = "not started";
}

function take(): Drawing[] {
  const taken = drawings;
  drawings = [];
  return taken;
}

function frame(): Drawing[] {
  drawings = [];
  if (state === "running") handlers?.onDraw();
  return take();
}

export const canvas: CanvasTools = {
  take,
  frame,
  state: () => state,
  handles: (name) => typeof handlers?.[name] === "function",
  tick() {
    wait(1000 / TICKS_PER_SECOND);
    if (state === "running") handlers?.onTick?.();
    return frame();
  },
  click(x, y) {
    if (state === "running") handlers?.onClick?.(x, y);
    return frame();
  },
  press(key) {
    if (state === "running") handlers?.onKey?.(key);
    return frame();
  },
};

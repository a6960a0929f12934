import { openFullScreen } from "../terminal/full-screen.js";
import type { Point } from "../terminal/input-parser.js";
import { watchForStalls } from "../terminal/stall-watch.js";
import { CanvasScreen } from "./canvas-screen.js";
import { paint } from "./paint.js";
import { Pointer } from "./pointer.js";
import { takeDrawings } from "./draw-queue.js";
import { CANVAS_HEIGHT, CANVAS_WIDTH, TICKS_PER_SECOND, type Drawing, type GameHandlers } from "./surface.js";

/** Plays a game until it is stopped. What a handler throws is left uncaught, as it would be anywhere else. */
export async function runGame(handlers: GameHandlers, stopped: AbortSignal): Promise<void> {
  if (stopped.aborted) return;
  const screen = openFullScreen(null, { columns: CANVAS_WIDTH, rows: CANVAS_HEIGHT });
  if (!screen) return;
  stopped.addEventListener("abort", screen.close);
  watchForStalls();

  const pointer = new Pointer();
  let drawings: Drawing[] = [];
  let shown = "";

  const redraw = (): void => {
    if (stopped.aborted) return;
    takeDrawings();
    handlers.onDraw();
    drawings = takeDrawings();
    const frame = [...drawings, ...pointer.drawings()];
    // Most ticks change nothing, and finding that out is far cheaper than a render.
    const description = JSON.stringify(frame);
    if (description === shown) return;
    shown = description;
    screen.rerender(<CanvasScreen rows={paint(frame)} onClick={onMouse} onKey={onKey} />);
  };

  const onMouse = ({ x, y }: Point): void => {
    pointer.click({ x, y }, handlers);
    redraw();
  };

  const onKey = (key: string, withShift: boolean): void => {
    pointer.press(key, withShift, drawings, handlers);
    redraw();
  };

  const clock = setInterval(() => {
    if (stopped.aborted || !handlers.onTick || !screen.isShowing()) return;
    handlers.onTick();
    redraw();
  }, 1000 / TICKS_PER_SECOND);
  try {
    redraw();
    await screen.closed;
  } finally {
    clearInterval(clock);
  }
}

import type { Point } from "../terminal/input-parser.js";
import { CANVAS_HEIGHT, CANVAS_WIDTH, textDrawing, type Drawing, type GameHandlers } from "./surface.js";

/** A cell is about twice as high as it is wide, so these steps look equal. */
const STEPS = new Map<string, Point>([
  ["left", { x: -2, y: 0 }],
  ["right", { x: 2, y: 0 }],
  ["up", { x: 0, y: -1 }],
  ["down", { x: 0, y: 1 }],
]);
const STEPS_WITH_SHIFT = 4;

type Listeners = Pick<GameHandlers, "onClick" | "onKey">;

/** The keyboard's stand-in for the mouse. It stays out of sight until a key moves it. */
export class Pointer {
  position: Point = { x: CANVAS_WIDTH / 2, y: CANVAS_HEIGHT / 2 };
  isVisible = false;

  /** A click of the real mouse. */
  click({ x, y }: Point, handlers: Listeners): void {
    this.isVisible = false;
    this.position = { x, y };
    handlers.onClick?.(x, y);
  }

  /** One press is one event. A game that listens to keys keeps Space, and Enter too until the pointer is in use. */
  press(key: string, withShift: boolean, drawings: Drawing[], handlers: Listeners): void {
    const isClick = handlers.onKey ? key === "enter" && this.isVisible : key === "enter" || key === " ";
    if (handlers.onClick) this.steer(key, withShift, drawings);
    if (handlers.onClick && isClick) {
      this.isVisible = true;
      handlers.onClick(this.position.x, this.position.y);
    } else handlers.onKey?.(key);
  }

  /** An arrow key moves it a step, and Tab to the next thing drawn. Any other key leaves it alone. */
  steer(key: string, withShift: boolean, drawings: Drawing[]): void {
    const step = STEPS.get(key);
    if (key === "tab") this.hop(drawings, withShift);
    else if (step) {
      const times = withShift ? STEPS_WITH_SHIFT : 1;
      this.moveTo({ x: this.position.x + step.x * times, y: this.position.y + step.y * times });
    }
  }

  drawings(): Drawing[] {
    const { x, y } = this.position;
    return this.isVisible ? [textDrawing(x, y, "+", { color: "black", background: "yellowBright", bold: true })] : [];
  }

  private hop(drawings: Drawing[], backwards: boolean): void {
    const boxes = drawings.filter((drawing) => drawing.kind === "box");
    const targets = boxes.length > 0 ? boxes : drawings.filter((drawing) => drawing.kind !== "text");
    const centres = targets
      .map(({ x, y, width, height }) => onCanvas({ x: x + Math.floor(width / 2), y: y + Math.floor(height / 2) }))
      .sort((a, b) => readingOrder(a) - readingOrder(b));
    if (backwards) centres.reverse();
    const isAhead = (centre: Point): boolean =>
      Math.sign(readingOrder(centre) - readingOrder(this.position)) === (backwards ? -1 : 1);
    const next = (this.isVisible ? centres.find(isAhead) : undefined) ?? centres.at(0);
    if (next) this.moveTo(next);
  }

  private moveTo(position: Point): void {
    this.position = onCanvas(position);
    this.isVisible = true;
  }
}

function onCanvas({ x, y }: Point): Point {
  return { x: Math.min(Math.max(x, 0), CANVAS_WIDTH - 1), y: Math.min(Math.max(y, 0), CANVAS_HEIGHT - 1) };
}

function readingOrder({ x, y }: Point): number {
  return y * CANVAS_WIDTH + x;
}

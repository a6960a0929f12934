import type { Drawing } from "./surface.js";

/** Far more than a frame can show. It bounds the memory of a loop that draws and never ends. */
const MAX_DRAWINGS = 50_000;

let drawings: Drawing[] = [];

export function addDrawing(drawing: Drawing): void {
  if (drawings.length < MAX_DRAWINGS) drawings.push(drawing);
}

/** Hands over what has been drawn, oldest first, and leaves the canvas empty. */
export function takeDrawings(): Drawing[] {
  const taken = drawings;
  drawings = [];
  return taken;
}

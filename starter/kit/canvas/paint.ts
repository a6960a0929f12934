import { Chalk, type ChalkInstance } from "chalk";
import { colourLevel } from "../terminal/colour-level.js";
import { CellGrid, type Cell } from "./cell-grid.js";
import { withBackground, withColour } from "./colours.js";
import { CANVAS_HEIGHT, CANVAS_WIDTH, type Drawing } from "./surface.js";

/** Turns drawings into rows of text with colour codes, in as many colours as the terminal has. */
export function paint(drawings: Drawing[]): string[] {
  const level = colourLevel();
  // Sixteen colours make an image harder to read than two tones do.
  const grid = new CellGrid(CANVAS_WIDTH, CANVAS_HEIGHT, level >= 2);
  for (const drawing of drawings) grid.draw(drawing);

  // Bold and inverse are not colours, so they stay even where colours are not wanted.
  const plain = new Chalk({ level: level || 1 });
  const styleOf = ({ color, background, bold, isHighlighted }: Cell): ChalkInstance => {
    const weight = bold ? plain.bold : plain;
    if (level === 0) return isHighlighted ? weight.inverse : weight;
    return withBackground(withColour(weight, color), background);
  };
  return grid.rows.map((row) => runsOf(row).reduce((line, run) => line + styleOf(run)(run.text), ""));
}

/** Joins neighbours that look alike, so that they share their colour codes. */
function runsOf(row: Cell[]): Cell[] {
  const runs: Cell[] = [];
  let lastLook: string | undefined;
  for (const cell of row) {
    const look = `${cell.color} ${cell.background} ${cell.bold} ${cell.isHighlighted}`;
    if (look === lastLook) runs[runs.length - 1].text += cell.text;
    else runs.push({ ...cell });
    lastLook = look;
  }
  return runs;
}

import { Bitmap } from "../art/bitmap.js";
import type { Color } from "../art/palette.js";
import { inColor } from "../shell/colors.js";
import { grouped } from "../shell/numbers.js";
import type { Stretch } from "../shell/size.js";
import { EXACT_CHANCE, FEWEST_GAMES, type Simulation } from "./simulation.js";

/** In the smallest window, one column for each step of the simulation. */
export const CHART_STEPS = 61;
const LEFT = 6;
const RIGHT = 9;
const PLOT_ROWS = 13;
/** From the bottom of the plot to its top. */
const RANGE_OF_RATES = 0.325;
const EXACT = EXACT_CHANCE.wins / EXACT_CHANCE.games;
const KEY = "where 19 runs in 20 are";

interface Plot {
  columns: number;
  rows: number;
  /** The pixel for a win rate. The exact chance is in the centre of one, so a rate that has settled lies flat. */
  heightOf(rate: number): number;
}

/** The win rate so far, against the number of games on a log scale. Its axes are text, so it is made to measure. */
export function chart(simulation: Simulation, { across, down, zoom }: Stretch): Bitmap {
  const [columns, rows] = [across(LEFT + CHART_STEPS + RIGHT) - LEFT - RIGHT, down(PLOT_ROWS + 2) - 2];
  const heightOf = (rate: number): number => rows - Math.round((2 * rows * (rate - EXACT)) / RANGE_OF_RATES);
  const bitmap = new Bitmap(LEFT + columns + RIGHT, rows + 2);
  const stroke = (x: number, from: number, to: number, color: Color, width = 1): void => {
    const top = Math.max(0, Math.min(from, to) - (width >> 1));
    const bottom = Math.min(rows * 2, Math.max(from, to) - (width >> 1) + width);
    bitmap.fill(LEFT + x, top, width, bottom - top, color);
  };
  const stepAt = (x: number): number => (x * (CHART_STEPS - 1)) / (columns - 1);

  for (let x = 0; x < columns; x++) {
    const likelyError = 1.96 * Math.sqrt((EXACT * (1 - EXACT)) / simulation.gamesAt(stepAt(x)));
    stroke(x, heightOf(EXACT + likelyError), heightOf(EXACT - likelyError), "ocean");
    if (Math.floor(x / zoom) % 2 === 0) stroke(x, rows, rows, "sky");
  }
  const rates = simulation.samples.map(({ wins, games }) => wins / games);
  const heightAt = (x: number): number => {
    const step = stepAt(Math.max(0, x));
    const [before, after] = [rates[Math.floor(step)], rates[Math.ceil(step)]];
    return heightOf(before + (after - before) * (step % 1));
  };
  for (let x = 0; stepAt(x) <= rates.length - 1; x++) {
    const [previous, height] = [heightAt(x - 1), heightAt(x)];
    stroke(x, previous + Math.sign(height - previous), height, "gold", zoom >= 2 ? 2 : 1);
  }
  drawAxes(bitmap, { columns, rows, heightOf }, simulation.games);
  const [keyLeft, keyRow] = [bitmap.width - KEY.length - 3, rows - 2];
  if (inColor) bitmap.fill(keyLeft, keyRow * 2, 2, 2, "ocean").write(KEY, keyLeft + 3, keyRow, "silver");
  return bitmap;
}

function drawAxes(bitmap: Bitmap, { columns, rows, heightOf }: Plot, games: number): void {
  for (let row = 0; row < rows; row++) bitmap.write("│", LEFT - 1, row, "gray");
  for (let percent = 35; percent <= 65; percent += 5) {
    bitmap.write(`${percent}% ┤`, LEFT - 5, heightOf(percent / 100) >> 1, "gray");
  }
  bitmap.write(` ${EXACT_CHANCE.wins}/${EXACT_CHANCE.games}`, LEFT + columns, rows >> 1, "sky");

  bitmap.write(`└${"─".repeat(columns)} games`, LEFT - 1, rows, "gray");
  for (let count = FEWEST_GAMES; count <= games; count *= 10) {
    const x = LEFT + Math.round(((columns - 1) * Math.log(count / FEWEST_GAMES)) / Math.log(games / FEWEST_GAMES));
    const label = grouped(count);
    bitmap.write("┬", x, rows, "gray").write(label, x - (label.length >> 1), rows + 1, "silver");
  }
}

import { Bitmap } from "../art/bitmap.js";
import type { Color } from "../art/palette.js";
import { inColor } from "../shell/colors.js";
import { grouped } from "../shell/numbers.js";
import { EXACT_CHANCE, FEWEST_GAMES, type Simulation } from "./simulation.js";

/** One column for each step of the simulation. */
export const CHART_STEPS = 61;
const LEFT = 6;
const RIGHT = 9;
const PLOT_ROWS = 13;
const [KEY_LEFT, KEY_ROW] = [50, 11];
const EXACT_HEIGHT = 13;
const RATE_PER_PIXEL = 0.0125;
const EXACT = EXACT_CHANCE.wins / EXACT_CHANCE.games;

/** The height of a win rate. The exact chance is in the centre of a pixel, so a rate that has settled lies flat. */
function heightOf(rate: number): number {
  return EXACT_HEIGHT - Math.round((rate - EXACT) / RATE_PER_PIXEL);
}

/** The win rate so far, against the number of games on a log scale. */
export function chart(simulation: Simulation): Bitmap {
  const bitmap = new Bitmap(LEFT + CHART_STEPS + RIGHT, PLOT_ROWS + 2);
  const column = (step: number, from: number, to: number, color: Color): void => {
    const top = Math.max(0, Math.min(from, to));
    const bottom = Math.min(PLOT_ROWS * 2 - 1, Math.max(from, to));
    bitmap.fill(LEFT + step, top, 1, bottom - top + 1, color);
  };

  for (let step = 0; step < simulation.steps; step++) {
    const likelyError = 1.96 * Math.sqrt((EXACT * (1 - EXACT)) / simulation.gamesAt(step));
    column(step, heightOf(EXACT + likelyError), heightOf(EXACT - likelyError), "ocean");
    if (step % 2 === 0) column(step, EXACT_HEIGHT, EXACT_HEIGHT, "sky");
  }
  const heights = simulation.samples.map(({ wins, games }) => heightOf(wins / games));
  heights.forEach((height, step) => {
    const previous = heights[step - 1] ?? height;
    column(step, previous + Math.sign(height - previous), height, "gold");
  });
  drawAxes(bitmap, simulation.games);
  if (inColor)
    bitmap.fill(KEY_LEFT, KEY_ROW * 2, 2, 2, "ocean").write("where 19 runs in 20 are", KEY_LEFT + 3, KEY_ROW, "silver");
  return bitmap;
}

function drawAxes(bitmap: Bitmap, games: number): void {
  for (let row = 0; row < PLOT_ROWS; row++) bitmap.write("│", LEFT - 1, row, "gray");
  for (let percent = 35; percent <= 65; percent += 5) {
    bitmap.write(`${percent}% ┤`, LEFT - 5, heightOf(percent / 100) >> 1, "gray");
  }
  bitmap.write(` ${EXACT_CHANCE.wins}/${EXACT_CHANCE.games}`, LEFT + CHART_STEPS, EXACT_HEIGHT >> 1, "sky");

  bitmap.write(`└${"─".repeat(CHART_STEPS)} games`, LEFT - 1, PLOT_ROWS, "gray");
  for (let count = FEWEST_GAMES; count <= games; count *= 10) {
    const x = LEFT + Math.round(((CHART_STEPS - 1) * Math.log(count / FEWEST_GAMES)) / Math.log(games / FEWEST_GAMES));
    const label = grouped(count);
    bitmap.write("┬", x, PLOT_ROWS, "gray").write(label, x - (label.length >> 1), PLOT_ROWS + 1, "silver");
  }
}

import { Bitmap } from "../art/bitmap.js";
import { grouped } from "../shell/numbers.js";
import { EXACT_CHANCE, FEWEST_GAMES, type Simulation } from "./simulation.js";

/** One column for each step of the simulation. */
export const CHART_STEPS = 61;
const LEFT = 6;
const RIGHT = 9;
const PLOT_ROWS = 13;
const MIDDLE_ROW = 6;
const RATE_PER_PIXEL = 0.0125;
const EXACT = EXACT_CHANCE.wins / EXACT_CHANCE.games;

/** The height of a win rate. The exact chance is in the centre of the middle row. */
function heightOf(rate: number): number {
  return Math.floor(MIDDLE_ROW * 2 + 1 - (rate - EXACT) / RATE_PER_PIXEL);
}

/** The win rate so far, against the number of games on a log scale. */
export function chart(simulation: Simulation): Bitmap {
  const bitmap = new Bitmap(LEFT + CHART_STEPS + RIGHT, PLOT_ROWS + 2);
  const column = (step: number, from: number, to: number, color: "ocean" | "gold"): void => {
    const top = Math.max(0, Math.min(from, to));
    const bottom = Math.min(PLOT_ROWS * 2 - 1, Math.max(from, to));
    bitmap.fill(LEFT + step, top, 1, bottom - top + 1, color);
  };

  for (let step = 0; step < simulation.steps; step++) {
    const likelyError = 1.96 * Math.sqrt((EXACT * (1 - EXACT)) / simulation.gamesAt(step));
    column(step, heightOf(EXACT + likelyError), heightOf(EXACT - likelyError), "ocean");
  }
  const heights = simulation.samples.map(({ wins, games }) => heightOf(wins / games));
  heights.forEach((height, step) => {
    const previous = heights[step - 1] ?? height;
    column(step, previous + Math.sign(height - previous), height, "gold");
  });
  drawAxes(bitmap, simulation.games);
  return bitmap;
}

function drawAxes(bitmap: Bitmap, games: number): void {
  for (let row = 0; row < PLOT_ROWS; row++) bitmap.write("│", LEFT - 1, row, "gray");
  for (const rate of [0.4, 0.6, 0.35, 0.65, 0.45, 0.55]) {
    bitmap.write(`${Math.round(rate * 100)}% ┤`, LEFT - 5, Math.floor(heightOf(rate) / 2), "gray");
  }
  for (let x = LEFT; x < LEFT + CHART_STEPS; x++) {
    const isClear = [0, 1].every((half) => bitmap.pixelAt(x, MIDDLE_ROW * 2 + half) !== "gold");
    if (isClear) bitmap.write("╌", x, MIDDLE_ROW, "white");
  }
  bitmap.write(`◂${EXACT_CHANCE.wins}/${EXACT_CHANCE.games}`, LEFT + CHART_STEPS, MIDDLE_ROW, "sky");

  bitmap.write(`└${"─".repeat(CHART_STEPS)}`, LEFT - 1, PLOT_ROWS, "gray");
  for (let count = FEWEST_GAMES; count <= games; count *= 10) {
    const x = LEFT + Math.round(((CHART_STEPS - 1) * Math.log(count / FEWEST_GAMES)) / Math.log(games / FEWEST_GAMES));
    const label = grouped(count);
    bitmap.write("┬", x, PLOT_ROWS, "gray").write(label, x - (label.length >> 1), PLOT_ROWS + 1, "silver");
  }
}

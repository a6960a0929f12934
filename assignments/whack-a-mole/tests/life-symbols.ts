// Finds lives that are shown as symbols: characters, pictures or patches of colour.
import type { Screen } from "./screen.js";

interface Picture {
  lives: number;
  screen: Screen;
  rows: string[];
}

/** A character that no game draws. */
const MARK = "\ue000";

/** Whether something comes and goes in step with the lives. The first picture has the most of them. */
export function hasSymbolForEachLife(pictures: Picture[]): boolean {
  const tallies = pictures.map(({ screen }) => symbolsOn(screen));
  const mostLives = pictures[0].lives;

  /** How many of a symbol each life adds, if that is always the same. */
  function perLife(symbol: string): number | undefined {
    const counts = tallies.map((tally) => tally.get(symbol) ?? 0);
    const step = (counts[0] - counts[1]) / (mostLives - pictures[1].lives);
    const isSteady = pictures.every(({ lives }, index) => counts[0] - counts[index] === step * (mostLives - lives));
    return isSteady && counts[0] >= step * mostLives ? step : undefined;
  }

  const symbols = new Set(tallies.flatMap((tally) => [...tally.keys()]));
  return [...symbols].some((symbol) => {
    const [text, style] = symbol.split("\n");
    const step = perLife(symbol) ?? 0;
    // A lost life may keep its symbol in another colour, while the colour of the others shows how few are left.
    if (step < 0) return style !== undefined && perLife(text) === 0;
    return step > 0 && !pictures.every((picture) => hasOneTooMany(text, picture));
  });
}

/** How many cells show each symbol. A character counts by itself, and once more with its style on a second line. */
function symbolsOn(screen: Screen): Map<string, number> {
  const tally = new Map<string, number>();
  const count = (symbol: string): unknown => tally.set(symbol, (tally.get(symbol) ?? 0) + 1);
  for (const row of screen) {
    for (const { text, style, images } of row) {
      if (images) count(images);
      else if (text.trim() !== "") [text, `${text}\n${style}`].forEach(count);
      else if (style.includes("on ")) count(style);
    }
  }
  return tally;
}

/** The same symbol may stand elsewhere too, as in a legend. So it is each unbroken row of them that is counted. */
function hasOneTooMany(symbol: string, { lives, rows }: Picture): boolean {
  const marked = rows.join("\n").replaceAll(symbol, MARK);
  const runs = [`${MARK}+`, `${MARK}(?: ${MARK})*`]
    .flatMap((run) => marked.match(new RegExp(run, "g")) ?? [])
    .map((run) => run.replaceAll(" ", "").length);
  return runs.includes(lives + 1) && (lives <= 1 || !runs.includes(lives));
}

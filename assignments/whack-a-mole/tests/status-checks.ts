// Reads the score and the lives off the screen, wherever and however they are shown.
import { explain, fail, outcomeOf, type Drawing } from "rollcall/testing";
import { play } from "./play.js";
import { screenOf, textRows } from "./screen.js";

interface Picture {
  score: number;
  lives: number;
  drawings: Drawing[];
}

const PLACE_HINT = "It must be on the screen (x 0 to 79, y 0 to 23), and nothing drawn later may cover it.";

/** A game may open with a countdown, so if the first picture will not do, one with a mole up is tried too. */
function judge(scores: number[] | undefined, check: (pictures: Picture[]) => void): void {
  const picturesOf = (waits: boolean): Picture[] =>
    play(
      ({ start, findMole, draw }, waits, scores) => {
        const most = start().lives;
        const game = waits ? findMole(undefined).game : start();
        const lives = most > 1 ? [...new Set([most, most - 1, 1])] : [1, 0];
        const standings =
          scores?.map((score) => ({ score, lives: most })) ?? lives.map((lives) => ({ score: 870, lives }));
        return standings.map((standing) => ({ ...standing, drawings: draw(Object.assign(game, standing)) }));
      },
      waits,
      scores,
    );
  const first = outcomeOf(() => check(picturesOf(false)));
  if (!first.passed && !outcomeOf(() => check(picturesOf(true))).passed) throw first.error;
}

export function checkScoreIsShown(scores: number[]): void {
  explain({ Tried: "drawGame" });
  judge(scores, (pictures) => {
    for (const { score, lives, drawings } of pictures) {
      const rows = textRows(screenOf(drawings));
      const rowsOf = {
        Tried: `drawGame, with a score of ${score}`,
        Expected: `${score} on the screen`,
        Got: wordsIn(rows),
        at: "drawGame",
      };
      if (timesShown(score, rows) === 0) {
        const isDrawn =
          timesShown(
            score,
            drawings.map((drawing) => (drawing.kind === "text" ? drawing.text : "")),
          ) > 0;
        fail({ ...rowsOf, hint: isDrawn ? `You draw it. ${PLACE_HINT}` : textHint(rows, "score") });
      }
      const follows = (label: string, value: number): boolean =>
        new RegExp(`${label}\\W{0,3}0*${value}\\b`, "i").test(rows.join("\n"));
      if (follows("score", lives) && follows("lives", score))
        fail({ ...rowsOf, hint: "The score and the lives have changed places." });
    }
  });
}

export function checkLivesAreShown(): void {
  explain({ Tried: "drawGame" });
  judge(undefined, (pictures) => {
    const screens = pictures.map(({ drawings }) => textRows(screenOf(drawings)));
    // The number may be there anyway, as in "3 of 3", so it must come more often than with other lives.
    const isNumeral = pictures.every(({ lives }, index) =>
      screens.some((other) => timesShown(lives, screens[index]) > timesShown(lives, other)),
    );
    if (isNumeral || hasSymbolForEachLife(pictures)) return;
    const isUnchanging = screens.every((rows) => rows.join() === screens[0].join());
    const isHidden = isUnchanging && JSON.stringify(pictures[0].drawings) !== JSON.stringify(pictures[1].drawings);
    fail({
      Tried: `drawGame, with lives ${pictures.map(({ lives }) => lives).join(", then ")}`,
      Expected: "that number on the screen, or one symbol for each life",
      Got: isUnchanging
        ? `each time ${wordsIn(screens[0])}`
        : pictures.map(({ lives }, index) => `with ${lives}: ${wordsIn(screens[index])}`).join("\n"),
      hint: isHidden
        ? `You draw them. ${PLACE_HINT}`
        : isUnchanging
          ? textHint(screens[0], "lives")
          : "Show exactly as many as game.lives says.",
      at: "drawGame",
    });
  });
}

/** How often a number stands by itself in the rows. It may be padded with zeros, grouped, or spaced out. */
function timesShown(value: number, rows: string[]): number {
  const digits = [...String(value)].join("[,.'’_\\s]?");
  return (
    rows
      .join("\n")
      .normalize("NFKC")
      .match(new RegExp(`(?<!\\d)0*${digits}(?!\\d)`, "g"))?.length ?? 0
  );
}

/** Whether something on the screen comes and goes in step with the lives. */
function hasSymbolForEachLife(pictures: Picture[]): boolean {
  const tallies = pictures.map(({ drawings }) => symbolsIn(drawings));
  const perLife = (symbol: string): number | undefined => {
    const counts = tallies.map((tally) => tally.get(symbol) ?? 0);
    const step = (counts[0] - counts[1]) / (pictures[0].lives - pictures[1].lives);
    const isSteady = pictures.every(
      ({ lives }, index) => counts[0] - counts[index] === step * (pictures[0].lives - lives),
    );
    return isSteady && counts[0] >= step * pictures[0].lives ? step : undefined;
  };
  return [...new Set(tallies.flatMap((tally) => [...tally.keys()]))].some((symbol) => {
    const [text, style] = symbol.split("\n");
    const step = perLife(symbol) ?? 0;
    // A lost life may keep its symbol in another colour, while the colour of the others shows how few are left.
    if (step < 0) return style !== undefined && perLife(text) === 0;
    return step > 0 && !hasOneTooMany(text, pictures);
  });
}

function symbolsIn(drawings: Drawing[]): Map<string, number> {
  const screen = screenOf(drawings);
  const symbols = screen.flat().flatMap(({ text, style, images }) => {
    if (images) return [images];
    if (text.trim() !== "") return [text, `${text}\n${style}`];
    return style.includes("on ") ? [style] : [];
  });
  const tally = new Map<string, number>();
  for (const symbol of symbols) tally.set(symbol, (tally.get(symbol) ?? 0) + 1);
  return tally;
}

/** The same symbol may stand elsewhere too, as in a legend. So it is each unbroken row of them that is counted. */
function hasOneTooMany(symbol: string, pictures: Picture[]): boolean {
  return pictures.every(({ lives, drawings }) => {
    const marked = textRows(screenOf(drawings)).join("\n").replaceAll(symbol, "\ue000");
    const runs = [/\ue000+/g, /\ue000(?: \ue000)*/g]
      .flatMap((run) => marked.match(run) ?? [])
      .map((run) => run.replaceAll(" ", "").length);
    return runs.includes(lives + 1) && (lives <= 1 || !runs.includes(lives));
  });
}

function textHint(rows: string[], field: "score" | "lives"): string {
  if (rows.some((row) => row.includes("${"))) return "${…} is filled in only between backticks, not between quotes.";
  return `Draw game.${field} with drawText. What console.log prints is not on the game's screen.`;
}

function wordsIn(rows: string[]): string {
  const words = rows.map((row) => row.replace(/[─\s]+/g, " ").trim()).filter(Boolean);
  return words.length === 0 ? "no text at all" : `the text "${words.join(" / ").slice(0, 110)}"`;
}

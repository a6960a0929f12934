// Whether a player can see the moles, the score and the lives, wherever and however they are drawn.
import {
  cellsIn,
  countNumber,
  covers,
  drawingsOf,
  explain,
  fail,
  isOnCanvas,
  outcomeOf,
  passes,
} from "rollcall/testing";
import { readFrame, rule, type Drawing, type Frame, type Rect } from "rollcall/testing";
import type { MoleToDraw } from "./play.sandbox.js";
import { nameOf, play, showRect } from "./program.js";

type StatusFrame = Frame & { score: number; lives: number; drawings: Drawing[] };

const PLACE_HINT = "It must be on the screen (x 0 to 79, y 0 to 23), and nothing drawn later may cover it.";
/** A character that no game draws. */
const MARK = "\ue000";

function failToDraw(Got: string, hint: string): never {
  fail({ Got, hint, at: "drawGame" });
}

export function expectMolesDrawn(wanted: MoleToDraw[]): void {
  explain({ Tried: "drawGame, with a mole up" });
  const moles = play.drawMoles(wanted);
  // A square that is off the screen has cost the board's points already.
  for (const { rect, empty, full, gone, ...mole } of moles.filter(({ rect }) => isOnCanvas(rect))) {
    explain({ Tried: `drawGame, with a mole in ${nameOf(mole)}`, Expected: `the mole shows inside ${showRect(rect)}` });
    const look = readFrame(full).lookOf(rect);
    if (look === readFrame(empty).lookOf(rect)) {
      // Where real moles come up, only they are evidence.
      if (mole.mayLackFields && moles.some((other) => !other.mayLackFields)) continue;
      if (!play.showsAnyMole()) rule("moles-drawn", "unplayable");
      failToDraw(
        "that square looks the same as when it is empty",
        "Draw a mole only if the square's hasMole is true, at its squareBounds, and after any box that would cover it.",
      );
    }
    const panel = panelOver(rect, empty, full);
    if (panel) {
      const hint = 'Keep the board clear during play. Draw a closing message only when game.state is "over".';
      failToDraw(`a filled box at ${showRect(panel)} hides most of that square`, hint);
    }
    explain({ Tried: `drawGame, after the mole in ${nameOf(mole)} went down`, Expected: "an empty square" });
    if (gone && readFrame(gone).lookOf(rect) === look) {
      failToDraw("the mole is still drawn", "Test hasMole first. isGood keeps its value when the mole has gone.");
    }
  }
}

/** A filled box that is drawn after the mole, over most of its square. Only one larger than a square is no scenery. */
function panelOver(square: Rect, empty: Drawing[], full: Drawing[]): Rect | undefined {
  const scenery = new Set(empty.map((drawing) => JSON.stringify(drawing)));
  const lastOfMole = full.findLastIndex((drawing) => drawing.kind !== "text" && !scenery.has(JSON.stringify(drawing)));
  const cells = cellsIn(square);
  return drawingsOf("box", lastOfMole < 0 ? [] : full.slice(lastOfMole + 1))
    .filter(({ style, width, height }) => style.background && width > square.width && height > square.height)
    .find((box) => cells.filter((cell) => covers(box, cell)).length > cells.length / 2);
}

export function expectScoresShown(scores: number[]): void {
  judgeStatusBar(scores, (frames) => {
    for (const { score, lives, drawings, rows, timesShown } of frames) {
      explain({ Tried: `drawGame, with a score of ${score}`, Expected: `${score} on the screen` });
      if (timesShown(score) === 0) {
        const isHidden = drawingsOf("text", drawings).some(({ text }) => countNumber(score, text) > 0);
        failToDraw(wordsIn(rows), isHidden ? `You draw it. ${PLACE_HINT}` : notDrawnHint(rows, "score"));
      }
      const follows = (label: string, value: number): boolean =>
        new RegExp(`${label}\\W{0,3}0*${value}\\b`, "i").test(rows.join("\n"));
      if (follows("score", lives) && follows("lives", score)) {
        failToDraw(wordsIn(rows), "The score and the lives have changed places.");
      }
    }
  });
}

export function expectLivesShown(): void {
  judgeStatusBar([], (frames) => {
    // The number may be there anyway, as in "3 of 3", so it must come more often than with other lives.
    const isNumeral = frames.every((it) =>
      frames.some((other) => it.timesShown(it.lives) > other.timesShown(it.lives)),
    );
    if (isNumeral || hasSymbolForEachLife(frames)) return;
    const Tried = `drawGame, with lives ${frames.map(({ lives }) => lives).join(", then ")}`;
    explain({ Tried, Expected: "that number on the screen, or one symbol for each life" });
    const [{ rows, drawings }, second] = frames;
    if (frames.some((other) => other.rows.join() !== rows.join())) {
      const Got = frames.map((it) => `with ${it.lives}: ${wordsIn(it.rows)}`).join("\n");
      failToDraw(Got, "Show exactly as many as game.lives says.");
    }
    const picturesIn = ({ cells }: Frame): string =>
      cells
        .flat()
        .map(({ images }) => images)
        .join();
    if (picturesIn(frames[0]) !== picturesIn(second)) {
      failToDraw("pictures that change, but not one for each life", "Show exactly as many as game.lives says.");
    }
    const isHidden = JSON.stringify(drawings) !== JSON.stringify(second.drawings);
    failToDraw(`each time ${wordsIn(rows)}`, isHidden ? `You draw them. ${PLACE_HINT}` : notDrawnHint(rows, "lives"));
  });
}

/** A game may open with a countdown, so if its first frames will not do, those with a mole up are tried too. */
function judgeStatusBar(scores: number[], judge: (frames: StatusFrame[]) => void): void {
  explain({ Tried: "drawGame" });
  const attempt = (waitsForMole: boolean) => (): void =>
    judge(play.drawStatuses(scores, waitsForMole).map((drawn) => ({ ...drawn, ...readFrame(drawn.drawings) })));
  const first = outcomeOf(attempt(false));
  if (!first.passed && !passes(attempt(true))) throw first.error;
}

/** Whether a character, a picture or a patch of colour comes and goes with the lives. The first frame has the most. */
function hasSymbolForEachLife(frames: StatusFrame[]): boolean {
  const tallies = frames.map(tallySymbols);
  const mostLives = frames[0].lives;

  /** How many of a symbol each life adds, if that is always the same. */
  function perLife(symbol: string): number | undefined {
    const counts = tallies.map((tally) => tally.get(symbol) ?? 0);
    const step = (counts[0] - counts[1]) / (mostLives - frames[1].lives);
    const isSteady = frames.every(({ lives }, index) => counts[0] - counts[index] === step * (mostLives - lives));
    return isSteady && counts[0] >= step * mostLives ? step : undefined;
  }

  return [...new Set(tallies.flatMap((tally) => [...tally.keys()]))].some((symbol) => {
    const [text, style] = symbol.split("\n");
    const step = perLife(symbol) ?? 0;
    // A lost life may keep its symbol in another colour, while the colour of the others shows how few are left.
    if (step < 0) return style !== undefined && perLife(text) === 0;
    return step > 0 && !frames.every((frame) => hasOneTooMany(text, frame));
  });
}

/** How many cells show each symbol. A character counts by itself, and once more with its style on a second line. */
function tallySymbols({ cells }: Frame): Map<string, number> {
  const tally = new Map<string, number>();
  const count = (symbol: string): unknown => tally.set(symbol, (tally.get(symbol) ?? 0) + 1);
  for (const { text, style, images } of cells.flat()) {
    if (images) count(images);
    else if (text.trim() !== "") [text, `${text}\n${style}`].forEach(count);
    else if (style.includes("on ")) count(style);
  }
  return tally;
}

/** The same symbol may stand elsewhere too, as in a legend. So it is each unbroken row of them that is counted. */
function hasOneTooMany(symbol: string, { lives, rows, drawings }: StatusFrame): boolean {
  const marked = rows.join("\n").replaceAll(symbol, MARK);
  const runsOfText = [`${MARK}+`, `${MARK}(?: ${MARK})*`]
    .flatMap((run) => marked.match(new RegExp(run, "g")) ?? [])
    .map((run) => run.replaceAll(" ", "").length);
  const runs = runsOfText.length > 0 ? runsOfText : runsOfPictures(drawings);
  return runs.includes(lives + 1) && (lives <= 1 || !runs.includes(lives));
}

/** The length of each evenly spaced row of one image or one sprite. */
function runsOfPictures(drawings: Drawing[]): number[] {
  const rows = new Map<string, number[]>();
  for (const { x, ...rest } of [...drawingsOf("image", drawings), ...drawingsOf("sprite", drawings)]) {
    const key = JSON.stringify(rest);
    rows.set(key, [...(rows.get(key) ?? []), x]);
  }
  const isEven = (xs: number[]): boolean => xs.every((x, index) => x === xs[0] + index * ((xs[1] ?? x) - xs[0]));
  return [...rows.values()].filter(isEven).map(({ length }) => length);
}

function notDrawnHint(rows: string[], field: "score" | "lives"): string {
  if (rows.some((row) => row.includes("${"))) return "${…} is filled in only between backticks, not between quotes.";
  return `Draw game.${field} with drawText or drawBigText. What console.log prints is not on the game's screen.`;
}

function wordsIn(rows: string[]): string {
  const words = rows.map((row) => row.replace(/[─\s]+/g, " ").trim()).filter(Boolean);
  return words.length === 0 ? "no text at all" : `the text "${words.join(" / ").slice(0, 110)}"`;
}

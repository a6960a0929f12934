// Reads the score and the lives off the screen, wherever and however they are shown.
import { explain, fail, outcomeOf, type Drawing } from "rollcall/testing";
import { hasSymbolForEachLife } from "./life-symbols.js";
import { play } from "./play.js";
import type { Player } from "./player.js";
import { screenOf, textRows, type Screen } from "./screen.js";

interface Picture {
  score: number;
  lives: number;
  drawings: Drawing[];
  screen: Screen;
  rows: string[];
}

const PLACE_HINT = "It must be on the screen (x 0 to 79, y 0 to 23), and nothing drawn later may cover it.";

/** Draws one game with each of these scores or, if there are none, with several numbers of lives. */
function drawStandings({ start, findMole, draw }: Player, scores: number[], waitsForMole: boolean) {
  const allLives = start().lives;
  const game = waitsForMole ? findMole().game : start();
  const livesToTry = allLives > 1 ? [...new Set([allLives, allLives - 1, 1])] : [1, 0];
  const standings =
    scores.length > 0
      ? scores.map((score) => ({ score, lives: allLives }))
      : livesToTry.map((lives) => ({ score: 870, lives }));
  return standings.map((standing) => ({ ...standing, drawings: draw(Object.assign(game, standing)) }));
}

/** A game may open with a countdown, so if its first pictures will not do, those with a mole up are tried too. */
function judgePictures(scores: number[], judge: (pictures: Picture[]) => void): void {
  explain({ Tried: "drawGame" });
  const picturesOf = (waitsForMole: boolean): Picture[] =>
    play(drawStandings, scores, waitsForMole).map((drawn) => {
      const screen = screenOf(drawn.drawings);
      return { ...drawn, screen, rows: textRows(screen) };
    });
  const first = outcomeOf(() => judge(picturesOf(false)));
  if (!first.passed && !outcomeOf(() => judge(picturesOf(true))).passed) throw first.error;
}

export function checkScoreIsShown(scores: number[]): void {
  judgePictures(scores, (pictures) => pictures.forEach(expectScore));
}

function expectScore({ score, lives, drawings, rows }: Picture): void {
  const failWith = (hint: string): never =>
    fail({
      Tried: `drawGame, with a score of ${score}`,
      Expected: `${score} on the screen`,
      Got: wordsIn(rows),
      hint,
      at: "drawGame",
    });
  if (timesShown(score, rows) === 0) {
    const texts = drawings.map((drawing) => (drawing.kind === "text" ? drawing.text : ""));
    failWith(timesShown(score, texts) > 0 ? `You draw it. ${PLACE_HINT}` : textHint(rows, "score"));
  }
  const follows = (label: string, value: number): boolean =>
    new RegExp(`${label}\\W{0,3}0*${value}\\b`, "i").test(rows.join("\n"));
  if (follows("score", lives) && follows("lives", score)) failWith("The score and the lives have changed places.");
}

export function checkLivesAreShown(): void {
  judgePictures([], expectLives);
}

function expectLives(pictures: Picture[]): void {
  // The number may be there anyway, as in "3 of 3", so it must come more often than with other lives.
  const isNumeral = pictures.every(({ lives, rows }) =>
    pictures.some((other) => timesShown(lives, rows) > timesShown(lives, other.rows)),
  );
  if (isNumeral || hasSymbolForEachLife(pictures)) return;

  const failWith = (Got: string, hint: string): never =>
    fail({
      Tried: `drawGame, with lives ${pictures.map(({ lives }) => lives).join(", then ")}`,
      Expected: "that number on the screen, or one symbol for each life",
      Got,
      hint,
      at: "drawGame",
    });
  const [first, second] = pictures;
  if (pictures.some(({ rows }) => rows.join() !== first.rows.join())) {
    const Got = pictures.map(({ lives, rows }) => `with ${lives}: ${wordsIn(rows)}`).join("\n");
    failWith(Got, "Show exactly as many as game.lives says.");
  }
  const isHidden = JSON.stringify(first.drawings) !== JSON.stringify(second.drawings);
  failWith(
    `each time ${wordsIn(first.rows)}`,
    isHidden ? `You draw them. ${PLACE_HINT}` : textHint(first.rows, "lives"),
  );
}

/** How often a number stands by itself in the rows. It may be padded with zeros, grouped, or spaced out. */
function timesShown(value: number, rows: string[]): number {
  const digits = [...String(value)].join("[,.'’_\\s]?");
  const text = rows.join("\n").normalize("NFKC");
  return text.match(new RegExp(`(?<!\\d)0*${digits}(?!\\d)`, "g"))?.length ?? 0;
}

function textHint(rows: string[], field: "score" | "lives"): string {
  if (rows.some((row) => row.includes("${"))) return "${…} is filled in only between backticks, not between quotes.";
  return `Draw game.${field} with drawText. What console.log prints is not on the game's screen.`;
}

function wordsIn(rows: string[]): string {
  const words = rows.map((row) => row.replace(/[─\s]+/g, " ").trim()).filter(Boolean);
  return words.length === 0 ? "no text at all" : `the text "${words.join(" / ").slice(0, 110)}"`;
}

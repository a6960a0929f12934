// Where the buttons are, and New game once the game is over.
import { explain, fail, resultOf } from "rollcall/testing";
import { answers, checkNewGameButton, checkQuitButton, failAt, pressesOn, pressOn } from "./button-checks.js";
import { placesGiven, problemWith } from "./places.js";
import { play } from "./play.js";
import type { Player } from "./player.js";
import { cellsIn, screenOf } from "./screen.js";
import { cornerMisses } from "./whacking-checks.js";
import { EDGE_HINT, nameOf, rectText } from "./wording.js";

export function checkButtonBounds(): void {
  explain({ Tried: "buttonBounds for both buttons", Expected: "each has cells of its own, on the 80 x 24 screen" });
  const { buttonBounds, squareBounds } = placesGiven("buttonBounds");
  const problem = problemWith(buttonBounds, squareBounds);
  if (problem) fail({ ...problem, at: "buttonBounds" });
}

export function checkNewGameAfterTheEnd(): void {
  checkNewGameButton("over");
  if (pressOn("new", "over").fresh.state !== "playing") return;
  const replay = play(restartWhenTimeIsUp);
  if (replay?.state !== "over") return;
  fail({
    Tried: `New game, after time ran out at tick ${replay.length}`,
    Expected: "a whole new game",
    Got: "it was over again within 3 ticks",
    hint: "Reset your own fields too, such as the timer. Object.assign(game, newGame()) copies every field.",
    at: "handleClick",
  });
}

/** Undefined for a game without a timer. Only one with a number beside its score and its lives can have a timer. */
function restartWhenTimeIsUp({ start, idle, cellsOf, click }: Player): { length: number; state: string } | undefined {
  const game = start();
  if (Object.values(game).filter((value) => typeof value === "number").length <= 2) return undefined;
  let length = 0;
  for (; length < 1250 && game.state === "playing"; length++) idle(game);
  const target = cellsOf(game, "new").middle;
  if (game.state !== "over" || game.lives <= 0 || length < 20 || !target) return undefined;
  click(game, target);
  for (let ticks = 0; ticks < 3; ticks++) idle(game);
  return { length, state: game.state };
}

export function checkButtonsAnswerToTheirEdges(): void {
  const working = (["quit", "new"] as const).filter((button) => answers(button, pressOn(button, "playing")));
  if (working.length === 0) checkQuitButton();
  for (const button of working) {
    const { first, last } = pressesOn(button);
    const missed = [first, last].find((press) => press && !answers(button, press));
    if (!missed || squaresMissEdgesToo()) continue;
    failAt(button, missed, "the button answers on every one of its cells", EDGE_HINT);
  }
}

/** Then the mistake is in a helper that both use, and it has cost once already. */
function squaresMissEdgesToo(): boolean {
  return resultOf(cornerMisses)?.some(({ cell }) => cell !== "middle") ?? false;
}

export function checkButtonsAreDrawn(): void {
  explain({ Tried: "drawGame" });
  const picture = resultOf(() =>
    play(({ start, draw, boundsOf }) => {
      const game = start();
      return { drawings: draw(game), new: boundsOf(game, "new"), quit: boundsOf(game, "quit") };
    }),
  );
  // A drawGame that crashes has cost its own points.
  if (!picture) return;
  const screen = screenOf(picture.drawings);
  for (const button of ["new", "quit"] as const) {
    const looks = cellsIn(picture[button]).map(({ x, y }) => screen[y][x]);
    if (looks.length === 0 || looks.some(({ text, images }) => images || text.trim())) continue;
    fail({
      Expected: `${nameOf(button)} shows inside ${rectText(picture[button])}`,
      Got: "nothing is drawn there",
      hint: "Draw each button, with its label, where buttonBounds says it is.",
      at: "drawGame",
    });
  }
}

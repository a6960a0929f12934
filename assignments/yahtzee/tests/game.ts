// The class Yahtzee, with its rounds and its caption, and main.
import { CANVAS, explain, fail, once, passes, requireMethods, show } from "rollcall/testing";
import { ownNames } from "./combinations.js";
import type { DrawnRound } from "./game.sandbox.js";
import { CHANCE, EXAMPLES, isName, OTHER_EXAMPLES, YAHTZEE, type Throw, type YahtzeeProgram } from "./program.js";
import { loadWithChosenThrows } from "./turn.js";

type Games = "separate games" | "one game";

interface Screen extends DrawnRound {
  /** The texts on the canvas, in the order that they were drawn. */
  shown: string[];
  offCanvas: string[];
}

const DRAW = "Yahtzee.draw";

function loadWithWorkingTurns(): YahtzeeProgram {
  // The caption may compare a name with the student's own way of writing it, so the stand-in writes it that way.
  const own = ownNames();
  const spellings = EXAMPLES.map(({ name }, index) => [name, isName(own?.[index], name) ? own![index] : name]);
  const program = loadWithChosenThrows();
  program.game.useWorkingTurns(CHANCE, own && Object.fromEntries(spellings));
  return program;
}

export function expectFirstTurn(): void {
  const program = loadWithWorkingTurns();
  explain({ Tried: "getTurn() twice on a new Yahtzee", Expected: "the same Turn both times" });
  requireMethods(program, "Yahtzee", "getTurn");
  const { isTurn, isSame, instead } = program.game.getTurnTwice();
  const failWith = (Got: string, hint: string): never => fail({ Got, hint, at: "Yahtzee.getTurn" });
  if (!isTurn) failWith(show(instead), "A new Yahtzee must make its first Turn, and keep it in a field.");
  if (!isSame) failWith("two different Turns", "getTurn only returns the field. nextRound makes the Turns.");
}

export function expectNewTurnEachRound(): void {
  const program = loadWithWorkingTurns();
  explain({ Tried: "nextRound(), then getTurn(), ten times over", Expected: "a new Turn each time" });
  requireMethods(program, "Yahtzee", "nextRound", "getTurn");
  const hint = "nextRound must make a new Turn, and put it in the field that getTurn returns.";
  for (const [index, got] of program.game.playRounds(10).entries()) {
    if (got !== "a new Turn") fail({ Got: `${got}, after call ${index + 1}`, hint, at: "Yahtzee.nextRound" });
  }
}

const areRoundsSound = once(() => passes(expectFirstTurn, expectNewTurnEachRound));

/** Draws a game for each throw: a new game each time, or one game that goes through them as its rounds. */
export function screensOf(throws: Throw[], games: Games): Screen[] {
  const hasRounds = areRoundsSound();
  const program = loadWithWorkingTurns();
  explain({ Tried: "draw() on a Yahtzee" });
  requireMethods(program, "Yahtzee", "draw");
  return program.game.drawRounds(throws, games === "one game" && hasRounds, hasRounds).map((round) => {
    const screen: Screen = { ...round, shown: [], offCanvas: [] };
    for (const { x, y, text } of round.texts) {
      const isShown = x < CANVAS.width && x + text.length > 0 && y < CANVAS.height && y + text.split("\n").length > 0;
      screen[isShown ? "shown" : "offCanvas"].push(text);
    }
    return screen;
  });
}

/** Only the letters count, so a word may be spaced out, or drawn a letter at a time. */
export function timesIn(texts: string[], name = "Yahtzee"): number {
  const letters = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, "");
  return letters(texts.join("")).split(letters(name)).length - 1;
}

export function quoted({ shown }: Screen): string {
  return shown.length === 0 ? "no text" : shown.slice(0, 6).map(show).join("\n");
}

export function expectDrawsEachRound(): void {
  for (const [index, screen] of screensOf([CHANCE, YAHTZEE, OTHER_EXAMPLES[0]], "one game").entries()) {
    const Expected = `it draws the Turn of ${index === 0 ? "the first round" : "the new round, after nextRound()"}`;
    const failWith = (Got: string, hint: string, severity?: "design"): never =>
      fail({ Expected, Got, hint, severity, at: DRAW });
    const { keptTheRound, drewDice, drewThisRound } = screen;
    if (!keptTheRound)
      failWith("it started another round", "draw only shows the game. It must not make a Turn.", "design");
    if (!drewDice) failWith("it did not draw the dice", "Call draw() on the Turn, whatever was thrown.");
    if (!drewThisRound)
      failWith("it drew another Turn", "Draw the Turn in your field, the one that getTurn returns.", "design");
  }
}

/** A caption that tells a Yahtzee from the rest, in the wrong words, is wrong only in looks. One that is reversed is worse. */
function captionSeverity(cheering: Screen, others: Screen[]): "minor" | "wrong" | "central" {
  const wordsOf = ({ shown }: Screen): string[] => shown.map((text) => text.replace(/[\d\s]+/g, " "));
  const ownWords = wordsOf(cheering).filter((text) => !others.some((other) => wordsOf(other).includes(text)));
  const isReversed =
    others.every(({ shown }) => timesIn(shown) > timesIn(cheering.shown)) ||
    /\bnot? (a )?yahtzee/i.test(ownWords.join());
  return isReversed ? "central" : ownWords.length > 0 ? "minor" : "wrong";
}

/** A title is on every screen, so the caption is what a Yahtzee adds to the others. */
export function expectCaptionOnlyForYahtzee(games: Games): void {
  const others = screensOf([...OTHER_EXAMPLES, YAHTZEE, CHANCE], games);
  const [cheering, after] = others.splice(OTHER_EXAMPLES.length);
  const cheers = timesIn(cheering.shown);
  const fewest = Math.min(...others.map(({ shown }) => timesIn(shown)));
  const isOffCanvas = timesIn(cheering.offCanvas) > 0;
  const severity = captionSeverity(cheering, others);
  if (cheers === 0 || (cheers <= fewest && isOffCanvas)) {
    explain({ Tried: `draw() on a Yahtzee whose Turn shows ${YAHTZEE.faces.join(" ")}` });
    const hint = isOffCanvas
      ? "Your caption is off the canvas, which is 80 cells wide and 24 high."
      : "When the Turn is a Yahtzee, say so with drawText.";
    fail({ Expected: 'a caption that holds "Yahtzee"', Got: quoted(cheering), hint, severity, at: DRAW });
  }

  const wrong = others.findIndex(({ shown }) => timesIn(shown) > Math.min(fewest, cheers - 1));
  if (wrong >= 0) {
    explain({ Expected: 'a caption that holds "Yahtzee" for the first of these throws, and not for the second' });
    fail({
      [YAHTZEE.faces.join(" ") as "Dice"]: quoted(cheering),
      [OTHER_EXAMPLES[wrong].faces.join(" ") as "Faces"]: quoted(others[wrong]),
      hint: 'The caption may hold "Yahtzee" only when one was thrown. A title that is always there is not the caption.',
      severity,
      at: DRAW,
    });
  }

  // "Best so far: Yahtzee" may stay. The caption itself may not.
  const captions = cheering.shown.filter((text) => timesIn([text]) > 0);
  if (timesIn(after.shown) < cheers || !captions.every((text) => after.shown.includes(text))) return;
  explain({ Tried: `draw() for ${CHANCE.faces.join(" ")}, in the round after a Yahtzee` });
  const hint = "Work the caption out afresh for each round.";
  fail({ Expected: "the caption is gone", Got: quoted(after), hint, severity: "minor", at: DRAW });
}

const canFollowDrawing = once(() => passes(expectDrawsEachRound) && screensOf([CHANCE], "one game")[0].isTraced);

export function failMain(Got: string, hint: string, severity?: "design" | "central"): never {
  return fail({ Got, hint, severity, at: "main" });
}

export function startMain(): YahtzeeProgram {
  const hasWorkingGame = areRoundsSound() && canFollowDrawing();
  const program = loadWithWorkingTurns();
  if (!hasWorkingGame) program.game.useWorkingRounds();
  explain({ Tried: "main()", Expected: "it starts a game whose onDraw draws the dice" });
  program.run();
  if (program.canvas.state() !== "not started") return program;
  return failMain("startGame was not called", "Make a Yahtzee, and call startGame as the spec shows.");
}

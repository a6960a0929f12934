// Yahtzee.draw: the dice of this round, and the caption.
import { explain, fail, once, outcomeOf, show, voidCheck } from "rollcall/testing";
import { ownNames } from "./answer-checks.js";
import { CANVAS } from "./picture-checks.js";
import { loadPretending } from "./pretending-turns.js";
import { areRoundsSound } from "./round-checks.js";
import { CHANCE, EXAMPLES, isName, requireMethods, YAHTZEE, type Example, type Rig } from "./yahtzee-program.js";

declare const rig: Rig;

const DRAW = "Yahtzee.draw";
const OTHERS = EXAMPLES.slice(1);

interface Screen {
  /** What can be read on the canvas, in the order that it was drawn. */
  texts: string[];
  hiddenTexts: string[];
  drewDice: boolean;
  /** It went through Turn.draw or Dice.draw, so that one round can be told from another. */
  isTraced: boolean;
  drewThisRound: boolean;
  keptTheRound: boolean;
}

/** Draws a game for each throw: a new game each time, or one game that goes through them as its rounds. */
function screensOf(throws: Example[], games: "separate games" | "one game"): Screen[] {
  const hasRounds = areRoundsSound();
  const game = loadPretending();
  explain({ Tried: "draw() on a Yahtzee" });
  requireMethods(game, "Yahtzee", "draw");
  const frames = game.inside(
    (code, tools, examples, isOneGame, isSound) => {
      let yahtzee: InstanceType<typeof code.Yahtzee> | undefined;
      return examples.map((example) => {
        rig.pretend(example);
        // A constructor may make a Turn, and then start a round as well.
        rig.loadDice(example.faces, 3);
        if (yahtzee && isOneGame) yahtzee.nextRound();
        else yahtzee = new code.Yahtzee();
        try {
          if (!isSound) yahtzee.nextRound();
        } catch {
          // That was only in case it has no first Turn, which has its own check.
        }

        const turn = isSound ? yahtzee.getTurn() : undefined;
        tools.canvas.take();
        rig.drawn = [];
        yahtzee.draw();
        const drawings = tools.canvas.take();
        return {
          drawings: drawings.filter((drawing) => drawing.kind === "text"),
          drewDice:
            rig.drawn.some((thing) => thing instanceof code.Turn) ||
            Math.max(rig.drawn.length, drawings.filter(({ kind }) => kind === "image").length) >= 5,
          isTraced: rig.drawn.length > 0,
          drewThisRound: !isSound || rig.drawn.includes(turn!) || !(rig.drawn[0] instanceof code.Turn),
          keptTheRound: !isSound || yahtzee.getTurn() === turn,
        };
      });
    },
    throws,
    games === "one game" && hasRounds,
    hasRounds,
  );

  return frames.map(({ drawings, ...rest }) => {
    const isVisible = ({ x, y, text }: (typeof drawings)[number]): boolean =>
      x < CANVAS.width && x + text.length > 0 && y < CANVAS.height && y + text.split("\n").length > 0;
    const textsOf = (list: typeof drawings): string[] => list.map(({ text }) => text);
    return {
      ...rest,
      texts: textsOf(drawings.filter(isVisible)),
      hiddenTexts: textsOf(drawings.filter((it) => !isVisible(it))),
    };
  });
}

/** Only the letters count, so a word may be spaced out, or drawn a letter at a time. */
function timesShown(name: string, { texts }: Pick<Screen, "texts">): number {
  const letters = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, "");
  return letters(texts.join("")).split(letters(name)).length - 1;
}

function quoted({ texts }: Screen): string {
  return texts.length === 0 ? "no text" : texts.slice(0, 6).map(show).join("\n");
}

export function checkDrawsTheTurn(): void {
  for (const [index, screen] of screensOf([CHANCE, YAHTZEE, OTHERS[0]], "one game").entries()) {
    const Expected = `it draws the Turn of ${index === 0 ? "the first round" : "the new round, after nextRound()"}`;
    const failWith = (Got: string, hint: string): never => fail({ Expected, Got, hint, at: DRAW });
    if (!screen.keptTheRound)
      failWith("it started another round", "draw only shows the game. It must not make a Turn.");
    if (!screen.drewDice) failWith("it did not draw the dice", "Call draw() on the Turn, whatever was thrown.");
    if (!screen.drewThisRound)
      failWith("it drew another Turn", "Draw the Turn in your field, the one that getTurn returns.");
  }
}

export const canFollowDrawing = once(
  (): boolean => outcomeOf(checkDrawsTheTurn).passed && screensOf([CHANCE], "one game")[0].isTraced,
);

/** A title is on every screen, so the caption is what a Yahtzee adds to the others. */
function expectCaption(cheering: Screen, others: Screen[], hint: string): void {
  const cheers = timesShown("Yahtzee", cheering);
  const fewest = Math.min(...others.map((screen) => timesShown("Yahtzee", screen)));
  const isOffCanvas = timesShown("Yahtzee", { texts: cheering.hiddenTexts }) > 0;
  if (cheers === 0 || (cheers <= fewest && isOffCanvas)) {
    const placeHint = "Your caption is off the canvas, which is 80 cells wide and 24 high.";
    fail({
      Expected: 'a caption that holds "Yahtzee"',
      Got: quoted(cheering),
      hint: isOffCanvas ? placeHint : hint,
      at: DRAW,
    });
  }
  const wrong = others.findIndex((screen) => timesShown("Yahtzee", screen) > Math.min(fewest, cheers - 1));
  if (wrong < 0) return;
  explain({});
  fail({
    Expected: 'a caption that holds "Yahtzee" for the first of these throws, and not for the second',
    [YAHTZEE.faces.join(" ") as "Dice"]: quoted(cheering),
    [OTHERS[wrong].faces.join(" ") as "Faces"]: quoted(others[wrong]),
    hint: 'The caption may hold "Yahtzee" only when one was thrown. A title that is always there is not the caption.',
    at: DRAW,
  });
}

export function checkCaption(games: "separate games" | "one game"): void {
  const screens = screensOf([...OTHERS, YAHTZEE, CHANCE], games);
  const [cheering, after] = screens.slice(OTHERS.length);
  explain({ Tried: `draw() on a Yahtzee whose Turn shows ${YAHTZEE.faces.join(" ")}` });
  expectCaption(cheering, screens.slice(0, OTHERS.length), "When the Turn is a Yahtzee, say so with drawText.");

  // "Best so far: Yahtzee" may stay. The caption itself may not.
  const cheers = cheering.texts.filter((text) => timesShown("Yahtzee", { texts: [text] }) > 0);
  const isStale =
    timesShown("Yahtzee", after) >= timesShown("Yahtzee", cheering) &&
    cheers.every((text) => after.texts.includes(text));
  if (!isStale) return;
  explain({
    Tried: `draw() for ${CHANCE.faces.join(" ")}, in the round after a Yahtzee`,
    Expected: "the caption is gone",
  });
  fail({ Got: quoted(after), hint: "Work the caption out afresh for each round.", at: DRAW });
}

export function checkCaptionAsksTheTurn(): void {
  const [plain, claimed] = screensOf([CHANCE, { name: "Yahtzee", faces: CHANCE.faces }], "separate games");
  if (timesShown("Yahtzee", claimed) > timesShown("Yahtzee", plain)) return;
  checkCaption("separate games");
  explain({
    Tried: `draw() for ${CHANCE.faces.join(" ")}, with a Turn whose methods were made to answer that it is a Yahtzee`,
  });
  const hint = "Ask the Turn, with isYahtzee or determineCombination, and do not compare the dice again yourself.";
  fail({ Expected: 'a caption that believes it, and holds "Yahtzee"', Got: quoted(claimed), hint, at: DRAW });
}

export function checkCaptionNamesCombination(): void {
  const own = ownNames();
  if (!EXAMPLES.every(({ name }, index) => isName(own?.[index], name)))
    voidCheck("This is checked once the bonus is done.");
  for (const [index, screen] of screensOf(OTHERS, "one game").entries()) {
    const { name, faces } = OTHERS[index];
    if (timesShown(name, screen) > 0) continue;
    explain({
      Tried: `draw() on a Yahtzee whose Turn shows ${faces.join(" ")}`,
      Expected: `a caption that holds "${name}"`,
    });
    fail({
      Got: quoted(screen),
      hint: "You have done the bonus, so show what determineCombination() returns.",
      at: DRAW,
    });
  }
}

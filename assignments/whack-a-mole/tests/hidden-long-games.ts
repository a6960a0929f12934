// Checks that play on after the first hit: to the next moles, and to the end of the game.
import { explain, fail, once, voidCheck } from "rollcall/testing";
import { play } from "./play.js";
import type { Spot } from "./player.js";
import {
  emptyClicks,
  failAt,
  farHits,
  isMissed,
  livesLost,
  requireWhacking,
  scored,
  works,
  type Hit,
} from "./whacking-checks.js";
import { nameOf, standing } from "./wording.js";

/** Hits every bad mole as it comes up, until some have come in squares that were hit before. */
const spree = once(() =>
  play(({ start, idle, whack }) => {
    const hits: (Hit & { isReused: boolean; wasMarked: boolean })[] = [];
    let lingering: Spot | undefined;
    let isDone = false;
    for (let ticks = 0; !isDone;) {
      const game = start();
      /** For each square that was hit: when, and whether its mole has gone since. */
      const marks: ({ at: number; hasGone: boolean } | undefined)[][] = [];
      for (const first = ticks; !isDone && (game.state === "playing" || ticks === first); ticks++) {
        idle(game);
        for (let row = 0; row < game.board.length && game.state === "playing"; row++) {
          for (let column = 0; column < game.board[row].length; column++) {
            const square = game.board[row][column];
            const mark = marks[row]?.[column];
            if (mark && !mark.hasGone) {
              mark.hasGone = !square.hasMole;
              if (ticks - mark.at > 250 && square.whacked) lingering ??= { row, column };
            } else if (square?.hasMole && !square.isGood && game.state === "playing") {
              const wasMarked = square.whacked;
              const hit = whack({ game, row, column, isPlanted: false, isDoubtful: false });
              hits.push({ ...hit, row, column, isDoubtful: false, isReused: mark !== undefined, wasMarked });
              (marks[row] ??= [])[column] = { at: ticks, hasGone: !game.board[row][column].hasMole };
            }
          }
        }
        const isEnough = hits.length >= 10 && hits.filter(({ isReused }) => isReused).length >= 2;
        isDone = isEnough || lingering !== undefined || hits.length > 60 || ticks > (hits.length === 0 ? 300 : 2000);
      }
    }
    return { hits, lingering };
  }),
);

export function checkLaterMoles(): void {
  requireWhacking("bad");
  if (farHits().some(isMissed)) voidCheck("Some squares cannot be hit yet.");
  explain({ Tried: "a game in which every bad mole is hit" });
  const { hits, lingering } = spree();
  const miss = hits.find((hit) => !scored(hit) || livesLost(hit) > 0);
  if (miss) {
    const hint = miss.wasMarked
      ? "The square's whacked is still true from the last hit. Set it to false when a new mole comes up."
      : "Every bad mole must add to the score, whatever its kind and whatever was hit before.";
    failAt(miss, miss.isReused ? "the next bad mole" : "a bad mole", "the score goes up, and no life is lost", hint);
  }
  if (!lingering || molesNeverLeave()) return;
  fail({
    Expected: "a mole that is hit goes down in the end",
    Got: `the one in ${nameOf(lingering)} was still there 250 ticks later`,
    hint: "Count down the ticksLeft of a whacked mole too, or set hasMole to false when it is hit.",
    at: "tick",
  });
}

function molesNeverLeave(): boolean {
  return play(({ start, idle }) => {
    const game = start();
    const ages = game.board.flat().map(() => 0);
    for (let ticks = 0; ticks < 2000 && game.state === "playing" && Math.max(...ages) < 250; ticks++) {
      idle(game);
      game.board.flat().forEach((square, index) => (ages[index] = square.hasMole ? ages[index] + 1 : 0));
    }
    return Math.max(...ages) >= 250;
  });
}

/** A game may notice in the next tick that its lives are gone. */
export function checkGameEnds(): void {
  requireWhacking("good");
  explain({ Tried: "hitting a good mole, with one life left and with two" });
  const [last, spare] = play(({ findMole, whack, attempted, tick, standingOf }) =>
    [1, 2].map((lives) => {
      const mole = findMole(true);
      const { game, row, column, isDoubtful } = mole;
      game.lives = lives;
      const hit = { ...whack(mole), row, column, isDoubtful };
      if (lives === 1 && game.state === "playing") attempted(() => tick(game));
      return { ...hit, later: standingOf(game) };
    }),
  );
  if (last.after.lives <= 0 && last.later.state !== "over") {
    failAt(
      last,
      "a good mole",
      'lives 0, state "over"',
      'After you take a life, set game.state to "over" if none is left.',
    );
  }
  if (spare.after.lives > 0 && spare.after.state !== "playing") {
    failAt(spare, "a good mole", 'lives 1, state "playing"', "The game is over only when no life is left.");
  }
  checkOtherWaysToLose();
}

function checkOtherWaysToLose(): void {
  const missCostsALife = emptyClicks().some((click) => livesLost(click) > 0);
  const endings = play(({ findMole, squareAt, spotsOf, attempted, tick, click, aim, standingOf }, missCostsALife) => {
    return (missCostsALife ? ["escape", "miss"] : ["escape"]).map((way) => {
      const mole = findMole(false);
      const game = Object.assign(mole.game, { lives: 1 });
      const empty = spotsOf(game).find((spot) => !squareAt(game, spot).hasMole);
      if (way === "miss" && empty) click(game, aim(game, empty));
      for (let ticks = 0; ticks < 250 && game.lives > 0 && squareAt(game, mole).hasMole; ticks++)
        attempted(() => tick(game));
      if (game.lives <= 0 && game.state === "playing") attempted(() => tick(game));
      return { way, ...standingOf(game) };
    });
  }, missCostsALife);
  const wrong = endings.find(({ lives, state }) => lives <= 0 && state !== "over");
  if (!wrong) return;
  fail({
    Tried: `with one life left, ${wrong.way === "miss" ? "a click on an empty square" : "letting a bad mole escape"}`,
    Expected: 'state "over", once no life is left',
    Got: standing(wrong),
    hint: "Wherever you take a life, check whether it was the last.",
    at: wrong.way === "miss" ? "handleClick" : "tick",
  });
}

export function checkOverIsOver(): void {
  requireWhacking();
  explain({ Tried: "a click on a mole when the game is over" });
  const kinds = [false, true].filter((isGood) => works(isGood ? "good" : "bad"));
  const clicks = play(
    ({ findMole, aim, click, attempted, tick }, kinds) =>
      kinds.map((isGood) => {
        const mole = findMole(isGood);
        const { game, row, column } = mole;
        Object.assign(game, { lives: 0, state: "over" });
        const hit = { ...click(game, aim(game, mole)), row, column, isGood };
        attempted(() => tick(game));
        return { ...hit, stateAfterTick: game.state };
      }),
    kinds,
  );
  for (const click of clicks) {
    if (scored(click) || livesLost(click) > 0) {
      const hint = 'Let a click hit a mole only while game.state is "playing".';
      failAt(click, `a ${click.isGood ? "good" : "bad"} mole`, "the score and the lives stay as they are", hint);
    }
    if (click.after.state === "over" && click.stateAfterTick !== "over") {
      const Got = `the state became "${click.stateAfterTick}"`;
      fail({
        Tried: "tick, when the game is over",
        Expected: "it stays over",
        Got,
        hint: "Only New game starts the game again.",
        at: "tick",
      });
    }
  }
}

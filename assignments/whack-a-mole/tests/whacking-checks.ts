// What a click on the board does.
import { explain, fail, once, outcomeOf, voidCheck } from "rollcall/testing";
import { play } from "./play.js";
import type { Click, Spot } from "./player.js";
import { EDGE_HINT, clickOn, nameOf, standing } from "./wording.js";

export interface Hit extends Click, Spot {
  /** The mole vanished or became whacked. */
  isMarked: boolean;
  isDoubtful: boolean;
}

const FIND_HINT = "In handleClick, find the square whose squareBounds hold x and y.";

export const scored = ({ before, after }: Click): boolean => after.score > before.score;
export const livesLost = ({ before, after }: Click): number => before.lives - after.lives;

/** Fails the check over one click. */
export function failAt(hit: Click & Spot, what: string, Expected: string, hint: string): never {
  const Tried = clickOn(`${what} in ${nameOf(hit)}`, hit);
  const Layout = hit.isLayoutMended
    ? "a working squareBounds stood in for yours, so handleClick must call it"
    : undefined;
  fail({ Tried, Layout, Before: standing(hit.before), Expected, Got: standing(hit.after), hint, at: "handleClick" });
}

/** A hit on a mole of each kind, and a second click on the same cell. */
const hits = [false, true].map((isGood) =>
  once(() =>
    play(({ findMole, whack, click, squareAt, idle }, isGood) => {
      const mole = findMole(isGood);
      const { game, row, column, isDoubtful } = mole;
      game.lives = Math.max(3, game.lives);
      const first = whack(mole);
      const { isMarked } = first;
      const again = [click(game, first)];
      idle(game);
      if (squareAt(game, mole).whacked && squareAt(game, mole).hasMole) again.push(click(game, first));
      return { hit: { ...first, row, column, isDoubtful }, isMarked, again };
    }, isGood),
  ),
);

function hitOn(kind: "good" | "bad"): ReturnType<(typeof hits)[0]> {
  explain({ Tried: `a click on a ${kind} mole` });
  return hits[Number(kind === "good")]();
}

/** Whether hitting a mole of this kind does what it should. Checks that build on that are voided when it does not. */
export function works(kind: "good" | "bad"): boolean {
  const outcome = outcomeOf(() => hitOn(kind).hit);
  return outcome.passed && (kind === "bad" ? scored(outcome.value) : livesLost(outcome.value) > 0);
}

/** A handleClick that does nothing breaks no "must not" rule, and earns nothing by that. */
export function requireWhacking(kind?: "good" | "bad"): void {
  const { hit } = hitOn("bad");
  if (!scored(hit) && livesLost(hit) === 0 && !works("good")) {
    failAt(hit, "a bad mole", "the score goes up", `This check needs whacking to work first. ${FIND_HINT}`);
  }
  if (kind && !works(kind)) voidCheck(`Hitting a ${kind} mole does not work yet.`);
}

export function checkBadMoleScores(): void {
  const { hit, isMarked } = hitOn("bad");
  if (scored(hit) && livesLost(hit) <= 0) return;
  if (hit.isDoubtful && (isMarked || livesLost(hit) > 0)) voidCheck("tick brought up no bad mole to hit.");
  const hint =
    livesLost(hit) > 0
      ? "Check the test of isGood. It is a good mole that costs a life."
      : Number.isNaN(hit.after.score)
        ? "Something that was added to the score is not a number."
        : isMarked
          ? "The mole was hit. Now add its points to game.score."
          : `${FIND_HINT} x goes with the column, and y with the row.`;
  failAt(hit, "a bad mole", "the score goes up, and no life is lost", hint);
}

export function checkGoodMoleCosts(): void {
  const { hit, isMarked } = hitOn("good");
  if (livesLost(hit) === 1 && !scored(hit)) return;
  if (hit.isDoubtful && (isMarked || works("bad"))) voidCheck("tick brought up no good mole to hit.");
  const hint = scored(hit)
    ? "Only a bad mole brings points. Test isGood with if and else."
    : livesLost(hit) > 1
      ? "Take just one life for one click."
      : `${isMarked ? "" : `${FIND_HINT} `}If its mole is good, take 1 from game.lives.`;
  failAt(hit, "a good mole", "one life fewer, and no more points", hint);
}

/** A click on a square that never had a mole, and on squares whose moles have just left, while others may be up. */
export const emptyClicks = once(() =>
  play(({ findMole, spotsOf, squareAt, idle, click, aim }) =>
    [false, true].flatMap((waits) => {
      const mole = findMole(false);
      const { game } = mole;
      for (let ticks = 0; waits && ticks < 250 && squareAt(game, mole).hasMole; ticks++) idle(game);
      const empties = (waits ? [mole] : spotsOf(game)).filter((spot) => !squareAt(game, spot).hasMole);
      // The mole's neighbours in its row and its column show a click that looks at only x, or only y.
      const chosen = [
        empties.find(({ row }) => row === mole.row),
        empties.find(({ column }) => column === mole.column),
      ];
      return chosen.flatMap((spot) => {
        if (!spot || game.state !== "playing") return [];
        game.lives = 3;
        return [{ ...click(game, aim(game, spot)), row: spot.row, column: spot.column }];
      });
    }),
  ),
);

export function checkCountsOnce(): void {
  requireWhacking();
  for (const kind of ["bad", "good"] as const) {
    const { hit, again } = hitOn(kind);
    // Once its mole is hit, a square may cost what an empty one does.
    const isWrong = (click: Click): boolean =>
      scored(click) ||
      (livesLost(click) > 0 && emptyClicks().length > 0 && !emptyClicks().some((miss) => livesLost(miss) > 0));
    const wrong = again.find(isWrong);
    const hint = "When a mole is hit, set whacked to true or hasMole to false, and test that before you count a hit.";
    if (wrong) failAt({ ...hit, ...wrong }, `the ${kind} mole that was just hit`, "it does not count again", hint);
  }
}

export function checkEmptySquares(): void {
  requireWhacking();
  explain({ Tried: "a click on an empty square" });
  const wrong = emptyClicks().find(scored);
  const hint = "Count a hit only if the clicked square's own hasMole is true. Test both x and y to find that square.";
  if (wrong) failAt(wrong, "the empty square", "no more points", hint);
}

/**
 * Hits moles in the far corners of the board, then on the very first and the very last cell of the board. No other
 * square lies beyond those two, so a rectangle that is a cell too large costs only as a stray click.
 */
export const farHits = once(() =>
  play(({ start, spotsOf, boundsOf, findMole, whack, aim, cellsOf, squareAt }) => {
    const fresh = start();
    const spots = spotsOf(fresh);
    aim(fresh, spots[0]);
    const distanceOf = (spot: Spot): number => boundsOf(fresh, spot).x + boundsOf(fresh, spot).y;
    const byPlace = spots.map((spot) => ({ spot, distance: distanceOf(spot) })).sort((a, b) => a.distance - b.distance);
    const targets: [Spot, "middle" | "first" | "last"][] = [
      [spots[fresh.board[0].length - 1], "middle"],
      [spots[spots.length - fresh.board.at(-1)!.length], "middle"],
      [byPlace[0].spot, "first"],
      [byPlace.at(-1)!.spot, "last"],
    ];
    const hits: (Hit & { cell: string; isGood: boolean })[] = [];
    for (let game = fresh; targets.length > 0;) {
      const mole = findMole(
        undefined,
        targets.map(([spot]) => spot),
        game,
      );
      const { row, column, isDoubtful } = mole;
      const [[, cell]] = targets.splice(
        targets.findIndex(([spot]) => spot.row === row && spot.column === column),
        1,
      );
      game = Object.assign(mole.game, { lives: 3 });
      const { isGood } = squareAt(game, mole);
      hits.push({ ...whack(mole, cellsOf(game, mole)[cell]), row, column, isDoubtful, cell, isGood });
    }
    return hits;
  }),
);

export function isMissed(hit: Hit & { isGood: boolean }): boolean {
  return (
    !hit.isDoubtful &&
    !hit.isMarked &&
    hit.after.score === hit.before.score &&
    livesLost(hit) === 0 &&
    works(hit.isGood ? "good" : "bad")
  );
}

export function checkEveryCellCounts(): void {
  requireWhacking();
  explain({ Tried: "clicks on moles in the corners of the board" });
  const misses = farHits().filter(isMissed);
  const miss = misses.find(({ cell }) => cell === "middle") ?? misses[0];
  if (!miss) return;
  const mole = `a ${miss.isGood ? "good" : "bad"} mole`;
  const hint = "Check that your loops reach every row and every column, and that you do not swap the two.";
  if (miss.cell === "middle") failAt(miss, mole, "the mole is hit", hint);
  failAt(
    miss,
    `the ${miss.cell} cell of ${mole}`,
    "the mole is hit",
    `${EDGE_HINT} Check too that your loops reach this square.`,
  );
}

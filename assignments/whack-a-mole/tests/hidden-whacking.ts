// Clicks on empty squares, and play that goes on after the first hit.
import { explain, fail, voidCheck } from "rollcall/testing";
import type { Game, Hit, Spot } from "./game-types.js";
import { play } from "./play.js";
import type { Player } from "./player.js";
import { cornerMisses, emptyClicks, failAt, livesLost, requireWhacking, scored } from "./whacking-checks.js";
import { nameOf } from "./wording.js";

interface Spree {
  /** Each also says whether its square was hit before, and whether its mole came up already whacked. */
  hits: (Hit & { isReused: boolean; cameWhacked: boolean })[];
  /** A mole that was hit, and was still up 250 ticks later. */
  lingering?: Spot;
}

export function checkEmptySquares(): void {
  requireWhacking();
  explain({ Tried: "a click on an empty square" });
  const wrong = emptyClicks().find(scored);
  const hint = "Count a hit only if the clicked square's own hasMole is true. Test both x and y to find that square.";
  if (wrong) failAt(wrong, "the empty square", "no more points", hint);
}

export function checkLaterMoles(): void {
  requireWhacking("bad");
  if (cornerMisses().length > 0) voidCheck("Some squares cannot be hit yet.");
  explain({ Tried: "a game in which every bad mole is hit" });
  const { hits, lingering } = play(hitEveryBadMole);
  const miss = hits.find((hit) => !scored(hit) || livesLost(hit) > 0);
  if (miss) {
    const hint = miss.cameWhacked
      ? "The square's whacked is still true from the last hit. Set it to false when a new mole comes up."
      : "Every bad mole must add to the score, whatever its kind and whatever was hit before.";
    failAt(miss, miss.isReused ? "the next bad mole" : "a bad mole", "the score goes up, and no life is lost", hint);
  }
  // Moles that never leave, hit or not, have a check of their own.
  if (!lingering || play(someMoleNeverLeaves)) return;
  fail({
    Expected: "a mole that is hit goes down in the end",
    Got: `the one in ${nameOf(lingering)} was still there 250 ticks later`,
    hint: "Count down the ticksLeft of a whacked mole too, or set hasMole to false when it is hit.",
    at: "tick",
  });
}

/** Goes on until some moles have come in squares that were hit before. */
function hitEveryBadMole({ start, idle, whack }: Player): Spree {
  const spree: Spree = { hits: [] };
  let ticks = 0;
  /** For each square that was hit in this game: when, and whether its mole has gone since. */
  let marks: ({ at: number; hasGone: boolean } | undefined)[][] = [];

  function visit(game: Game, row: number, column: number): void {
    const square = game.board[row][column];
    const mark = marks[row]?.[column];
    if (mark && !mark.hasGone) {
      mark.hasGone = !square.hasMole;
      if (ticks - mark.at > 250 && square.whacked) spree.lingering ??= { row, column };
    } else if (square?.hasMole && !square.isGood && game.state === "playing") {
      const cameWhacked = square.whacked;
      const hit = whack({ game, row, column, isPlanted: false, isDoubtful: false });
      spree.hits.push({ ...hit, isReused: mark !== undefined, cameWhacked });
      (marks[row] ??= [])[column] = { at: ticks, hasGone: !game.board[row][column].hasMole };
    }
  }

  function isEnough({ hits, lingering }: Spree): boolean {
    if (lingering || hits.length > 60 || ticks > (hits.length === 0 ? 300 : 2000)) return true;
    return hits.length >= 10 && hits.filter(({ isReused }) => isReused).length >= 2;
  }

  for (let game = start(); !isEnough(spree); ticks++) {
    if (game.state !== "playing") {
      game = start();
      marks = [];
    }
    idle(game);
    for (let row = 0; row < game.board.length && game.state === "playing"; row++) {
      for (let column = 0; column < game.board[row].length; column++) visit(game, row, column);
    }
  }
  return spree;
}

function someMoleNeverLeaves({ start, idle }: Player): boolean {
  const game = start();
  let ages: number[] = [];
  for (let ticks = 0; ticks < 2000 && game.state === "playing"; ticks++) {
    idle(game);
    ages = game.board.flat().map((square, index) => (square.hasMole ? (ages[index] ?? 0) + 1 : 0));
    if (ages.includes(250)) return true;
  }
  return false;
}

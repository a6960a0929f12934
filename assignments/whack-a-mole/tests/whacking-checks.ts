// What a click on the board does.
import { explain, fail, once, resultOf, voidCheck } from "rollcall/testing";
import type { Click, Hit, Kind, Spot } from "./game-types.js";
import { play } from "./play.js";
import type { Player } from "./player.js";
import { clickOn, EDGE_HINT, nameOf, standing } from "./wording.js";

/** A hit, and which cell of the square it was aimed at. */
interface AimedHit extends Hit {
  cell: "middle" | "first" | "last";
}

const FIND_HINT = "In handleClick, find the square whose squareBounds hold x and y.";

export const scored = ({ before, after }: Click): boolean => after.score > before.score;
export const livesLost = ({ before, after }: Click): number => before.lives - after.lives;

/** Fails the check over one click. */
export function failAt(click: Click & Spot, what: string, Expected: string, hint: string): never {
  fail({
    Tried: clickOn(`${what} in ${nameOf(click)}`, click),
    Layout: click.isLayoutMadeUp ? "a working squareBounds stood in for yours, so handleClick must call it" : undefined,
    Before: standing(click.before),
    Expected,
    Got: standing(click.after),
    hint,
    at: "handleClick",
  });
}

/** Hits a mole and clicks the same cell again: at once, and a tick later if the mole lingers. */
function hitAndRepeat({ findMole, whack, click, squareAt, idle }: Player, kind: Kind): { hit: Hit; again: Click[] } {
  const mole = findMole({ kind });
  const { game } = mole;
  game.lives = Math.max(3, game.lives);
  const hit = whack(mole);
  const again = [click(game, hit)];
  idle(game);
  if (squareAt(game, mole).whacked && squareAt(game, mole).hasMole) again.push(click(game, hit));
  return { hit, again };
}

const hits = { good: once(() => play(hitAndRepeat, "good")), bad: once(() => play(hitAndRepeat, "bad")) };

function hitOn(kind: Kind): { hit: Hit; again: Click[] } {
  explain({ Tried: `a click on a ${kind} mole` });
  return hits[kind]();
}

/** Whether hitting a mole of this kind does what it should. Checks that build on that are voided when it does not. */
export function works(kind: Kind): boolean {
  const hit = resultOf(() => hitOn(kind).hit);
  return hit !== undefined && (kind === "bad" ? scored(hit) : livesLost(hit) > 0);
}

/** A handleClick that does nothing breaks no "must not" rule, and earns nothing by that. */
export function requireWhacking(kind?: Kind): void {
  const { hit } = hitOn("bad");
  if (!scored(hit) && livesLost(hit) === 0 && !works("good")) {
    failAt(hit, "a bad mole", "the score goes up", `This check needs whacking to work first. ${FIND_HINT}`);
  }
  if (kind && !works(kind)) voidCheck(`Hitting a ${kind} mole does not work yet.`);
}

export function checkBadMoleScores(): void {
  const { hit } = hitOn("bad");
  if (scored(hit) && livesLost(hit) <= 0) return;
  if (hit.isDoubtful && (hit.isMarked || livesLost(hit) > 0)) voidCheck("tick brought up no bad mole to hit.");
  failAt(hit, "a bad mole", "the score goes up, and no life is lost", badMoleHint(hit));
}

function badMoleHint(hit: Hit): string {
  if (livesLost(hit) > 0) return "Check the test of isGood. It is a good mole that costs a life.";
  if (Number.isNaN(hit.after.score)) return "Something that was added to the score is not a number.";
  if (hit.isMarked) return "The mole was hit. Now add its points to game.score.";
  return `${FIND_HINT} x goes with the column, and y with the row.`;
}

export function checkGoodMoleCosts(): void {
  const { hit } = hitOn("good");
  if (livesLost(hit) === 1 && !scored(hit)) return;
  if (hit.isDoubtful && (hit.isMarked || works("bad"))) voidCheck("tick brought up no good mole to hit.");
  failAt(hit, "a good mole", "one life fewer, and no more points", goodMoleHint(hit));
}

function goodMoleHint(hit: Hit): string {
  if (scored(hit)) return "Only a bad mole brings points. Test isGood with if and else.";
  if (livesLost(hit) > 1) return "Take just one life for one click.";
  const hint = "If its mole is good, take 1 from game.lives.";
  return hit.isMarked ? hint : `${FIND_HINT} ${hint}`;
}

function clickEmptySquares({ findMole, spotsOf, squareAt, idle, clickSquare }: Player): (Click & Spot)[] {
  const clicks: (Click & Spot)[] = [];
  let mole = findMole({ kind: "bad" });
  const isEmpty = (spot: Spot): boolean => !squareAt(mole.game, spot).hasMole;

  function tryClick(spot: Spot | undefined): void {
    if (!spot || mole.game.state !== "playing") return;
    mole.game.lives = 3;
    clicks.push(clickSquare(mole.game, spot));
  }

  // The mole's neighbours in its row and its column show a click that looks at only x, or only y.
  const empties = spotsOf(mole.game).filter(isEmpty);
  tryClick(empties.find(({ row }) => row === mole.row));
  tryClick(empties.find(({ column }) => column === mole.column));

  // A square whose mole has just left still holds that mole's other fields.
  mole = findMole({ kind: "bad" });
  for (let ticks = 0; ticks < 250 && !isEmpty(mole); ticks++) idle(mole.game);
  if (isEmpty(mole)) [mole, mole].forEach(tryClick);
  return clicks;
}

export const emptyClicks = once(() => play(clickEmptySquares));

export function missCostsALife(): boolean {
  return emptyClicks().some((miss) => livesLost(miss) > 0);
}

export function checkCountsOnce(): void {
  requireWhacking();
  // Once its mole is hit, a square may cost what an empty one does.
  const counts = (click: Click): boolean =>
    scored(click) || (livesLost(click) > 0 && emptyClicks().length > 0 && !missCostsALife());
  for (const kind of ["bad", "good"] as const) {
    const { hit, again } = hitOn(kind);
    const wrong = again.find(counts);
    const hint = "When a mole is hit, set whacked to true or hasMole to false, and test that before you count a hit.";
    if (wrong) failAt({ ...hit, ...wrong }, `the ${kind} mole that was just hit`, "it does not count again", hint);
  }
}

/**
 * Hits moles in two far corners of the board, and on the very first and the very last cell of the board. No other
 * square lies beyond those two, so a rectangle that is a cell too large costs only as a stray click.
 */
function hitTheCorners({ start, spotsOf, boundsOf, findMole, whack, aim, cellsOf }: Player): AimedHit[] {
  let game = start();
  const spots = spotsOf(game);
  aim(game, spots[0]);
  const fromTopLeft = spots
    .map((spot) => ({ ...spot, rect: boundsOf(game, spot) }))
    .sort((a, b) => a.rect.x + a.rect.y - (b.rect.x + b.rect.y));
  const targets: (Spot & Pick<AimedHit, "cell">)[] = [
    { row: 0, column: game.board[0].length - 1, cell: "middle" },
    { row: game.board.length - 1, column: 0, cell: "middle" },
    { ...fromTopLeft[0], cell: "first" },
    { ...fromTopLeft.at(-1)!, cell: "last" },
  ];

  const hits: AimedHit[] = [];
  while (targets.length > 0) {
    const mole = findMole({ where: targets, game });
    const index = targets.findIndex(({ row, column }) => row === mole.row && column === mole.column);
    const [{ cell }] = targets.splice(index, 1);
    game = mole.game;
    game.lives = 3;
    hits.push({ ...whack(mole, cellsOf(game, mole)[cell]), cell });
  }
  return hits;
}

const cornerHits = once(() => play(hitTheCorners));

/** The hits in the corners that did nothing, though a hit on that kind of mole works elsewhere. */
export function cornerMisses(): AimedHit[] {
  const didNothing = (hit: Hit): boolean =>
    !hit.isMarked && hit.after.score === hit.before.score && livesLost(hit) === 0;
  return cornerHits().filter((hit) => !hit.isDoubtful && didNothing(hit) && works(hit.kind));
}

export function checkEveryCellCounts(): void {
  requireWhacking();
  explain({ Tried: "clicks on moles in the corners of the board" });
  const misses = cornerMisses();
  const inMiddle = misses.find(({ cell }) => cell === "middle");
  if (inMiddle) {
    const hint = "Check that your loops reach every row and every column, and that you do not swap the two.";
    failAt(inMiddle, `a ${inMiddle.kind} mole`, "the mole is hit", hint);
  }
  const [onEdge] = misses;
  if (onEdge) {
    const hint = `${EDGE_HINT} Check too that your loops reach this square.`;
    failAt(onEdge, `the ${onEdge.cell} cell of a ${onEdge.kind} mole`, "the mole is hit", hint);
  }
}

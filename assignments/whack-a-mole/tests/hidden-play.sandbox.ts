// The games that only the hidden suite plays: long ones, and ones that end.
import { boundsOf, cellsOf, click, clickSquare, draw, findMole, LONGEST_STAY, positionsIn } from "./player.sandbox.js";
import { squareAt, start, statusOf, tryTick, wait, whack } from "./player.sandbox.js";
import type { Game, Hit, Kind, Position } from "./player.sandbox.js";

/** Goes on until some moles have come in squares that were hit before, or a hit mole is `lingering` for good. */
export function hitEveryBadMole() {
  const hits: (Hit & { isReused: boolean; cameWhacked: boolean })[] = [];
  let lingering: Position | undefined;
  let ticks = 0;
  /** For each square that was hit in this game: when, and whether its mole has gone since. */
  let marks: ({ at: number; hasGone: boolean } | undefined)[][] = [];

  function visit(game: Game, row: number, column: number): void {
    const square = game.board[row][column];
    const mark = marks[row]?.[column];
    if (mark && !mark.hasGone) {
      mark.hasGone = !square.hasMole;
      if (ticks - mark.at > LONGEST_STAY && square.whacked) lingering ??= { row, column };
    } else if (square?.hasMole && !square.isGood && game.state === "playing") {
      hits.push({ cameWhacked: square.whacked, isReused: mark !== undefined, ...whack({ game, row, column }) });
      (marks[row] ??= [])[column] = { at: ticks, hasGone: !game.board[row][column].hasMole };
    }
  }

  for (let game = start(); !lingering && hits.length <= 60 && ticks <= (hits.length === 0 ? 300 : 2000); ticks++) {
    if (hits.length >= 10 && hits.filter(({ isReused }) => isReused).length >= 2) break;
    if (game.state !== "playing") [game, marks] = [start(), []];
    wait(game);
    for (let row = 0; row < game.board.length && game.state === "playing"; row++) {
      for (let column = 0; column < game.board[row].length; column++) visit(game, row, column);
    }
  }
  return { hits, lingering };
}

export function someMoleNeverLeaves(): boolean {
  const game = start();
  let ages: number[] = [];
  for (let ticks = 0; ticks < 2000 && game.state === "playing" && !ages.includes(LONGEST_STAY); ticks++) {
    wait(game);
    ages = game.board.flat().map((square, index) => (square.hasMole ? (ages[index] ?? 0) + 1 : 0));
  }
  return ages.includes(LONGEST_STAY);
}

/** With each of these numbers of lives. A game may notice only in the next tick that none is left. */
export function hitGoodMoles(livesLeft: number[]) {
  return livesLeft.map((lives) => {
    const mole = findMole("good");
    const game = Object.assign(mole.game, { lives });
    const hit = whack(mole);
    if (lives === 1 && game.state === "playing") tryTick(game);
    return { ...hit, stateAfterTick: game.state };
  });
}

/** With one life left, lets a bad mole escape, or first clicks an empty square. */
export function riskLastLife(risks: ("escape" | "miss")[]) {
  return risks.map((risk) => {
    const mole = findMole("bad");
    const game = Object.assign(mole.game, { lives: 1 });
    const empty = positionsIn(game).find((at) => !squareAt(game, at).hasMole);
    if (risk === "miss" && empty) clickSquare(game, empty);
    for (let ticks = 0; ticks < LONGEST_STAY && game.lives > 0 && squareAt(game, mole).hasMole; ticks++) tryTick(game);
    if (game.lives <= 0 && game.state === "playing") tryTick(game);
    return { ...statusOf(game), risk };
  });
}

export function clickAfterTheEnd(kinds: Kind[]) {
  return kinds.map((kind) => {
    const mole = findMole(kind);
    const game: Game = Object.assign(mole.game, { lives: 0, state: "over" });
    const clicked = clickSquare(game, mole);
    tryTick(game);
    return { ...clicked, kind, stateAfterTick: game.state };
  });
}

/** Undefined for a game without a timer. Only one with a number beside its score and its lives can have a timer. */
export function restartWhenTimeIsUp(): { length: number; state: string } | undefined {
  const game = start();
  if (Object.values(game).filter((value) => typeof value === "number").length <= 2) return undefined;
  let length = 0;
  for (; length < 1250 && game.state === "playing"; length++) wait(game);
  const target = cellsOf(game, "new").middle;
  if (game.state !== "over" || game.lives <= 0 || length < 20 || !target) return undefined;
  click(game, target);
  for (let ticks = 0; ticks < 3; ticks++) wait(game);
  return { length, state: game.state };
}

export function drawButtons() {
  const game = start();
  return { drawings: draw(game), new: boundsOf(game, "new"), quit: boundsOf(game, "quit") };
}

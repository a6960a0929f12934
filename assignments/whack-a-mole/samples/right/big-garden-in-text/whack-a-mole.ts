// A fast game on a 6 x 9 board with gaps, all in text. Escapes, misses and good moles cost points, a game lasts
// twenty seconds, the best score is kept, and there is a button that pauses.
import { randomInt } from "node:crypto";
import { drawBox, drawText, startGame, stopGame, type Rect } from "rollcall/kit";

export interface Square {
  hasMole: boolean;
  isGood: boolean;
  ticksLeft: number;
  whacked: boolean;
  worth?: number;
}

export interface Game {
  board: Square[][];
  score: number;
  lives: number;
  state: "playing" | "over" | "quit";
  clock: number;
  best: number;
  paused: boolean;
}

const PAUSE: Rect = { x: 30, y: 20, width: 14, height: 3 };
const ALL_LIVES = 5;

/** A new game. */
export function newGame(rows = 6, columns = 9): Game {
  const board = Array.from({ length: rows }, () =>
    Array.from({ length: columns }, () => ({ hasMole: false, isGood: false, ticksLeft: 0, whacked: false })),
  );
  return { board, score: 0, lives: ALL_LIVES, state: "playing", clock: 0, best: 0, paused: false };
}

/** Ages the moles, and adds one at every third tick. A hit mole is gone at once, and leaves a mark for a while. */
export function tick(game: Game): void {
  if (game.paused || game.state !== "playing") return;
  if (++game.clock >= 200) game.state = "over";
  for (const row of game.board) {
    for (const square of row) {
      if (square.ticksLeft === 0 || --square.ticksLeft > 0) continue;
      if (square.hasMole && !square.isGood) game.score -= 1;
      square.hasMole = square.whacked = false;
    }
  }
  if (game.clock % 3 !== 0) return;
  const row = game.board[randomInt(game.board.length)];
  const column = randomInt(row.length);
  if (row[column].ticksLeft > 0) return;
  const isGood = randomInt(10) < 6;
  row[column] = { hasMole: true, isGood, ticksLeft: isGood ? 9 : 14, whacked: false, worth: randomInt(1, 4) * 100 };
}

/** Where a square is. */
export function squareBounds(game: Game, row: number, column: number): Rect {
  return { x: 40 - game.board[0].length * 4 + column * 8, y: 2 + row * 3, width: 6, height: 2 };
}

/** Where a button is. */
export function buttonBounds(game: Game, button: "new" | "quit"): Rect {
  return { x: button === "new" ? 16 : 44, y: 20, width: 14, height: 3 };
}

/** Whether a cell is in a rectangle. */
function covers({ x, y, width, height }: Rect, column: number, row: number): boolean {
  return column >= x && column <= x + width - 1 && row >= y && row <= y + height - 1;
}

/** Hits a square. */
function strike(game: Game, square: Square): void {
  if (!square.hasMole) {
    game.score -= 5;
    return;
  }
  game.score += (square.isGood ? -1 : 1) * (square.worth ?? 0);
  if (square.isGood && --game.lives <= 0) game.state = "over";
  Object.assign(square, { hasMole: false, whacked: true, ticksLeft: 3 });
}

/** Answers a click. */
export function handleClick(game: Game, x: number, y: number): void {
  if (covers(PAUSE, x, y)) game.paused = !game.paused;
  if (covers(buttonBounds(game, "quit"), x, y)) game.state = "quit";
  if (covers(buttonBounds(game, "new"), x, y)) Object.assign(game, newGame(), { best: Math.max(game.best, game.score) });
  if (game.paused || game.state !== "playing") return;
  game.board.forEach((row, r) =>
    row.forEach((square, c) => covers(squareBounds(game, r, c), x, y) && strike(game, square)),
  );
}

/** Draws everything. Good and bad moles differ only in colour, and so do kept and lost lives. */
export function drawGame(game: Game): void {
  drawBox({ x: 0, y: 0, width: 80, height: 24 }, { background: "black" });
  drawText(2, 0, ` SCORE ${String(game.score).padStart(6, "0")}  BEST ${game.best}  TIME ${20 - game.clock / 10} `);
  for (let life = 0; life < ALL_LIVES; life++) {
    const color = life >= game.lives ? "gray" : game.lives === 1 ? "red" : "green";
    drawText(66 + 2 * life, 0, "●", { color });
  }
  game.board.forEach((row, r) =>
    row.forEach((square, c) => {
      const { x, y } = squareBounds(game, r, c);
      drawText(x, y + 1, "\\____/");
      if (square.hasMole) drawText(x + 1, y, "(oo)", { color: square.isGood ? "green" : "red" });
      if (square.whacked) drawText(x + 1, y, "POW!");
    }),
  );
  drawText(18, 21, "New game");
  drawText(32, 21, game.paused ? "Go on" : "Pause");
  drawText(46, 21, "Quit");
}

/** Runs the game. */
export function main(): void {
  const game = newGame();
  startGame({
    /** Draws. */
    onDraw() {
      drawGame(game);
    },
    /** Ticks, and ends the program once the player has quit. */
    onTick() {
      if (game.state === "quit") stopGame();
      tick(game);
    },
    /** Clicks. */
    onClick(x, y) {
      handleClick(game, x, y);
    },
  });
}

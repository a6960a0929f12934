// The board shows at once, but nothing moves until X is pressed. Squares are replaced, never changed.

import { drawBox, drawImage, drawText, startGame, stopGame, type Rect } from "rollcall/kit";

/** One square of the board. The other fields mean something only while hasMole is true. */
export interface Square {
  hasMole: boolean;
  isGood: boolean;
  ticksLeft: number;
  whacked: boolean;
}

/** Everything there is to know about one game. */
export interface Game {
  board: Square[][];
  score: number;
  lives: number;
  state: "playing" | "over" | "quit";
}

const BOARD_SIZE = 4;
const SQUARE_WIDTH = 12;
const SQUARE_HEIGHT = 5;

/** Makes a game with an empty board. */
export function newGame(): Game {
  const board: Square[][] = [];
  for (let row = 0; row < BOARD_SIZE; row++) {
    board[row] = [];
    for (let column = 0; column < BOARD_SIZE; column++) {
      board[row][column] = emptySquare();
    }
  }
  return { board, score: 0, lives: 3, state: "playing" };
}

/** Makes a square with no mole in it. */
function emptySquare(): Square {
  return { hasMole: false, isGood: false, ticksLeft: 0, whacked: false };
}

/** Moves the game on by a tenth of a second. */
export function tick(game: Game): void {
  if (game.state !== "playing") return;
  game.board = game.board.map((row) => row.map((s) => nextSquare(s)));
}

/** Answers a click on the cell at x, y. */
export function handleClick(game: Game, x: number, y: number): void {
  if (inside(buttonBounds(game, "new"), x, y)) {
    Object.assign(game, newGame());
    return;
  }
  if (inside(buttonBounds(game, "quit"), x, y)) {
    game.state = "quit";
    return;
  }

  if (game.state !== "playing") return;
  for (let r = 0; r < game.board.length; r++) {
    for (let c = 0; c < game.board[r].length; c++) {
      if (!inside(squareBounds(game, r, c), x, y)) continue;
      const s = game.board[r][c];
      if (s.hasMole && !s.whacked) {
        game.board = game.board.map((row) => row.map((o) => (o === s ? { ...o, whacked: true, ticksLeft: 6 } : o)));
        game.score += s.isGood ? -5 : 5;
        game.lives -= s.isGood ? 1 : 0;
      }
      if (game.lives <= 0) game.state = "over";
    }
  }
}

/** Where a square is on the screen. */
export function squareBounds(game: Game, row: number, column: number): Rect {
  return { x: 2 + column * SQUARE_WIDTH, y: 2 + row * SQUARE_HEIGHT, width: SQUARE_WIDTH, height: SQUARE_HEIGHT };
}

/** Where a button is on the screen. */
export function buttonBounds(game: Game, button: "new" | "quit"): Rect {
  return { x: 56, y: button === "new" ? 2 : 6, width: 16, height: 3 };
}

/** Draws the whole screen. */
export function drawGame(game: Game): void {
  drawBoard(game);
  drawButton(game, "new", "New game");
  drawButton(game, "quit", "Quit");
  drawText(2, 0, `Score: ${game.score}   Lives: ${game.lives}`);
  if (game.state === "over") drawText(56, 20, "GAME OVER", { color: "red" });
}

/** Draws every square. */
function drawBoard(game: Game): void {
  for (let row = 0; row < game.board.length; row++) {
    for (let column = 0; column < game.board[row].length; column++) {
      drawSquare(game, row, column);
    }
  }
}

/** Draws one square. */
function drawSquare(game: Game, row: number, column: number): void {
  drawBox(squareBounds(game, row, column));
  const s = game.board[row][column];
  const b = squareBounds(game, row, column);
  if (s.hasMole) drawImage(s.whacked ? "mole-whacked" : s.isGood ? "mole-good" : "mole-bad", b.x + 2, b.y, 8);
}

/** Draws a button with its label. */
function drawButton(game: Game, button: "new" | "quit", label: string): void {
  const bounds = buttonBounds(game, button);
  drawBox(bounds);
  drawText(bounds.x + 2, bounds.y + 1, label);
}

/** Plays until the player quits. */
export function main(): void {
  const game = newGame();
  let ready = false;
  startGame({
    onDraw: () => {
      drawGame(game);
      if (!ready) drawText(54, 14, "Press X to go");
    },
    onTick: () => {
      if (ready) tick(game);
    },
    onKey: (key) => {
      if (key.toLowerCase() === "x") ready = true;
    },
    onClick: (x, y) => {
      handleClick(game, x, y);
      if (game.state === "quit") stopGame();
    },
  });
}

/** What a square is one tick later. */
function nextSquare(s: Square): Square {
  if (s.hasMole) return s.ticksLeft > 1 ? { ...s, ticksLeft: s.ticksLeft - 1 } : emptySquare();
  if (Math.random() > 0.008) return { ...s };
  return { hasMole: true, isGood: Math.random() < 0.25, whacked: false, ticksLeft: 10 + Math.floor(Math.random() * 15) };
}

/** Is the cell in the rect? */
function inside(r: Rect, x: number, y: number): boolean {
  return x >= r.x && x < r.x + r.width && y >= r.y && y < r.y + r.height;
}

// Whack-a-mole: hit the bad moles, and spare the good ones.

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

export const STARTING_LIVES = 3;
const POINTS_PER_MOLE = 10;

/** The chance that a mole comes up in a tick, and the chance that it is a good one. */
const MOLE_CHANCE = 0.15;
const GOOD_CHANCE = 0.25;

/** How many ticks a mole stays up, and how many more it stays once it is hit. */
const SHORTEST_STAY = 15;
const LONGEST_STAY = 35;
const DAZED_TICKS = 4;

/** Makes a game with an empty board. */
export function newGame(size: number = BOARD_SIZE): Game {
  const board: Square[][] = [];
  for (let row = 0; row < size; row++) {
    board[row] = [];
    for (let column = 0; column < size; column++) {
      board[row][column] = emptySquare();
    }
  }
  return { board, score: 0, lives: STARTING_LIVES, state: "playing" };
}

/** Makes a square with no mole in it. */
function emptySquare(): Square {
  return { hasMole: false, isGood: false, ticksLeft: 0, whacked: false };
}

/** Moves the game on by a tenth of a second. */
export function tick(game: Game): void {
  if (game.state !== "playing") {
    return;
  }
  if (Math.random() < MOLE_CHANCE) {
    const square = randomEmptySquare(game);
    if (square !== undefined) {
      raiseMole(square, Math.random() < GOOD_CHANCE, randomBetween(SHORTEST_STAY, LONGEST_STAY));
    }
  }
  ageMoles(game);
}

/** Picks one of the squares that have no mole. The answer is undefined if the board is full. */
export function randomEmptySquare(game: Game): Square | undefined {
  const emptySquares: Square[] = [];
  for (const row of game.board) {
    for (const square of row) {
      if (!square.hasMole) {
        emptySquares.push(square);
      }
    }
  }
  return emptySquares[randomBetween(0, emptySquares.length - 1)];
}

/** A random whole number from low to high, both included. */
function randomBetween(low: number, high: number): number {
  return low + Math.floor(Math.random() * (high - low + 1));
}

/** Brings up a mole that stays for this many ticks. */
export function raiseMole(square: Square, isGood: boolean, ticks: number): void {
  square.hasMole = true;
  square.isGood = isGood;
  square.ticksLeft = ticks;
  square.whacked = false;
}

/** Takes a tick from every mole. One whose time is up goes back down. */
export function ageMoles(game: Game): void {
  for (const row of game.board) {
    for (const square of row) {
      if (square.hasMole) {
        square.ticksLeft--;
        square.hasMole = square.ticksLeft > 0;
      }
    }
  }
}

/** Answers a click on the cell at x, y. */
export function handleClick(game: Game, x: number, y: number): void {
  if (contains(buttonBounds(game, "new"), x, y)) {
    restart(game);
  } else if (contains(buttonBounds(game, "quit"), x, y)) {
    game.state = "quit";
  }
  for (let row = 0; row < game.board.length; row++) {
    for (let column = 0; column < game.board[row].length; column++) {
      if (contains(squareBounds(game, row, column), x, y)) {
        whack(game, game.board[row][column]);
      }
    }
  }
}

/** Is the cell at x, y inside the rectangle? */
function contains(rect: Rect, x: number, y: number): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/** Starts again. main keeps this very object, so the fields of a new game are copied into it. */
function restart(game: Game): void {
  const fresh = newGame();
  game.board = fresh.board;
  game.score = fresh.score;
  game.lives = fresh.lives;
  game.state = fresh.state;
}

/** Hits one square. A bad mole brings points, and a good one costs a life. */
export function whack(game: Game, square: Square): void {
  if (game.state !== "playing" || !square.hasMole || square.whacked) {
    return;
  }
  square.whacked = true;
  square.ticksLeft = DAZED_TICKS;
  if (square.isGood) {
    game.lives--;
  } else {
    game.score += POINTS_PER_MOLE;
  }
  if (game.lives === 0) {
    game.state = "over";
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
  drawStatusBar(game);
  drawBoard(game);
  drawButton(game, "new", "New game");
  drawButton(game, "quit", "Quit");
  if (game.state === "over") {
    drawGameOver();
  }
}

/** Draws the score and the lives along the top. */
function drawStatusBar(game: Game): void {
  drawText(2, 0, `Score ${game.score}`, { color: "yellow" });
  drawText(18, 0, `Lives ${"♥".repeat(game.lives)}`, { color: "red" });
}

/** Draws every square. */
function drawBoard(game: Game): void {
  for (let row = 0; row < game.board.length; row++) {
    for (let column = 0; column < game.board[row].length; column++) {
      drawSquare(game.board[row][column], squareBounds(game, row, column));
    }
  }
}

/** Draws one square, and its mole if it has one. */
function drawSquare(square: Square, bounds: Rect): void {
  drawBox(bounds);
  if (square.hasMole) {
    drawImage(imageOf(square), bounds.x + 1, bounds.y, bounds.width - 2);
  }
}

/** The name of the picture for a square's mole. */
function imageOf(square: Square): string {
  if (square.whacked) {
    return "mole-whacked";
  }
  return square.isGood ? "mole-good" : "mole-bad";
}

/** Draws a button with its label. */
function drawButton(game: Game, button: "new" | "quit", label: string): void {
  const bounds = buttonBounds(game, button);
  drawBox(bounds);
  drawText(bounds.x + 2, bounds.y + 1, label);
}

/** Says that the game has ended, in a box on top of the board. */
function drawGameOver(): void {
  const style = { color: "white", background: "red" };
  drawBox({ x: 11, y: 8, width: 30, height: 7 }, style);
  drawText(21, 11, "GAME OVER", style);
}

/** Plays until the player quits. */
export function main(): void {
  const game = newGame();
  startGame({
    onDraw: () => drawGame(game),
    onTick: () => tick(game),
    onClick: (x, y) => {
      handleClick(game, x, y);
      if (game.state === "quit") {
        stopGame();
      }
    },
  });
}

// Whack-a-mole. Read spec.md first. Part A is about this file as it is now, so do it before you change anything.

import { drawBox, drawText, startGame, stopGame, type Rect } from "rollcall/kit";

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
  // TODO: now and then bring up a mole, and take down each mole whose time is up.
}

/** Answers a click on the cell at x, y. */
export function handleClick(game: Game, x: number, y: number): void {
  // TODO: find the button or the square that was clicked, if any, and do what the spec says.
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
  // TODO: draw the score and the lives in place of this reminder.
  drawText(2, 0, "To do: moles, whacking, the status bar and the buttons. Ctrl-C ends the game.");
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
  // TODO: if the square has a mole, draw it.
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

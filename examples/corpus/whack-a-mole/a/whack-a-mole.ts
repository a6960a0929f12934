// Whack-a-mole.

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
  if (game.state !== "playing") {
    return;
  }
  for (let r = 0; r < BOARD_SIZE; r++) {
    for (let c = 0; c < BOARD_SIZE; c++) {
      const square = game.board[r][c];
      if (square.hasMole) {
        square.ticksLeft--;
        if (square.ticksLeft <= 0) {
          game.board[r][c] = emptySquare();
        }
      }
    }
  }
  if (Math.random() < 0.1) {
    const row = Math.floor(Math.random() * BOARD_SIZE);
    const column = Math.floor(Math.random() * BOARD_SIZE);
    const chosen = game.board[row][column];
    if (!chosen.hasMole) {
      chosen.hasMole = true;
      chosen.isGood = Math.random() < 0.3;
      chosen.ticksLeft = 15 + Math.floor(Math.random() * 20);
    }
  }
}

/** Says whether a cell is inside a rect. */
function isInside(rect: Rect, x: number, y: number): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/** Hits the mole in a square, if there is one. */
function whack(game: Game, row: number, column: number): void {
  const target = game.board[row][column];
  if (!target.hasMole) {
    return;
  }
  if (target.isGood) {
    game.lives--;
  } else {
    game.score += 10;
  }
  game.board[row][column] = emptySquare();
  if (game.lives <= 0) {
    game.state = "over";
  }
}

/** Answers a click on the cell at x, y. */
export function handleClick(game: Game, x: number, y: number): void {
  if (isInside(buttonBounds(game, "new"), x, y)) {
    const fresh = newGame();
    game.board = fresh.board;
    game.score = fresh.score;
    game.lives = fresh.lives;
    game.state = fresh.state;
  } else if (isInside(buttonBounds(game, "quit"), x, y)) {
    game.state = "quit";
  } else if (game.state === "playing") {
    for (let i = 0; i < BOARD_SIZE; i++) {
      for (let j = 0; j < BOARD_SIZE; j++) {
        if (isInside(squareBounds(game, i, j), x, y)) {
          whack(game, i, j);
        }
      }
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
  drawText(2, 0, "Score: " + game.score);
  drawText(20, 0, "Lives: " + game.lives);
  if (game.state === "over") {
    drawText(56, 12, "Game over");
  }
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
  const box = squareBounds(game, row, column);
  drawBox(box);
  const here = game.board[row][column];
  if (here.hasMole) {
    if (here.isGood) {
      drawImage("mole-good", box.x + 1, box.y, 10);
    } else {
      drawImage("mole-bad", box.x + 1, box.y, 10);
    }
  }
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

// No drawText and no drawImage: every word and number is in big letters, and the moles and the lives are sprites.

import { bigTextWidth, drawBigText, drawBox, drawSprite, startGame, stopGame, type Rect, type Sprite } from "rollcall/kit";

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

const BANDIT: Sprite = {
  rows: ["..ffff..", ".ffffff.", "kkwkkwkk", "ffffffff", "fffnnfff", "ffffffff"],
  colors: { f: "brown", k: "black", w: "white", n: "pink" },
};
const FRIEND: Sprite = {
  rows: ["..gggg..", "........", ".ffffff.", "ffkffkff", "fffnnfff", "ffffffff"],
  colors: { f: "white", k: "black", g: "gold", n: "pink" },
};
const HEART: Sprite = { rows: ["rr.rr", "rrrrr", ".rrr.", "..r.."], colors: { r: "red" } };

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
  for (const row of game.board) {
    for (const square of row) {
      if (square.hasMole) {
        square.ticksLeft = square.ticksLeft - 1;
        if (square.ticksLeft <= 0) {
          square.hasMole = false;
        }
      }
    }
  }
  if (Math.random() < 0.1) {
    const square = game.board[Math.floor(Math.random() * 4)][Math.floor(Math.random() * 4)];
    square.hasMole = true;
    square.isGood = Math.random() < 0.25;
    square.ticksLeft = 10 + Math.floor(Math.random() * 20);
  }
}

/** Answers a click on the cell at x, y. */
export function handleClick(game: Game, x: number, y: number): void {
  if (isInside(x, y, buttonBounds(game, "new"))) {
    const fresh = newGame();
    game.board = fresh.board;
    game.score = fresh.score;
    game.lives = fresh.lives;
    game.state = fresh.state;
  } else if (isInside(x, y, buttonBounds(game, "quit"))) {
    game.state = "quit";
  } else if (game.state === "playing") {
    const row = Math.floor((y - 2) / SQUARE_HEIGHT);
    const column = Math.floor((x - 2) / SQUARE_WIDTH);
    if (row >= 0 && row < BOARD_SIZE && column >= 0 && column < BOARD_SIZE && game.board[row][column].hasMole) {
      game.board[row][column].hasMole = false;
      if (game.board[row][column].isGood) {
        game.lives--;
      } else {
        game.score += 10;
      }
      if (game.lives === 0) {
        game.state = "over";
      }
    }
  }
}

/** Is the cell in the rectangle? */
function isInside(x: number, y: number, rect: Rect): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/** Where a square is on the screen. */
export function squareBounds(game: Game, row: number, column: number): Rect {
  return { x: 2 + column * SQUARE_WIDTH, y: 2 + row * SQUARE_HEIGHT, width: SQUARE_WIDTH, height: SQUARE_HEIGHT };
}

/** Where a button is on the screen. */
export function buttonBounds(game: Game, button: "new" | "quit"): Rect {
  return { x: 54, y: button === "new" ? 12 : 17, width: 24, height: 5 };
}

/** Draws the whole screen. */
export function drawGame(game: Game): void {
  drawBoard(game);
  drawButton(game, "new", "New");
  drawButton(game, "quit", "Quit");
  drawBigText(54, 1, "Score", { color: "gray" });
  drawBigText(54, 4, `${game.score}`, { color: "gold" });
  for (let life = 0; life < game.lives; life++) {
    drawSprite(HEART, 54 + 6 * life, 8);
  }
  if (game.state === "over") {
    drawBigText(26 - bigTextWidth("Over", 2) / 2, 9, "Over", { color: "red", scale: 2 });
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
  const bounds = squareBounds(game, row, column);
  drawBox(bounds);
  if (game.board[row][column].hasMole) {
    drawSprite(game.board[row][column].isGood ? FRIEND : BANDIT, bounds.x + 2, bounds.y + 1);
  }
}

/** Draws a button with its label. */
function drawButton(game: Game, button: "new" | "quit", label: string): void {
  const bounds = buttonBounds(game, button);
  drawBox(bounds);
  drawBigText(bounds.x + (bounds.width - bigTextWidth(label)) / 2, bounds.y + 1, label);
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

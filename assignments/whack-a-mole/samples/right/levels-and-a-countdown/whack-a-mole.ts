// A choice of level, then a key, then a countdown come before the game.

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
  level: number;
  best: number;
  nextIn: number;
  state: "playing" | "over" | "quit";
}

const LEVELS = ["Easy", "Medium", "Hard"];
const ROWS = 6;
const COLUMNS = 2;
const SQUARE_WIDTH = 12;
const SQUARE_HEIGHT = 3;

/** Makes a game with an empty board. */
export function newGame(level = 1): Game {
  const board: Square[][] = [];
  for (let row = 0; row < ROWS; row++) {
    board[row] = [];
    for (let column = 0; column < COLUMNS; column++) {
      board[row][column] = emptySquare();
    }
  }
  return { board, score: 0, lives: 3, state: "playing", level, best: 0, nextIn: 10 };
}

/** Makes a square with no mole in it. */
function emptySquare(): Square {
  return { hasMole: false, isGood: false, ticksLeft: 0, whacked: false };
}

/** Moves the game on by a tenth of a second. */
export function tick(game: Game): void {
  if (game.state !== "playing") return;
  game.nextIn--;
  for (const s of game.board.flat()) {
    if (s.hasMole) {
      s.ticksLeft--;
      if (s.ticksLeft <= 0) {
        
        s.hasMole = false;
        s.whacked = false;
      }
    }
  }
  if (game.nextIn <= 0) {
    const s = game.board[Math.floor(Math.random() * game.board.length)][Math.floor(Math.random() * game.board[0].length)];
    if (!s.hasMole) {
      s.hasMole = true;
      s.isGood = Math.random() < 0.3;
      s.ticksLeft = 12 + Math.floor(Math.random() * 20);
      game.nextIn = 3 + Math.floor(Math.random() * (14 - 3 * game.level));
    }
  }
}

/** Answers a click on the cell at x, y. */
export function handleClick(game: Game, x: number, y: number): void {
  if (inside(buttonBounds(game, "new"), x, y)) {
    Object.assign(game, newGame(game.level), { best: Math.max(game.best, game.score) });
    return;
  }
  if (inside(buttonBounds(game, "quit"), x, y)) {
    game.state = "quit";
    return;
  }
  for (let i = 0; i < LEVELS.length; i++) {
    if (inside(levelBounds(i), x, y)) game.level = i + 1;
  }
  if (game.state !== "playing") return;
  for (let r = 0; r < game.board.length; r++) {
    for (let c = 0; c < game.board[r].length; c++) {
      if (!inside(squareBounds(game, r, c), x, y)) continue;
      const s = game.board[r][c];
      if (s.hasMole) {
        if (s.isGood) game.lives--;
        else game.score += 10;
        s.hasMole = false;
      } else {
        game.lives--;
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
  LEVELS.forEach((label, i) => drawText(levelBounds(i).x, levelBounds(i).y, `[${label.padEnd(8)}]`, { bold: game.level === i + 1 }));
  drawText(56, 18, "SCORE   BEST   LIVES");
  drawText(56, 19, String(game.score));
  drawText(64, 19, String(game.best));
  drawText(71, 19, `${game.lives}/3`);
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
  if (s.hasMole) drawBox(squareBounds(game, row, column), { background: s.isGood ? "green" : "red" });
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
  let phase = "menu";
  let countdown = 30;
  startGame({
    onDraw: () => {
      if (phase === "menu") drawText(10, 10, "Choose a level: 1, 2 or 3");
      else if (phase === "help") drawText(10, 10, "Hit red, spare green. Press space.");
      else if (countdown > 0) drawText(38, 10, String(Math.ceil(countdown / 10)));
      else drawGame(game);
    },
    onTick: () => {
      if (phase !== "play") return;
      if (countdown > 0) countdown--;
      else tick(game);
    },
    onKey: (key) => {
      if (phase === "menu" && ["1", "2", "3"].includes(key)) {
        game.level = Number(key);
        phase = "help";
      } else if (phase === "help" && key === " ") phase = "play";
    },
    onClick: (x, y) => {
      if (phase !== "play" || countdown > 0) return;
      handleClick(game, x, y);
      if (game.state === "quit") stopGame();
    },
  });
}

/** Where a level's button is. */
function levelBounds(i: number): Rect {
  return { x: 56, y: 11 + 2 * i, width: 10, height: 1 };
}

/** Is the cell in the rect? */
function inside(r: Rect, x: number, y: number): boolean {
  return x >= r.x && x < r.x + r.width && y >= r.y && y < r.y + r.height;
}

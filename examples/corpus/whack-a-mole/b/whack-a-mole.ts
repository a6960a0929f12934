import { drawBox, drawImage, drawText, startGame, stopGame, type Rect } from "rollcall/kit";

// one hole
export interface Square {
  hasMole: boolean;
  isGood: boolean;
  ticksLeft: number;
  whacked: boolean;
}

// the whole game
export interface Game {
  board: Square[][];
  score: number;
  lives: number;
  state: "playing" | "over" | "quit";
  nextMoleIn: number;
}

const SIZE = 4;
const START_LIVES = 5;
const LINGER = 4;

// a whole number from low to high
function randomInt(low: number, high: number): number {
  return low + Math.floor(Math.random() * (high - low + 1));
}

// a hole with nobody in it
function emptySquare(): Square {
  return { hasMole: false, isGood: false, ticksLeft: 0, whacked: false };
}

// sets up a game
export function newGame(): Game {
  const board = Array.from({ length: SIZE }, () => Array.from({ length: SIZE }, () => emptySquare()));
  return { board, score: 0, lives: START_LIVES, state: "playing", nextMoleIn: 5 };
}

// puts a mole in a free hole
function spawn(game: Game): void {
  const free = game.board.flat().filter((s) => !s.hasMole);
  if (free.length === 0) return;
  const hole = free[randomInt(0, free.length - 1)];
  hole.hasMole = true;
  hole.whacked = false;
  hole.isGood = randomInt(1, 4) === 1;
  hole.ticksLeft = randomInt(12, 30);
}

// one step of time
export function tick(game: Game): void {
  if (game.state !== "playing") return;
  for (const s of game.board.flat()) {
    if (!s.hasMole) continue;
    s.ticksLeft -= 1;
    if (s.ticksLeft <= 0) s.hasMole = false;
  }
  game.nextMoleIn -= 1;
  if (game.nextMoleIn <= 0) {
    spawn(game);
    game.nextMoleIn = randomInt(4, 14);
  }
}

// is the cell in the rect?
function contains(r: Rect, x: number, y: number): boolean {
  const across = x >= r.x && x < r.x + r.width;
  const down = y >= r.y && y < r.y + r.height;
  return across && down;
}

// deals with a click on a hole
function hit(game: Game, square: Square): void {
  if (!square.hasMole || square.whacked) return;
  square.whacked = true;
  square.ticksLeft = LINGER;
  if (square.isGood) game.lives -= 1;
  else game.score += 100;
  if (game.lives <= 0) game.state = "over";
}

// deals with any click
export function handleClick(game: Game, x: number, y: number): void {
  if (contains(buttonBounds(game, "new"), x, y)) {
    Object.assign(game, newGame());
    return;
  }
  if (contains(buttonBounds(game, "quit"), x, y)) {
    game.state = "quit";
    return;
  }
  if (game.state === "over") return;
  game.board.forEach((line, row) => {
    line.forEach((square, column) => {
      if (contains(squareBounds(game, row, column), x, y)) hit(game, square);
    });
  });
}

// where a hole is
export function squareBounds(game: Game, row: number, column: number): Rect {
  return { x: 1 + column * 13, y: 3 + row * 5, width: 12, height: 5 };
}

// where a button is
export function buttonBounds(game: Game, button: "new" | "quit"): Rect {
  return { x: 60, y: button === "new" ? 4 : 9, width: 14, height: 3 };
}

// which picture a mole gets
function pictureOf(square: Square): string {
  if (square.whacked) return "mole-whacked";
  return square.isGood ? "mole-good" : "mole-bad";
}

// a box with a label
function drawButton(area: Rect, label: string): void {
  drawBox(area, { color: "cyan" });
  drawText(area.x + 2, area.y + 1, label);
}

// paints the screen
export function drawGame(game: Game): void {
  game.board.forEach((holes, r) => {
    holes.forEach((hole, c) => {
      const place = squareBounds(game, r, c);
      drawBox(place, { color: "green" });
      if (hole.hasMole) drawImage(pictureOf(hole), place.x + 1, place.y, 10);
    });
  });
  drawButton(buttonBounds(game, "new"), "New game");
  drawButton(buttonBounds(game, "quit"), "Quit");
  drawText(1, 1, `Score ${game.score}`, { bold: true });
  drawText(30, 1, `Lives ${"♥".repeat(game.lives)}`, { color: "red" });
  if (game.state === "over") drawText(60, 15, "GAME OVER", { color: "red" });
}

// runs the game
export function main(): void {
  const game = newGame();
  startGame({
    onDraw: () => drawGame(game),
    onTick: () => tick(game),
    onClick: (x, y) => {
      handleClick(game, x, y);
      if (game.state === "quit") stopGame();
    },
  });
}

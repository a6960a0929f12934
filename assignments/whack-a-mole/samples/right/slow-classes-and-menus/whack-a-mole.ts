// A slow 3 x 3 game that opens on a title screen. Squares are objects of a class, a mole with a helmet takes two
// hits, a hit mole lingers for three seconds, an escape costs a life, and lives are drawn as little pictures.
import { drawBox, drawImage, drawText, startGame, stopGame, type Rect } from "rollcall/kit";
import { Hole, type Species } from "./hole.js";

export type Square = Hole;

export interface Game {
  board: Square[][];
  score: number;
  lives: number;
  state: "playing" | "over" | "quit";
  wait: number;
  level: number;
}

const SPECIES: Species[] = [
  { friendly: true, points: 0, hits: 1 },
  { friendly: false, points: 1, hits: 1 },
  { friendly: false, points: 5, hits: 2 },
];
const LEVEL_BUTTON: Rect = { x: 2, y: 12, width: 20, height: 3 };

/** A random element. */
function pick<Item>(items: Item[]): Item {
  return items[Math.floor(Math.random() * 1e9) % items.length];
}

/** A new game, whose first mole comes after nine seconds. */
export function newGame(level = 1): Game {
  const board = [0, 1, 2].map((row) => [0, 1, 2].map((column) => new Hole(row, column)));
  return { board, score: 0, lives: 4, state: "playing", wait: 90, level };
}

/** Takes a life. */
function loseLife(game: Game): void {
  game.lives--;
  if (game.lives <= 0) game.state = "over";
}

/** Time passes. */
export function tick(game: Game): void {
  if (game.state !== "playing") return;
  for (const row of game.board) {
    for (const hole of row) {
      if (!hole.hasMole || --hole.ticksLeft > 0) continue;
      if (!hole.isGood && !hole.whacked) loseLife(game);
      hole.fill(null, 0);
    }
  }
  if (--game.wait > 0) return;
  game.wait = Math.ceil(pick([50, 70, 90]) / game.level);
  const hole = pick(pick(game.board));
  if (!hole.hasMole) hole.fill(pick(SPECIES), pick([60, 110, 170]));
}

/** Where a square is. */
export function squareBounds(game: Game, row: number, column: number): Rect {
  return game.board[row][column].bounds;
}

/** Where a button is. They move up once the game is over. */
export function buttonBounds(game: Game, button: "new" | "quit"): Rect {
  return { x: 2, y: (button === "new" ? 18 : 21) - (game.state === "over" ? 3 : 0), width: 20, height: 3 };
}

/** Whether a cell is in a rectangle. */
function within(rect: Rect, x: number, y: number): boolean {
  return rect.x <= x && x < rect.x + rect.width && rect.y <= y && y < rect.y + rect.height;
}

/** A click. */
export function handleClick(game: Game, x: number, y: number): void {
  const hole = game.board.flat().find(({ bounds }) => within(bounds, x, y));
  if (within(buttonBounds(game, "new"), x, y)) Object.assign(game, newGame(game.level));
  else if (within(buttonBounds(game, "quit"), x, y)) game.state = "quit";
  else if (within(LEVEL_BUTTON, x, y)) Object.assign(game, newGame((game.level % 3) + 1));
  else if (game.state === "playing" && hole?.species && !hole.whacked && ++hole.hitsTaken >= hole.species.hits) {
    hole.whacked = true;
    hole.ticksLeft = 30;
    game.score += hole.species.points;
    if (hole.species.friendly) loseLife(game);
  }
}

/** A button. */
function drawButton(rect: Rect, label: string): void {
  drawBox(rect, { background: "blue" });
  drawText(rect.x + 2, rect.y + 1, label);
}

/** The picture. */
export function drawGame(game: Game): void {
  drawText(2, 1, "SCORE");
  drawText(2, 2, [...String(game.score).padStart(4, "0")].join(" "));
  for (let life = 0; life < game.lives; life++) drawImage("mole-good", 2 + life * 6, 5, 6);
  for (const { bounds, species, whacked } of game.board.flat()) {
    drawBox(bounds);
    if (!species) continue;
    drawImage(whacked ? "mole-whacked" : species.friendly ? "mole-good" : "mole-bad", bounds.x + 2, bounds.y + 1, 12);
    if (species.hits > 1) drawText(bounds.x + 5, bounds.y, "helmet");
  }
  drawButton(LEVEL_BUTTON, `Level ${game.level}`);
  drawButton(buttonBounds(game, "new"), "Again");
  drawButton(buttonBounds(game, "quit"), "Leave");
}

/** Shows the title until the player presses S. */
export function main(): void {
  const game = newGame();
  let hasStarted = false;
  startGame({
    onDraw: () => (hasStarted ? drawGame(game) : drawText(30, 11, "Press S to start")),
    onTick: () => hasStarted && tick(game),
    onKey: (key) => (hasStarted ||= key === "s"),
    onClick: (x, y) => {
      if (hasStarted) handleClick(game, x, y);
      if (game.state === "quit") stopGame();
    },
  });
}

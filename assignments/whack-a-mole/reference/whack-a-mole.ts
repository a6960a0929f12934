// Whack-a-mole: hit the bad moles, spare the good ones, and beat the clock.

import { startGame, stopGame, type Rect } from "rollcall/kit";
import { PANEL_X, drawButton, drawGameOver, drawLegend, drawSquare, drawStatusBar } from "./drawing.js";
import {
  BOARD_SIZES,
  DAZED_TICKS,
  DEFAULT_SETTINGS,
  MOLE_KINDS,
  SKILLS,
  SKILL_LEVELS,
  STARTING_LIVES,
  TICKS_PER_GAME,
  TICKS_PER_SECOND,
  nextChoice,
  paceAt,
  randomKind,
  type MoleKind,
  type Settings,
} from "./settings.js";

/** One square of the board. The other fields mean something only while hasMole is true. */
export interface Square {
  hasMole: boolean;
  isGood: boolean;
  ticksLeft: number;
  whacked: boolean;
  kind: MoleKind;
}

/** Everything there is to know about one game. */
export interface Game {
  board: Square[][];
  score: number;
  lives: number;
  state: "playing" | "over" | "quit";
  /** In ticks. */
  timeLeft: number;
  settings: Settings;
}

export type ButtonName = "size" | "skill" | "new" | "quit";

/** The buttons, from the top down. */
const BUTTONS: readonly ButtonName[] = ["size", "skill", "new", "quit"];

/** The top left corner of the board, and the most rows of the screen that it may take. */
const BOARD_X = 2;
const BOARD_Y = 2;
const BOARD_HEIGHT = 21;

/** Makes a game with an empty board. */
export function newGame(settings: Settings = DEFAULT_SETTINGS): Game {
  const board: Square[][] = [];
  for (let row = 0; row < settings.size; row++) {
    board.push([]);
    for (let column = 0; column < settings.size; column++) {
      board[row].push(emptySquare());
    }
  }
  return { board, score: 0, lives: STARTING_LIVES, state: "playing", timeLeft: TICKS_PER_GAME, settings };
}

/** Makes a square with no mole in it. */
function emptySquare(): Square {
  return { hasMole: false, isGood: false, ticksLeft: 0, whacked: false, kind: MOLE_KINDS[0] };
}

/** Moves the game on by a tenth of a second. */
export function tick(game: Game): void {
  if (game.state !== "playing") {
    return;
  }
  const molesPerSecond = SKILL_LEVELS[game.settings.skill].molesPerSecond * paceAt(game.score);
  const isQuiet = game.board.flat().every((square) => !square.hasMole);
  // An empty board is dull, so the next mole hurries.
  const chance = isQuiet ? 0.3 : molesPerSecond / TICKS_PER_SECOND;
  if (Math.random() < chance) {
    raiseMole(game);
  }
  ageMoles(game);
  game.timeLeft--;
  if (game.timeLeft === 0) {
    game.state = "over";
  }
}

/** Brings up a mole in a random empty square, if there is one. */
function raiseMole(game: Game): void {
  const emptySquares = game.board.flat().filter((square) => !square.hasMole);
  if (emptySquares.length === 0) {
    return;
  }
  const square = emptySquares[Math.floor(Math.random() * emptySquares.length)];
  const kind = randomKind();
  const usualTicks = SKILL_LEVELS[game.settings.skill].ticksUp / kind.speed / paceAt(game.score);
  square.hasMole = true;
  square.whacked = false;
  square.kind = kind;
  square.isGood = kind.isGood;
  square.ticksLeft = Math.ceil(usualTicks * (0.8 + Math.random() / 2));
}

/** Takes a tick from every mole. One whose time is up goes back down. */
function ageMoles(game: Game): void {
  for (const square of game.board.flat()) {
    if (square.hasMole) {
      square.ticksLeft--;
      square.hasMole = square.ticksLeft > 0;
    }
  }
}

/** Hits one square. A bad mole brings points, and a good one costs a life. */
export function whack(game: Game, row: number, column: number): void {
  const square = game.board[row][column];
  if (game.state !== "playing" || !square.hasMole || square.whacked) {
    return;
  }
  square.whacked = true;
  square.ticksLeft = DAZED_TICKS;
  if (square.isGood) {
    game.lives--;
  } else {
    game.score += square.kind.points;
  }
  if (game.lives === 0) {
    game.state = "over";
  }
}

/** Does what a button says. Choosing another size or skill starts a new game too. */
export function pressButton(game: Game, button: ButtonName): void {
  if (button === "quit") {
    game.state = "quit";
    return;
  }
  const settings = { ...game.settings };
  if (button === "size") {
    settings.size = nextChoice(BOARD_SIZES, settings.size);
  } else if (button === "skill") {
    settings.skill = nextChoice(SKILLS, settings.skill);
  }
  // The caller keeps this very object, so the new game is copied into it.
  Object.assign(game, newGame(settings));
}

/** Passes a click on to the button or the square under it, if there is one. */
export function handleClick(game: Game, x: number, y: number): void {
  for (const button of BUTTONS) {
    if (contains(panelBounds(button), x, y)) {
      pressButton(game, button);
    }
  }
  for (let row = 0; row < game.board.length; row++) {
    for (let column = 0; column < game.board[row].length; column++) {
      if (contains(squareBounds(game, row, column), x, y)) {
        whack(game, row, column);
      }
    }
  }
}

/** Is the cell at x, y inside the rectangle? */
function contains(rect: Rect, x: number, y: number): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/** Where a square is on the screen. The more squares there are, the smaller each one is. */
export function squareBounds(game: Game, row: number, column: number): Rect {
  const height = Math.floor(BOARD_HEIGHT / game.board.length);
  // A picture is twice as many cells wide as it is high, and the frame adds one on each side.
  const width = 2 * height + 2;
  return { x: BOARD_X + column * width, y: BOARD_Y + row * height, width, height };
}

/** Where one of the two buttons that every game has is on the screen. */
export function buttonBounds(game: Game, button: "new" | "quit"): Rect {
  return panelBounds(button);
}

/** Where any of this game's buttons is: in a column beside the board. */
function panelBounds(button: ButtonName): Rect {
  return { x: PANEL_X, y: 10 + 3 * BUTTONS.indexOf(button), width: 20, height: 3 };
}

/** Draws the whole screen. */
export function drawGame(game: Game): void {
  drawStatusBar(game);
  drawLegend();
  for (let row = 0; row < game.board.length; row++) {
    for (let column = 0; column < game.board[row].length; column++) {
      drawSquare(game.board[row][column], squareBounds(game, row, column));
    }
  }
  drawButton(panelBounds("size"), `Board: ${game.settings.size} x ${game.settings.size}`);
  drawButton(panelBounds("skill"), `Skill: ${game.settings.skill}`);
  drawButton(buttonBounds(game, "new"), "New game");
  drawButton(buttonBounds(game, "quit"), "Quit");
  if (game.state === "over") {
    drawGameOver(game);
  }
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

// A player that knows only what the spec promises about a game. The other sandbox modules are written in its terms.
import { inSandbox, type Cell, type Drawing, type Rect } from "rollcall/testing";
import type * as Starter from "../starter/whack-a-mole.js";

export type Game = Starter.Game;
export type Square = Starter.Square;
export type Status = Pick<Game, "score" | "lives" | "state">;
export type Button = "new" | "quit";
export type Kind = "good" | "bad";
export type Position = { row: number; column: number };
/** Where things are, in place of what the student's bounds functions say. A key is a button, or "row,column". */
export type Layout = Partial<Record<string, Rect>>;

export interface Mole extends Position {
  game: Game;
  /** tick brought up no such mole, so the player made one. */
  isPlanted?: boolean;
  /** It was planted in a game with fields of its own, which a real mole might have filled in. */
  mayLackFields?: boolean;
}

export interface Click extends Cell {
  before: Status;
  after: Status;
  isLayoutMadeUp: boolean;
}

/** A click on a mole. */
export interface Hit extends Click, Omit<Mole, "game"> {
  kind: Kind;
  /** The mole vanished or became whacked. */
  isMarked: boolean;
}

const sandbox = inSandbox<typeof Starter>();
export const { tools } = sandbox;
/** The student's functions, as the player calls them. */
export const code: typeof Starter = Object.create(sandbox.code);

export const BUTTONS = ["new", "quit"] as const;
/** A mole that is up for this many ticks is taken never to go down. */
export const LONGEST_STAY = 250;
const LONGEST_LULL = 300;
/** About 80 moles, each coming and going. One in ten is of each kind, so the wanted one is all but sure to come. */
const MOST_CHANGES = 160;
const MOST_SWINGS = 6;
const ROUNDING_ERROR = 1e-9;

let layout: Layout = {};
export let isLayoutMadeUp = false;
let calls = 0;
let isTickUseless = false;
let sharesSquares: boolean | undefined;

export const positionsIn = ({ board }: Game): Position[] =>
  board.flatMap((line, row) => line.map((_, column) => ({ row, column })));
export const squareAt = (game: Game, { row, column }: Position): Square => game.board[row][column];
export const statusOf = ({ score, lives, state }: Game): Status => ({ score, lives, state });
export const kindOf = (square: Square): Kind => (square.isGood ? "good" : "bad");
export const hasMole = ({ board }: Game): boolean => board.some((line) => line.some((square) => square?.hasMole));

/** For a call whose errors are another check's to report. */
export function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** From now on the player's calls of this function do nothing, or throw an error that it can play around. */
export function doWithout(name: string, how: "skip" | "throw"): void {
  const value = (): void => {
    if (how === "throw") throw new Error();
  };
  Object.defineProperty(code, name, { value });
}

/** Call it at each turn of a long loop. Now and then it renews the step budget. */
export function keepGoing(): void {
  if (++calls % 32 === 0) tools.repeat(1, () => undefined);
}

/** A new game. What newGame gets wrong is put right here, so that it costs only the board's points. */
export function start(): Game {
  const made = attempt(() => code.newGame());
  const squares = attempt(() => made!.board.flat()) ?? [];
  if (!made || squares.length === 0 || squares.some((square) => !square)) {
    const emptyRow = (): Square[] =>
      [0, 1, 2, 3].map(() => ({ hasMole: false, isGood: false, ticksLeft: 0, whacked: false }));
    return { score: 0, lives: 3, state: "playing", ...made, board: [0, 1, 2, 3].map(emptyRow) };
  }
  sharesSquares ??= new Set([...squares, ...code.newGame().board.flat()]).size < 2 * squares.length;
  const game = sharesSquares ? { ...made, board: made.board.map((line) => line.map((it) => ({ ...it }))) } : made;
  if (!(game.lives >= 1)) game.lives = 3;
  if (!Number.isFinite(game.score)) game.score = 0;
  if (game.state !== "playing") game.state = "playing";
  return game;
}

export function tick(game: Game): void {
  keepGoing();
  tools.wait(100);
  code.tick(game);
}

/** A tick whose errors are for the checks of tick to report. */
export function tryTick(game: Game): void {
  attempt(() => tick(game));
}

/** The same, with a life to spare, since a mole that escapes may cost one. */
export function wait(game: Game): void {
  if (game.lives < 2) game.lives = 2;
  tryTick(game);
}

/** Ticks until a mole of this kind is up in one of these squares, in this game or a later one. Or else plants one. */
export function findMole(kind?: Kind, where?: Position[], game = start()): Mole {
  for (let lull = 0, changes = 0, lastPattern = 0; !isTickUseless && changes < MOST_CHANGES; wait(game)) {
    if (game.state !== "playing" || lull === LONGEST_LULL / 2) game = start();
    // This number stands for the squares that have a mole, so it changes when one comes or goes.
    let pattern = 0;
    for (let row = 0; row < game.board.length; row++) {
      const line = game.board[row];
      for (let column = 0; column < line.length; column++) {
        const square = line[column];
        if (!square?.hasMole) continue;
        pattern += (1000 * row + column + 1) ** 2;
        if (square.whacked || (kind && kindOf(square) !== kind)) continue;
        if (!where || where.some((it) => it.row === row && it.column === column)) return { game, row, column };
      }
    }
    if (pattern !== lastPattern) [lastPattern, lull, changes] = [pattern, 0, changes + 1];
    if (lull++ > LONGEST_LULL) {
      isTickUseless = changes === 0;
      break;
    }
  }
  game = start();
  const { row, column } = where?.[0] ?? positionsIn(game)[1] ?? positionsIn(game)[0];
  const mayLackFields = Object.keys(game).length > 4 || Object.keys(game.board[row][column]).length > 4;
  setSquare(game, { row, column }, { hasMole: true, isGood: kind === "good", ticksLeft: 20, whacked: false });
  return { game, row, column, isPlanted: true, mayLackFields };
}

/** A mole may take a moment to come out of the ground. */
export function letRise(mole: Mole): void {
  for (let ticks = 0; ticks < 4 && !mole.isPlanted && squareAt(mole.game, mole).ticksLeft > 3; ticks++) wait(mole.game);
}

/** Changes one square, and no other place on the board that shares its object. */
export function setSquare(game: Game, at: Position, fields: Partial<Square>): void {
  const square = squareAt(game, at);
  const isPlain = Object.getPrototypeOf(square) === Object.prototype;
  const isShared = game.board.flat().filter((other) => other === square).length > 1;
  if (isPlain && (isShared || Object.isFrozen(square))) game.board[at.row][at.column] = { ...square, ...fields };
  else for (const [key, value] of Object.entries(fields)) Reflect.set(square, key, value);
}

/** Puts a copy of a bad mole in every square of its game, so that a click which lands on any of them shows. */
export function fillBoard(mole: Mole): Game {
  // A field that differs between empty squares, such as their place, is no part of a mole.
  const empties = start().board.flat();
  const isOfMole = (key: string): boolean => Reflect.get(empties[0], key) === Reflect.get(empties.at(-1)!, key);
  const fields = Object.fromEntries(Object.entries(squareAt(mole.game, mole)).filter(([key]) => isOfMole(key)));
  for (const at of positionsIn(mole.game)) setSquare(mole.game, at, { ...fields, hasMole: true, isGood: false });
  return mole.game;
}

/** From now on these places count, for the player and for the program. */
export function useLayout(places: Layout): void {
  layout = places;
  tools.intercept("squareBounds", (args, self, own) => layout[`${args[1]},${args[2]}`] ?? own.apply(self, args));
  tools.intercept("buttonBounds", (args, self, own) => layout[`${args[1]}`] ?? own.apply(self, args));
}

export function boundsOf(game: Game, target: Position | Button): Rect {
  if (typeof target === "string") return layout[target] ?? code.buttonBounds(game, target);
  return layout[`${target.row},${target.column}`] ?? code.squareBounds(game, target.row, target.column);
}

/** The middle cell of a square or a button, its first and its last, each if it belongs to nothing else. */
export function cellsOf(game: Game, target: Position | Button): { middle?: Cell; first?: Cell; last?: Cell } {
  const rect = attempt(() => boundsOf(game, target));
  if (!rect) return {};
  const rects = [...positionsIn(game), ...BUTTONS].map((each) => attempt(() => boundsOf(game, each)));
  const ifOwn = (x: number, y: number): Cell | undefined => {
    const covers = (it?: Rect): boolean =>
      !!it && x >= it.x && y >= it.y && x - it.x < it.width - ROUNDING_ERROR && y - it.y < it.height - ROUNDING_ERROR;
    return covers(rect) && rects.filter(covers).length === 1 ? { x, y } : undefined;
  };
  const [left, right] = [Math.ceil(rect.x), Math.ceil(rect.x + rect.width - ROUNDING_ERROR) - 1];
  const [top, bottom] = [Math.ceil(rect.y), Math.ceil(rect.y + rect.height - ROUNDING_ERROR) - 1];
  const [first, last] = [ifOwn(left, top), ifOwn(right, bottom)];
  return { middle: ifOwn(Math.ceil((left + right) / 2), Math.ceil((top + bottom) / 2)) ?? first ?? last, first, last };
}

/** Where to click a square. If squareBounds gives it no cell of its own, a working layout takes its place. */
export function aim(game: Game, at: Position): Cell {
  const { middle } = cellsOf(game, at);
  if (middle) return middle;
  const [width, height] = [Math.floor(60 / game.board[0].length), Math.floor(20 / game.board.length)];
  const places: Layout = { new: { x: 62, y: 2, width: 16, height: 3 }, quit: { x: 62, y: 6, width: 16, height: 3 } };
  for (const { row, column } of positionsIn(game)) {
    places[`${row},${column}`] = { x: column * width, y: 2 + row * height, width, height };
  }
  useLayout(places);
  isLayoutMadeUp = true;
  const { x, y } = boundsOf(game, at);
  return { x: x + Math.floor(width / 2), y: y + Math.floor(height / 2) };
}

export function click(game: Game, { x, y }: Cell): Click {
  const before = statusOf(game);
  code.handleClick(game, x, y);
  return { x, y, before, after: statusOf(game), isLayoutMadeUp };
}

export function clickSquare(game: Game, { row, column }: Position): Click & Position {
  return { ...click(game, aim(game, { row, column })), row, column };
}

/** Hits a mole. One that shrugs it off, as it may while it rises or if it wears a helmet, is tried a few more times. */
export function whack({ game, ...mole }: Mole, cell = aim(game, mole)): Hit {
  const kind = kindOf(squareAt(game, mole));
  const isUp = (square = squareAt(game, mole)): boolean =>
    square.hasMole && !square.whacked && kindOf(square) === kind && game.state === "playing";
  for (let swings = 1; ; swings++) {
    const hit = { ...click(game, cell), ...mole, kind, isMarked: !isUp() };
    const hasCounted = game.score !== hit.before.score || game.lives !== hit.before.lives;
    if (hit.isMarked || hasCounted || swings === MOST_SWINGS) return hit;
    tryTick(game);
    if (!isUp()) return hit;
    Object.assign(game, hit.before);
  }
}

export function draw(game: Game): Drawing[] {
  tools.canvas.take();
  code.drawGame(game);
  return tools.canvas.take();
}

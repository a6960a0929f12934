// Looks at the board: how it starts, where its squares are, and what tick does to it while nobody plays.
import type { Rect } from "rollcall/testing";
import { attempt, boundsOf, BUTTONS, cellsOf, code, fillBoard, findMole, hasMole, kindOf } from "./player.sandbox.js";
import {
  letRise,
  LONGEST_STAY,
  positionsIn,
  squareAt,
  start,
  statusOf,
  tick,
  tools,
  tryTick,
} from "./player.sandbox.js";
import type { Button, Game, Kind, Layout, Position, Square, Status } from "./player.sandbox.js";

export type BoundsFunction = "squareBounds" | "buttonBounds";
export type Place = { target: Position | Button; rect: Rect | undefined };

/** Only the fields of the spec, since the student's own may be of any size. */
export function readNewGame(): { status: Status | undefined; board: Square[][] } {
  const game = code.newGame();
  const fieldsOf = ({ hasMole, isGood, ticksLeft, whacked }: Square) => ({ hasMole, isGood, ticksLeft, whacked });
  const isGrid = Array.isArray(game?.board) && game.board.every(Array.isArray);
  const board = isGrid ? game.board.map((line) => Array.from(line, (square) => square && fieldsOf(square))) : [];
  return { status: game && statusOf(game), board };
}

/** Sharing an object is harmless in a game that replaces squares and never changes them, so a mole has to show it. */
export function followOneSquare(): { positions: Position[]; isInNextGame: boolean } {
  const game = code.newGame();
  const withMole = (): Square | undefined => game.board.flat().find((square) => square?.hasMole);
  for (let ticks = 0; ticks < 300 && !withMole(); ticks++) tryTick(game);
  const square = withMole() ?? game.board[0]?.[0];
  if (!square || Object.isFrozen(square)) return { positions: [], isInNextGame: false };
  const positions = positionsIn(game).filter((at) => squareAt(game, at) === square);
  return { positions, isInNextGame: code.newGame().board.flat().includes(square) };
}

/** What the bounds functions say. Only the one that is `judged` fails the check by crashing. */
export function places(judged?: BoundsFunction): Record<BoundsFunction, Place[]> {
  const game = start();
  const ask = (name: BoundsFunction, targets: readonly Place["target"][]): Place[] =>
    targets.map((target) => ({
      target,
      rect: name === judged ? boundsOf(game, target) : attempt(() => boundsOf(game, target)),
    }));
  return { squareBounds: ask("squareBounds", positionsIn(game)), buttonBounds: ask("buttonBounds", BUTTONS) };
}

const keyOf = ({ row, column }: Position): string => `${row},${column}`;

/** A board full of moles, for finding out what a click on any cell hits: a key of a Layout, or "" for nothing. */
function boardToProbe(): { game: Game; targetAt: (x: number, y: number) => string } {
  const fresh = start();
  const mole = findMole("bad");
  letRise(mole);
  const game = Object.assign(fillBoard(mole), { score: 120, lives: fresh.lives + 1 });
  const saved = { ...game };
  const rows = game.board.map((line) => [...line]);
  const squares = positionsIn(game).map(({ row, column }) => ({ row, column, fields: { ...rows[row][column] } }));

  /** Clicks, sees what that hit, and puts the game back as it was. */
  function targetAt(x: number, y: number): string {
    attempt(() => code.handleClick(game, x, y));
    const changed = squares.filter(({ row, column, fields }) => {
      const square = game.board[row]?.[column];
      for (const key in fields) if (square?.[key as keyof Square] !== fields[key as keyof Square]) return true;
      return false;
    });
    let target = changed.length === 1 ? keyOf(changed[0]) : "";
    if (game.score === fresh.score && game.lives === fresh.lives && game.board.length === rows.length) target = "new";
    if (game.state === "quit") target = "quit";
    Object.assign(game, saved, changed.length > 0 && { board: rows.map((line) => [...line]) });
    for (const { row, column, fields } of changed) attempt(() => Object.assign(rows[row][column], fields));
    return target;
  }

  return { game, targetAt };
}

/** The share of the squares' cells in which a click does not hit that square. One cell in seven is tried. */
export function shareOfCellsMissed(): number {
  const { game, targetAt } = boardToProbe();
  const misses = positionsIn(game).flatMap((at, index) => {
    const { x, y, width, height } = boundsOf(game, at);
    return tools.repeat(Math.ceil((width * height) / 7), (step) => {
      const cell = (7 * step + index) % (width * height);
      return targetAt(Math.ceil(x + (cell % width)), Math.ceil(y + Math.floor(cell / width))) !== keyOf(at);
    });
  });
  return misses.filter(Boolean).length / misses.length;
}

/** Finds, by clicking every cell, the places that handleClick goes by where it does not ask these wrong functions. */
export function findLayout(wrong: BoundsFunction[], { width, height }: Rect): Layout {
  const { game, targetAt } = boardToProbe();
  const ignored = new Set(wrong);
  const middles = BUTTONS.map((button) => cellsOf(game, button).middle);
  if (middles.every((it, index) => it && targetAt(it.x, it.y) === BUTTONS[index])) ignored.delete("buttonBounds");
  // A handleClick that calls a bounds function agrees with it, however wrong it is.
  for (const name of ignored) tools.intercept(name, (args, self, own) => (ignored.delete(name), own.apply(self, args)));
  const targets: string[] = [];
  tools.repeat(height, (y) => {
    for (let x = 0; x < width && ignored.size > 0; x++) targets.push(targetAt(x, y));
  });

  const layout: Layout = {};
  const lostSquares = ignored.has("squareBounds") ? positionsIn(game).map(keyOf) : [];
  for (const target of [...lostSquares, ...(ignored.has("buttonBounds") ? BUTTONS : [])]) {
    const first = targets.indexOf(target);
    if (first < 0) return {};
    const rect = (layout[target] = { x: first % width, y: Math.floor(first / width), width: 1, height: 1 });
    while (rect.x + rect.width < width && targets[first + rect.width] === target) rect.width++;
    while (targets[first + rect.height * width] === target) rect.height++;
  }
  return layout;
}

/** A game that leaves it to chance will be late now and then, so it takes many more late games to settle it. */
export function timeFirstMoles(): { prompt: number; late: number; isUsuallyLate: boolean } {
  const games = { prompt: 0, late: 0 };
  while (games.prompt < 12 && games.late < 29) {
    const game = start();
    for (let ticks = 0; ticks < 100 && !hasMole(game); ticks++) tick(game);
    games[hasMole(game) ? "prompt" : "late"]++;
  }
  return { ...games, isUsuallyLate: games.prompt < 12 };
}

/** What was seen of the moles. The functions after it say what that proves, although chance has a hand in it. */
const seen = {
  ticks: 0,
  good: 0,
  bad: 0,
  /** How many came up in each square. */
  counts: [] as number[][],
  /** The most ticks of one game at which moles came up. */
  arrivalTimes: 0,
  /** How long each mole stayed that went down. */
  stays: [] as number[],
  /** The same for those whose ticksLeft fell at every tick. One put on top of another makes that seem to stay longer. */
  plainStays: [] as number[],
  stuck: undefined as (Position & { ticks: number; ticksLeft: number }) | undefined,
};

function differentStays({ stays, plainStays } = seen): number[] {
  return [...new Set(2 * plainStays.length >= stays.length ? plainStays : stays)];
}

/** The kind that is, beyond doubt, rarer than one in ten. */
function rareKind({ good, bad } = seen): Kind | undefined {
  const [fewer, more] = [Math.min(good, bad), Math.max(good, bad)];
  const share = fewer / (good + bad);
  // By the Chernoff bound, a true share of one in ten is this surprising less than once in 10^10 times.
  const surprise = (fewer && fewer * Math.log(share / 0.1)) + more * Math.log((1 - share) / 0.9);
  return share < 0.1 && surprise > 25 ? (good < bad ? "good" : "bad") : undefined;
}

/** The parts of the board that no mole has reached, each with the number of moles that rules out bad luck. */
function gaps({ counts } = seen): { what: string; molesToBeSure: number }[] {
  const [all, used] = [counts.flat().length, counts.flat().filter(Boolean).length];
  const row = counts.findIndex((line) => !line.some(Boolean));
  const column = counts[0].findIndex((_, index) => !counts.some((line) => line[index]));
  return [
    used === 1 && { what: "all came up in the same square", molesToBeSure: 40 },
    row >= 0 && { what: `none came up in row ${row}`, molesToBeSure: 50 * counts.length },
    column >= 0 && { what: `none came up in column ${column}`, molesToBeSure: 50 * counts[0].length },
    used <= all / 2 && { what: `they used only ${used} of the ${all} squares`, molesToBeSure: Math.max(200, 12 * all) },
  ].filter((gap) => gap !== false);
}

/** Whether all that the spec promises has been seen, or enough to be sure that something never comes. */
function hasSeenEnough({ ticks, counts, good, bad, stuck, arrivalTimes } = seen): boolean {
  const squares = counts.flat().length;
  // The work of a tick grows with the board.
  if (ticks * Math.max(16, squares) > (good + bad === 0 ? 40_000 : 640_000)) return true;
  // A share of one in ten, for the rarer kind, is a hundred times likelier than one in twenty.
  const isMixed = Math.min(good, bad) * Math.log(2) + Math.max(good, bad) * Math.log(0.9 / 0.95) > Math.log(100);
  if (stuck) return ticks > 3000 || (isMixed && gaps().length === 0);
  if (ticks < 300 || !(isMixed || rareKind())) return false;
  const plenty = Math.max(200, 12 * squares, 50 * counts.length, 50 * counts[0].length);
  return good + bad >= plenty || (gaps().length === 0 && differentStays().length > 1 && arrivalTimes > 2);
}

/** One mole, from the tick that it came up in. `first` and `last` are its ticksLeft then, and at the last look. */
type Visit = { since: number; first: number; last: number; hasStalled?: boolean };

/** Returns false if it stopped because enough has been seen. */
function watchOneGame(game: Game): boolean {
  const lives = Math.max(2, game.lives);
  const visits: (Visit | undefined)[][] = [];
  let [now, lastArrival, arrivalTimes] = [0, -1, 0];

  function arrive(square: Square, row: number, column: number): Visit {
    seen[kindOf(square)]++;
    if (seen.counts[row]?.[column] !== undefined) seen.counts[row][column]++;
    if (lastArrival < now) seen.arrivalTimes = Math.max(seen.arrivalTimes, ++arrivalTimes);
    lastArrival = now;
    return { since: now, first: square.ticksLeft, last: square.ticksLeft };
  }

  /** Returns the visit that is going on in the square now, if any. */
  function follow(visit: Visit, square: Square, row: number, column: number): Visit | undefined {
    const { ticksLeft } = square;
    const ticks = now - visit.since;
    if (!square.hasMole) {
      seen.stays.push(ticks);
      if (!visit.hasStalled) seen.plainStays.push(ticks);
      return undefined;
    }
    // A count that was falling and has jumped up belongs to a new mole. It may have come just as the old one left.
    if (visit.last < visit.first && ticksLeft > visit.last) {
      if (visit.last === 1) seen.stays.push(ticks);
      return arrive(square, row, column);
    }
    visit.hasStalled ||= !(ticksLeft < visit.last);
    visit.last = ticksLeft;
    const isOnItsWay = ticksLeft > 0 && ticksLeft < visit.first;
    if (ticks >= (isOnItsWay ? 4 : 1) * LONGEST_STAY) seen.stuck ??= { row, column, ticks, ticksLeft };
    return visit;
  }

  for (; game.state === "playing" && now - lastArrival < 400; now++) {
    for (let row = 0; row < game.board.length; row++) {
      const line = game.board[row];
      const inLine = (visits[row] ??= []);
      for (let column = 0; column < line.length; column++) {
        const visit = inLine[column];
        if (visit) inLine[column] = follow(visit, line[column], row, column);
        else if (line[column]?.hasMole) inLine[column] = arrive(line[column], row, column);
      }
    }
    // Escapes may cost lives, and must not cut the watch short.
    if (game.lives < lives) game.lives = lives;
    tick(game);
    if (++seen.ticks % 50 === 0 && hasSeenEnough()) return false;
  }
  return true;
}

/** Watches game after game, with no click. */
export function watchMoles() {
  seen.counts = start().board.map((line) => line.map(() => 0));
  while (watchOneGame(start()));
  const { stays, plainStays: _, ...counted } = seen;
  const gap = gaps().find(({ molesToBeSure }) => seen.good + seen.bad >= molesToBeSure)?.what;
  return { ...counted, departures: stays.length, stays: differentStays(), rareKind: rareKind(), gap };
}

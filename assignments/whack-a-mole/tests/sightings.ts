// Watches boards that nobody clicks, and counts the moles that come and go.
import type { Game, Spot, Square } from "./game-types.js";
import type { Player } from "./player.js";

export interface Sightings {
  ticks: number;
  /** How many moles came up in each square. */
  counts: number[][];
  good: number;
  bad: number;
  /** The most ticks of one game at which moles came up. */
  arrivalTimes: number;
  /** The moles that went down. */
  all: Departures;
  /** Those whose ticksLeft fell at every tick. One that is put on top of another makes that seem to stay longer. */
  plain: Departures;
  /** A mole that seems never to go down. */
  stuck?: Spot & { ticks: number; ticksLeft: number };
}

interface Departures {
  count: number;
  /** The different lengths of time that they had stayed up. */
  stays: number[];
}

/** One mole, from the tick that it came up in. `first` and `last` are its ticksLeft then, and at the last look. */
interface Visit {
  since: number;
  first: number;
  last: number;
  hasStalled: boolean;
}

/** A scenario. Every 50 ticks it hands `isEnough` its sightings, as JSON, and asks whether to stop. */
export function watchMoles({ start, tick, kindOf }: Player, isEnough: (json: string) => boolean): Sightings {
  const LONGEST_LULL = 400;
  const seen: Sightings = {
    ticks: 0,
    counts: start().board.map((line) => line.map(() => 0)),
    good: 0,
    bad: 0,
    arrivalTimes: 0,
    all: { count: 0, stays: [] },
    plain: { count: 0, stays: [] },
  };
  /** The tick of the game that is being watched, and the ticks at which its moles came up. */
  let now = 0;
  let arrivals = new Set<number>();
  let lastArrival: number;

  function arrive(square: Square, row: number, column: number): Visit {
    seen[kindOf(square)]++;
    if (seen.counts[row]?.[column] !== undefined) seen.counts[row][column]++;
    lastArrival = now;
    seen.arrivalTimes = Math.max(seen.arrivalTimes, arrivals.add(now).size);
    return { since: now, first: square.ticksLeft, last: square.ticksLeft, hasStalled: false };
  }

  function depart({ since }: Visit, departures: Departures): void {
    departures.count++;
    if (!departures.stays.includes(now - since)) departures.stays.push(now - since);
  }

  /** Returns the visit that is going on in the square now, if any. */
  function follow(visit: Visit, square: Square, row: number, column: number): Visit | undefined {
    const { hasMole, ticksLeft } = square;
    if (!hasMole) {
      depart(visit, seen.all);
      if (!visit.hasStalled) depart(visit, seen.plain);
      return undefined;
    }
    // A count that was falling and has jumped up belongs to a new mole. It may have come just as the old one left.
    if (visit.last < visit.first && ticksLeft > visit.last) {
      if (visit.last === 1) depart(visit, seen.all);
      return arrive(square, row, column);
    }
    visit.hasStalled ||= !(ticksLeft < visit.last);
    visit.last = ticksLeft;
    const ticks = now - visit.since;
    const isOnItsWay = ticksLeft > 0 && ticksLeft < visit.first;
    if (ticks >= (isOnItsWay ? 1000 : 250)) seen.stuck ??= { row, column, ticks, ticksLeft };
    return visit;
  }

  function look({ board }: Game, visits: (Visit | undefined)[][]): void {
    for (let row = 0; row < board.length; row++) {
      const line = board[row];
      const inLine = (visits[row] ??= []);
      for (let column = 0; column < line.length; column++) {
        const visit = inLine[column];
        if (visit) inLine[column] = follow(visit, line[column], row, column);
        else if (line[column]?.hasMole) inLine[column] = arrive(line[column], row, column);
      }
    }
  }

  for (;;) {
    const game = start();
    const lives = Math.max(2, game.lives);
    const visits: Visit[][] = [];
    arrivals = new Set();
    lastArrival = -1;
    for (now = 0; game.state === "playing" && now - lastArrival < LONGEST_LULL; now++) {
      look(game, visits);
      // Escapes may cost lives, and must not cut the watch short.
      if (game.lives < lives) game.lives = lives;
      tick(game);
      if (++seen.ticks % 50 === 0 && isEnough(JSON.stringify(seen))) return seen;
    }
  }
}

// What tick does to a board that nobody clicks.
import { explain, fail, once, voidCheck } from "rollcall/testing";
import { playWithOwnTick } from "./play.js";
import type { Player, Spot } from "./player.js";
import { nameOf } from "./wording.js";

const NO_MOLE_HINT = "In tick, now and then pick a square of game.board and set its hasMole to true.";

interface Sightings {
  ticks: number;
  /** How many moles came up in each square. */
  counts: number[][];
  good: number;
  bad: number;
  /** The different lengths of time that moles stayed up. */
  stays: number[];
  departures: number;
  /** The most ticks of one game at which moles came up. */
  arrivalTimes: number;
  stuck?: Spot & { ticks: number; ticksLeft: number };
  /** The kind that is, beyond doubt, rarer than one in ten. */
  rareKind?: "good" | "bad";
}

/** Watches games until it has seen all that the spec promises, or enough to be sure that something never comes. */
function watch({ start, tick }: Player): Sightings {
  const FEWEST_TICKS = 300;
  const LONGEST_LULL = 400;
  const seen: Sightings = {
    ticks: 0,
    counts: start().board.map((line) => line.map(() => 0)),
    good: 0,
    bad: 0,
    stays: [],
    departures: 0,
    arrivalTimes: 0,
  };
  const squares = seen.counts.flat().length;
  const enoughMoles = Math.max(200, 12 * squares, 50 * Math.max(seen.counts.length, seen.counts[0].length));

  // A mole that is put on top of another makes that one seem to stay longer. Its count shows it, by not falling.
  const [allStays, plainStays] = [new Set<number>(), new Array<number>()];

  function isSettled(): boolean {
    seen.stays = [...(2 * plainStays.length >= seen.departures ? new Set(plainStays) : allStays)];
    const { counts, good, bad, ticks } = seen;
    const [moles, fewer] = [good + bad, Math.min(good, bad)];
    // By the Chernoff bound, a share of one in ten looks this low less than once in 10^10 times.
    const surprise =
      (fewer && fewer * Math.log(fewer / moles / 0.1)) + (moles - fewer) * Math.log((1 - fewer / moles) / 0.9);
    seen.rareKind = fewer < 0.1 * moles && surprise > 25 ? (good < bad ? "good" : "bad") : undefined;
    // One in ten is a hundred times likelier than one in twenty.
    const isMixed = fewer * Math.log(2) + (moles - fewer) * Math.log(0.9 / 0.95) > Math.log(100);
    const isSpread =
      counts.every((line) => line.some(Boolean)) &&
      counts[0].every((_, column) => counts.some((line) => line[column])) &&
      counts.flat().filter(Boolean).length > squares / 2;
    const isVaried = isSpread && seen.stays.length > 1 && seen.arrivalTimes > 2;
    if (ticks * Math.max(16, squares) > (moles === 0 ? 40_000 : 640_000)) return true;
    if (seen.stuck) return ticks > 3000 || (isMixed && isSpread);
    return ticks >= FEWEST_TICKS && (isMixed || seen.rareKind !== undefined) && (isVaried || moles >= enoughMoles);
  }

  for (let isDone = false; !isDone;) {
    const game = start();
    const lives = Math.max(2, game.lives);
    const visits: ({ since: number; first: number; last: number; hasStalled?: boolean } | undefined)[][] = [];
    let [arrivalTimes, lastArrival] = [0, -1];
    for (let now = 0; !isDone && game.state === "playing" && now - lastArrival < LONGEST_LULL; now++) {
      for (let row = 0; row < game.board.length; row++) {
        const [line, lineVisits] = [game.board[row], (visits[row] ??= [])];
        for (let column = 0; column < line.length; column++) {
          const square = line[column];
          let visit = lineVisits[column];
          if (!visit && !square?.hasMole) continue;
          const { hasMole, isGood, ticksLeft } = square;
          // A count that was falling and has jumped up belongs to a new mole, which came in the tick that the old one left.
          const isReplaced = visit && hasMole && visit.last < visit.first && ticksLeft > visit.last;
          if (visit && (!hasMole || isReplaced)) {
            if (!hasMole || visit.last === 1) {
              seen.departures++;
              allStays.add(now - visit.since);
              if (!hasMole && !visit.hasStalled) plainStays.push(now - visit.since);
            }
            visit = lineVisits[column] = undefined;
          }
          if (visit) {
            visit.hasStalled ||= !(ticksLeft < visit.last);
            visit.last = ticksLeft;
            const [ticks, isOnItsWay] = [now - visit.since, ticksLeft > 0 && ticksLeft < visit.first];
            if (ticks >= (isOnItsWay ? 1000 : 250)) seen.stuck ??= { row, column, ticks, ticksLeft };
          } else if (hasMole) {
            lineVisits[column] = { since: now, first: ticksLeft, last: ticksLeft };
            seen[isGood ? "good" : "bad"]++;
            if (seen.counts[row]?.[column] !== undefined) seen.counts[row][column]++;
            if (lastArrival < now) seen.arrivalTimes = Math.max(seen.arrivalTimes, ++arrivalTimes);
            lastArrival = now;
          }
        }
      }
      // Escapes may cost lives, and must not cut the watch short.
      if (game.lives < lives) game.lives = lives;
      tick(game);
      isDone = ++seen.ticks % 50 === 0 && isSettled();
    }
  }
  return seen;
}

const watched = once(() => playWithOwnTick(watch));

function sightings(Expected: string): Sightings {
  // The watch is shared, and so is any crash in it. Its message must fit every check.
  explain({ Tried: "tick(game), over and over" });
  const seen = watched();
  explain({ Tried: `${seen.ticks} ticks, with no click`, Expected });
  if (seen.good + seen.bad === 0) fail({ Got: "no mole came up", hint: NO_MOLE_HINT, at: "tick" });
  return seen;
}

/** A game that leaves it to chance will be late now and then, so only one that is usually late fails. */
export function checkFirstMoleComes(): void {
  explain({ Tried: "100 ticks in each of many new games", Expected: "a mole comes up within 100 ticks" });
  const { prompt, late } = playWithOwnTick(({ start, tick }) => {
    const games = { prompt: 0, late: 0 };
    while (games.prompt < 12 && games.late < 29) {
      const game = start();
      const hasMole = () => game.board.some((line) => line.some((square) => square?.hasMole));
      for (let ticks = 0; ticks < 100 && !hasMole(); ticks++) tick(game);
      games[hasMole() ? "prompt" : "late"]++;
    }
    return games;
  });
  if (prompt >= 12) return;
  const hint = prompt === 0 ? `${NO_MOLE_HINT} If you do, do it sooner.` : "Make a new mole more likely in each tick.";
  fail({ Got: `no mole came in ${late} of ${prompt + late} games`, hint, at: "tick" });
}

export function checkMolesGoDown(): void {
  const { stuck, departures } = sightings("every mole goes down again");
  if (!stuck && departures > 0) return;
  const hint =
    stuck && stuck.ticksLeft <= 0
      ? "When ticksLeft is 0 or less, set hasMole to false."
      : "In every tick, take 1 from the ticksLeft of every mole, and set hasMole to false when none is left.";
  const Got = stuck
    ? `the mole in ${nameOf(stuck)} was still up after ${stuck.ticks} ticks, with ticksLeft ${stuck.ticksLeft}`
    : "no mole ever went down";
  fail({ Got, hint, at: "tick" });
}

export function checkMolesKeepComing(): void {
  const { arrivalTimes, stuck } = sightings("moles keep coming, at different times");
  if (arrivalTimes > 2) return;
  if (stuck) voidCheck("Your moles do not go down yet, which may hold up the next ones.");
  fail({
    Got: `moles came up only ${arrivalTimes === 1 ? "once" : "twice"} in a game`,
    hint: "Give every tick a chance to bring up a mole. If you count down to the next one, start the count again.",
    at: "tick",
  });
}

export function checkMolesSpread(): void {
  const { counts, good, bad } = sightings("moles in every row, in every column, and in most squares");
  const [moles, squares, used] = [good + bad, counts.flat().length, counts.flat().filter(Boolean).length];
  const row = counts.findIndex((line) => !line.some(Boolean));
  const column = counts[0].findIndex((_, index) => !counts.some((line) => line[index]));
  const problems: [isSure: boolean, what: string][] = [
    [used === 1 && moles >= 40, "all came up in the same square"],
    [row >= 0 && moles >= 50 * counts.length, `none came up in row ${row}`],
    [column >= 0 && moles >= 50 * counts[0].length, `none came up in column ${column}`],
    [used <= squares / 2 && moles >= Math.max(200, 12 * squares), `they used only ${used} of the ${squares} squares`],
  ];
  const problem = problems.find(([isSure]) => isSure);
  if (!problem) return;
  fail({
    Got: `of ${moles} moles, ${problem[1]}`,
    Moles: counts.map((line) => line.map((count) => String(count).padStart(4)).join("")).join("\n"),
    hint: "Draw one random number for the row and another for the column. Math.floor(Math.random() * n) gives 0 to n - 1.",
    at: "tick",
  });
}

export function checkStaysDiffer(): void {
  const { stays, departures } = sightings("some moles stay up longer than others");
  if (departures === 0) voidCheck("Your moles do not go down yet.");
  if (stays.length > 1 || departures < 100) return;
  const hint =
    stays[0] === 1
      ? "Give each new mole a random ticksLeft, long enough for a player to hit it."
      : "Use Math.random() to choose each new mole's ticksLeft.";
  fail({
    Got: `all ${departures} moles stayed up for ${stays[0]} ${stays[0] === 1 ? "tick" : "ticks"}`,
    hint,
    at: "tick",
  });
}

export function checkBothKinds(): void {
  const { good, bad, rareKind } = sightings("at least one mole in ten is good, and at least one in ten is bad");
  if (!rareKind) return;
  const hint =
    good * bad === 0
      ? "Choose isGood anew for each mole that comes up. Math.random() < 0.3 is true three times in ten."
      : `Make ${rareKind} moles more likely.`;
  fail({ Got: `${good} good moles and ${bad} bad ones`, hint, at: "tick" });
}

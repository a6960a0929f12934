// What tick does to a board that nobody clicks.
import { explain, fail, once, voidCheck } from "rollcall/testing";
import { isEnough, rareKindIn, staysIn } from "./evidence.js";
import { runScenario, type Player } from "./player.js";
import { watchMoles, type Sightings } from "./sightings.js";
import { nameOf } from "./wording.js";

const NO_MOLE_HINT = "In tick, now and then pick a square of game.board and set its hasMole to true.";

/** A game that leaves it to chance will be late now and then, so only one that is usually late fails. */
const GAMES_TO_SETTLE = { prompt: 12, late: 29 };

const watched = once(() => runScenario(watchMoles, [(json) => isEnough(JSON.parse(json))], { needsTick: true }));

/** Fails the check if no mole came up at all. */
export function sightings(Expected: string): Sightings {
  // The watch is shared, and so is any crash in it. Its message must fit every check.
  explain({ Tried: "tick(game), over and over" });
  const seen = watched();
  explain({ Tried: `${seen.ticks} ticks, with no click`, Expected });
  if (seen.good + seen.bad === 0) fail({ Got: "no mole came up", hint: NO_MOLE_HINT, at: "tick" });
  return seen;
}

export function checkFirstMoleComes(): void {
  explain({ Tried: "100 ticks in each of many new games", Expected: "a mole comes up within 100 ticks" });
  const { prompt, late } = runScenario(awaitFirstMoles, [GAMES_TO_SETTLE], { needsTick: true });
  if (prompt === GAMES_TO_SETTLE.prompt) return;
  const hint = prompt === 0 ? `${NO_MOLE_HINT} If you do, do it sooner.` : "Make a new mole more likely in each tick.";
  fail({ Got: `no mole came in ${late} of ${prompt + late} games`, hint, at: "tick" });
}

function awaitFirstMoles({ start, tick }: Player, most: typeof GAMES_TO_SETTLE): typeof GAMES_TO_SETTLE {
  const games = { prompt: 0, late: 0 };
  while (games.prompt < most.prompt && games.late < most.late) {
    const game = start();
    const hasMole = (): boolean => game.board.some((line) => line.some((square) => square?.hasMole));
    for (let ticks = 0; ticks < 100 && !hasMole(); ticks++) tick(game);
    games[hasMole() ? "prompt" : "late"]++;
  }
  return games;
}

export function checkMolesGoDown(): void {
  const { stuck, all } = sightings("every mole goes down again");
  const countHint =
    "In every tick, take 1 from the ticksLeft of every mole, and set hasMole to false when none is left.";
  if (stuck) {
    fail({
      Got: `the mole in ${nameOf(stuck)} was still up after ${stuck.ticks} ticks, with ticksLeft ${stuck.ticksLeft}`,
      hint: stuck.ticksLeft <= 0 ? "When ticksLeft is 0 or less, set hasMole to false." : countHint,
      at: "tick",
    });
  }
  if (all.count === 0) fail({ Got: "no mole ever went down", hint: countHint, at: "tick" });
}

export function checkStaysDiffer(): void {
  const seen = sightings("some moles stay up longer than others");
  const stays = staysIn(seen);
  if (seen.all.count === 0) voidCheck("Your moles do not go down yet.");
  if (stays.length > 1 || seen.all.count < 100) return;
  const hint =
    stays[0] === 1
      ? "Give each new mole a random ticksLeft, long enough for a player to hit it."
      : "Use Math.random() to choose each new mole's ticksLeft.";
  const Got = `all ${seen.all.count} moles stayed up for ${stays[0]} ${stays[0] === 1 ? "tick" : "ticks"}`;
  fail({ Got, hint, at: "tick" });
}

export function checkBothKinds(): void {
  const seen = sightings("at least one mole in ten is good, and at least one in ten is bad");
  const rareKind = rareKindIn(seen);
  if (!rareKind) return;
  const hint =
    seen[rareKind] === 0
      ? "Choose isGood anew for each mole that comes up. Math.random() < 0.3 is true three times in ten."
      : `Make ${rareKind} moles more likely.`;
  fail({ Got: `${seen.good} good moles and ${seen.bad} bad ones`, hint, at: "tick" });
}

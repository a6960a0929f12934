// Sends a scenario into the sandbox, where long loops are quick. It travels as text, so it can use its parameters and
// no other name from the suite.
import { load, outcomeOf, type Inside } from "rollcall/testing";
import { createPlayer, type Code, type Player } from "./player.js";

type Scenario<Result, Args extends unknown[]> = (player: Player, ...args: Args) => Result;

/** The functions that the player calls in passing, and can do without. */
const SPARE = ["newGame", "tick", "drawGame", "squareBounds", "buttonBounds"];

/** Runs a scenario with a fresh copy of the program. A tick that never ends is left out, so that it costs only once. */
export function play<Result, Args extends unknown[]>(scenario: Scenario<Result, Args>, ...args: Args): Result {
  const outcome = outcomeOf(() => playWithOwnTick(scenario, ...args));
  if (outcome.passed) return outcome.value;
  const hasRunAway =
    "kind" in outcome.error && ["steps", "stack", "memory", "output"].includes(`${outcome.error.kind}`);
  if (!hasRunAway) throw outcome.error;
  return run(scenario, args, { tick: "() => {}" });
}

/** For a scenario that is about tick. */
export function playWithOwnTick<Result, Args extends unknown[]>(
  scenario: Scenario<Result, Args>,
  ...args: Args
): Result {
  const outcome = outcomeOf(() => run(scenario, args, {}));
  if (outcome.passed) return outcome.value;
  if (!("kind" in outcome.error) || outcome.error.kind !== "missing") throw outcome.error;
  // A missing function ends the scenario at once. One that throws in its place can be played around.
  const program = load<Code>();
  const standIns = SPARE.filter((name) => !program.has(name)).map((name) => [name, "() => { throw new Error(); }"]);
  const second = outcomeOf(() => run(scenario, args, Object.fromEntries(standIns)));
  if (second.passed) return second.value;
  throw outcome.error;
}

function run<Result, Args extends unknown[]>(
  scenario: Scenario<Result, Args>,
  args: Args,
  standIns: Record<string, string>,
): Result {
  const members = Object.entries(standIns).map(([name, source]) => `${name}: ${source}`);
  const code = members.length === 0 ? "code" : `{ __proto__: code, ${members.join(", ")} }`;
  const source = `(code, tools, ...args) => (${scenario})((${createPlayer})(${code}, tools), ...args)`;
  return load<Code>().inside(source as unknown as Inside<Code, Result, Args>, ...args);
}

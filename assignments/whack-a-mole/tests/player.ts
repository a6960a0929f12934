// A player that knows only what the spec promises about a game. A scenario is a function that tells it what to do and
// returns what happened, for a check to judge. Scenarios run in the sandbox, where long loops are quick. They travel
// there as text, so they can use their parameters and no other name from the suite.
import { load, outcomeOf, type Inside } from "rollcall/testing";
import { createClicker, type Clicker } from "./clicker.js";
import type { Code, Layout } from "./game-types.js";
import { createMoleFinder, type MoleFinder } from "./mole-finder.js";

export type Player = MoleFinder & Clicker;
export type Scenario<Result, Args extends unknown[]> = (player: Player, ...args: Args) => Result;

interface Allowances {
  layout?: Layout;
  /** The scenario is about tick, so a tick that never ends is not left out. */
  needsTick?: boolean;
}

/** The functions that the player calls in passing, and can do without. */
const SPARE_FUNCTIONS = ["newGame", "tick", "drawGame", "squareBounds", "buttonBounds"];
const RUNAWAYS = ["steps", "stack", "memory", "output"];

/** Runs a scenario on a fresh copy of the program, and gets round the faults that other checks charge for. */
export function runScenario<Result, Args extends unknown[]>(
  scenario: Scenario<Result, Args>,
  args: Args,
  { layout = {}, needsTick = false }: Allowances = {},
): Result {
  /** Each stand-in is the source text of a property, such as `tick() {}`. */
  function runWith(standIns: string[]): Result {
    const source = `(code, tools, layout, args) => {
      const finder = (${createMoleFinder})({ __proto__: code, ${standIns.join(", ")} }, tools);
      return (${scenario})({ ...finder, ...(${createClicker})(finder, layout) }, ...args);
    }`;
    return load<Code>().inside(source as unknown as Inside<Code, Result, [Layout, Args]>, layout, args);
  }

  const outcome = outcomeOf(() => runWith([]));
  if (outcome.passed) return outcome.value;
  const kind = String(Reflect.get(outcome.error, "kind"));
  if (RUNAWAYS.includes(kind) && !needsTick) return runWith(["tick() {}"]);
  if (kind !== "missing") throw outcome.error;

  // A missing function ends the scenario at once. One that throws in its place can be played around.
  const program = load<Code>();
  const missing = SPARE_FUNCTIONS.filter((name) => !program.has(name));
  const second = outcomeOf(() => runWith(missing.map((name) => `${name}() { throw new Error(); }`)));
  if (second.passed) return second.value;
  throw outcome.error;
}

import { runScenario, type Scenario } from "./player.js";
import { layoutInUse } from "./layout-in-use.js";

/** Runs a scenario that clicks or draws. A wrong squareBounds or buttonBounds does not mislead it. */
export function play<Result, Args extends unknown[]>(scenario: Scenario<Result, Args>, ...args: Args): Result {
  return runScenario(scenario, args, { layout: layoutInUse() });
}

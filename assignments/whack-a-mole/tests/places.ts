// Rule 2: every square and button has cells of its own, on the screen.
import { CANVAS, show, type Failure } from "rollcall/testing";
import type { Button, Rect, Spot } from "./game-types.js";
import { runScenario, type Player } from "./player.js";
import { cellsIn, indexOf, isRect } from "./screen.js";
import { nameOf, rectText } from "./wording.js";

export type BoundsFunction = "squareBounds" | "buttonBounds";

export interface Place {
  target: Spot | Button;
  rect: Rect | undefined;
}

/** What the student's own bounds functions say. Only the one that is `judged` fails the check by crashing. */
export function placesGiven(judged?: BoundsFunction): Record<BoundsFunction, Place[]> {
  return runScenario(askForPlaces, [judged]);
}

function askForPlaces({ start, spotsOf, boundsOf, attempted }: Player, judged: BoundsFunction | undefined) {
  const game = start();
  const ask = (name: BoundsFunction, targets: (Spot | Button)[]): Place[] =>
    targets.map((target) => ({
      target,
      rect: name === judged ? boundsOf(game, target) : attempted(() => boundsOf(game, target)),
    }));
  return { squareBounds: ask("squareBounds", spotsOf(game)), buttonBounds: ask("buttonBounds", ["new", "quit"]) };
}

/** The first thing that is wrong with these places. They must also keep clear of those that are `taken`. */
export function problemWith(places: Place[], taken: Place[] = []): Failure | undefined {
  const described = (target: Spot | Button, rect: Rect): string => `${nameOf(target)} is at ${rectText(rect)}`;
  const owners = new Map<number, string>();
  for (const { target, rect } of taken) {
    if (!isRect(rect)) continue;
    const owner = described(target, rect);
    for (const cell of cellsIn(rect)) owners.set(indexOf(cell), owner);
  }

  for (const { target, rect } of places) {
    if (!isRect(rect)) {
      const hint = "Return a Rect: four numbers, x, y, width and height.";
      return { Got: `${show(rect)} for ${nameOf(target)}`, hint };
    }
    const Got = described(target, rect);
    if (sticksOut(rect)) {
      return { Got, hint: "x and y start at 0. x + width may be at most 80, and y + height at most 24." };
    }
    const cells = cellsIn(rect).map(indexOf);
    if (cells.length === 0) return { Got, hint: "Give it a width and a height of at least 1." };
    const shared = cells.find((cell) => owners.has(cell));
    if (shared !== undefined) {
      const hint = "The two overlap. The next one can start at x + width, or at y + height, and no sooner.";
      return { Got: `${owners.get(shared)}\n${Got}`, hint };
    }
    for (const cell of cells) owners.set(cell, Got);
  }
  return undefined;
}

/** By a whole cell or more. */
function sticksOut({ x, y, width, height }: Rect): boolean {
  return x <= -1 || y <= -1 || x + width >= CANVAS.width + 1 || y + height >= CANVAS.height + 1;
}

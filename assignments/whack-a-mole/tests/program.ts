// Plays the student's game, round the faults that other checks charge for, and has the words for what happened.
import { CANVAS, causeOf, cellNumber, cellsIn, explain, fail, isRect, load, once } from "rollcall/testing";
import { outcomeOf, resultOf, rule, show, type Failure, type Rect, type SandboxModule } from "rollcall/testing";
import type * as Board from "./board.sandbox.js";
import type * as Play from "./play.sandbox.js";
import type * as Player from "./player.sandbox.js";

/** The functions that the player calls in passing, and can do without. */
const SPARE_FUNCTIONS = ["newGame", "tick", "drawGame", "squareBounds", "buttonBounds"];
const BUTTON_NAMES = { new: "the New game button", quit: "the Quit button" };

export const NO_MOLE_HINT = "In tick, now and then pick a square of game.board and set its hasMole to true.";

export const nameOf = (target: Player.Position | Player.Button): string =>
  typeof target === "string" ? BUTTON_NAMES[target] : `board[${target.row}][${target.column}]`;
export const showStatus = ({ score, lives, state }: Player.Status): string =>
  `score ${show(score)}, lives ${show(lives)}, state ${show(state)}`;
export const showRect = ({ x, y, width, height }: Rect): string =>
  `{ x: ${show(x)}, y: ${show(y)}, width: ${show(width)}, height: ${show(height)} }`;

/**
 * The functions of a sandbox module, each call on a fresh copy of the program. If the program runs away, the call is
 * made again without tick, unless it `needsTick`. If a function is missing, it is made again without that.
 */
export function freshCalls<Module>(
  file: `./${string}.sandbox.js`,
  { layout = (): Player.Layout => ({}), needsTick = false } = {},
): SandboxModule<Module> {
  function call(name: string, args: unknown[]): unknown {
    const places = layout();
    const runWithout = (spared: string[], how: "skip" | "throw"): unknown => {
      const program = load();
      const player = program.use<typeof Player>("./player.sandbox.js");
      for (const each of spared) player.doWithout(each, how);
      if (Object.keys(places).length > 0) player.useLayout(places);
      return program.use<Record<string, (...args: unknown[]) => unknown>>(file)[name](...args);
    };
    const first = outcomeOf(() => runWithout([], "skip"));
    if (first.passed) return first.value;
    if (causeOf(first) === "runaway" && !needsTick) return runWithout(["tick"], "skip");
    if (causeOf(first) !== "missing") throw first.error;
    const program = load();
    const missing = SPARE_FUNCTIONS.filter((each) => !program.has(each));
    const second = outcomeOf(() => runWithout(missing, "throw"));
    if (second.passed) return second.value;
    throw first.error;
  }
  return new Proxy({} as SandboxModule<Module>, {
    get:
      (_target, name: string) =>
      (...args: unknown[]) =>
        call(name, args),
  });
}

/**
 * A game may work its places out for itself, and leave a bounds function wrong. That costs the board's points. So that
 * it costs no more, the places are then found by clicking. Empty when the bounds functions will do.
 */
export const layoutInUse = once((): Player.Layout => {
  const found = resultOf(() => {
    const { squareBounds, buttonBounds } = board.places();
    const wrong: Board.BoundsFunction[] = problemWith(squareBounds) ? ["squareBounds"] : [];
    if (problemWith(buttonBounds, wrong.length > 0 ? [] : squareBounds)) wrong.push("buttonBounds");
    return wrong.length > 0 ? board.findLayout(wrong, CANVAS) : {};
  });
  return found ?? {};
});

export const board = freshCalls<typeof Board>("./board.sandbox.js");
export const ticking = freshCalls<typeof Board>("./board.sandbox.js", { needsTick: true });
export const play = freshCalls<typeof Play>("./play.sandbox.js", { layout: layoutInUse });

const watched = once(() => ticking.watchMoles());

/** What the moles did while nobody clicked. If none came up at all, it fails the check under the rule `tick`. */
export function watchMoles(Expected: string): ReturnType<typeof watched> {
  rule("tick");
  // The watch is shared, and so is any crash in it. Its message must fit every check.
  explain({ Tried: "tick(game), over and over" });
  const seen = watched();
  explain({ Tried: `${seen.ticks} ticks, with no click`, Expected });
  if (seen.good + seen.bad === 0) fail({ Got: "no mole came up", hint: NO_MOLE_HINT, at: "tick" });
  return seen;
}

/** Rule 2, for one of the two functions. */
export function expectOwnPlaces(name: Board.BoundsFunction): void {
  const places = board.places(name);
  const problem = problemWith(places[name], name === "buttonBounds" ? places.squareBounds : []);
  if (!problem) return;
  const rects = places[name].map(({ rect }) => rect).filter(isRect);
  const area = rects.reduce((total, { width, height }) => total + width * height, 0);
  const isMostLost = new Set(rects.flatMap(cellsIn).map(cellNumber)).size <= area / 2;
  // A game that goes by places of its own plays right.
  if (Object.keys(layoutInUse()).length > 0) rule("places", "design");
  else if (isMostLost) rule("places", name === "squareBounds" ? "central" : "wrong");
  fail({ ...problem, at: name });
}

/** The first of these places that is off the screen, or shares a cell with another or with one that is `taken`. */
function problemWith(places: Board.Place[], taken: Board.Place[] = []): Failure | undefined {
  const owners = new Map<number, string>();
  for (const { target, rect } of taken) {
    if (!isRect(rect)) continue;
    const owner = `${nameOf(target)} is at ${showRect(rect)}`;
    for (const cell of cellsIn(rect)) owners.set(cellNumber(cell), owner);
  }
  for (const { target, rect } of places) {
    if (!isRect(rect)) {
      return {
        Got: `${show(rect)} for ${nameOf(target)}`,
        hint: "Return a Rect: four numbers, x, y, width and height.",
      };
    }
    const { x, y, width, height } = rect;
    const Got = `${nameOf(target)} is at ${showRect(rect)}`;
    // A fraction of a cell over the edge does no harm.
    if (x <= -1 || y <= -1 || x + width >= CANVAS.width + 1 || y + height >= CANVAS.height + 1) {
      return { Got, hint: "x and y start at 0. x + width may be at most 80, and y + height at most 24." };
    }
    const cells = cellsIn(rect).map(cellNumber);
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

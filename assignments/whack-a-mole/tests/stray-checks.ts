// A click on nothing changes nothing.
import { explain, fail, show } from "rollcall/testing";
import { play } from "./play.js";
import type { Game, Player } from "./player.js";
import { straysIn, type Stray } from "./stray-cells.js";
import { works } from "./whacking-checks.js";
import { EDGE_HINT } from "./wording.js";

interface Change {
  stray: Stray;
  field: string;
  before: unknown;
  after: unknown;
}

/** Clicks each cell with a bad mole in every square, so that a click which lands on any of them shows. */
function firstChange(player: Player, strays: Stray[], state: Game["state"]): Change | undefined {
  const { code, tools, start, findMole, whack, spotsOf, squareAt, alter, attempted } = player;

  function crowdedGame(): Game {
    // The score is earned, not set, so that whatever the game works out from it is up to date.
    const first = findMole(false);
    attempted(() => whack(first));
    const mole = findMole(false, undefined, first.isPlanted ? undefined : first.game);
    // A field that differs between empty squares, such as their place, is no part of a mole.
    const fresh = start().board.flat();
    const isOfMole = ([key]: [string, unknown]) => Reflect.get(fresh[0], key) === Reflect.get(fresh.at(-1)!, key);
    const fields = Object.fromEntries(Object.entries(squareAt(mole.game, mole)).filter(isOfMole));
    for (const spot of spotsOf(mole.game)) alter(mole.game, spot, { ...fields, hasMole: true, isGood: false });
    return Object.assign(mole.game, state === "over" && { state, lives: 0 });
  }

  /** The end of a game is only staged here, so the game's own fields may still have to catch up with it. */
  function summaryOf(game: Game, isDeep: boolean): Record<string, unknown> {
    const { score, lives, board } = game;
    const summary: Record<string, unknown> = { score, lives, state: game.state, board, ...(state !== "over" && game) };
    for (const key in summary) {
      if (typeof summary[key] === "object") summary[key] = isDeep && attempted(() => JSON.stringify(summary[key]));
    }
    return summary;
  }

  function search(isDeep: boolean): Change | "somewhere" | undefined {
    let game = crowdedGame();
    const whole = JSON.stringify(summaryOf(game, true));
    let before = summaryOf(game, isDeep);
    for (const [index, stray] of strays.entries()) {
      if (index % 32 === 0) tools.repeat(1, () => undefined);
      code.handleClick(game, stray.x, stray.y);
      const after = summaryOf(game, isDeep);
      const field = Object.keys(after).find((key) => !Object.is(after[key], before[key]));
      if (field === undefined) continue;
      if (!isDeep) return "somewhere";
      if (!stray.isNearLabel || game.score > Number(before.score) || game.state === "quit") {
        return { stray, field, before: before[field], after: after[field] };
      }
      game = crowdedGame();
      before = summaryOf(game, isDeep);
    }
    return isDeep || whole === JSON.stringify(summaryOf(game, true)) ? undefined : "somewhere";
  }

  // Comparing whole boards after each click is slow, so it is done only once something is known to change.
  return search(false) && (search(true) as Change | undefined);
}

export function checkStrayClicks(where: "beside" | "elsewhere"): void {
  requireAnAnswer();
  explain({ Tried: "clicks outside the board and the buttons", Expected: "nothing changes" });
  for (const state of where === "beside" ? (["playing"] as const) : (["playing", "over"] as const)) {
    const strays = straysIn(state);
    const chosen = strays.filter(
      (stray) => (stray.beside !== undefined) === (where === "beside") && isSampled(stray, state),
    );
    const change = play(firstChange, chosen, state);
    if (!change) continue;
    const { stray, field, before, after } = change;
    const place = stray.beside ? `just outside ${stray.beside}` : "outside the board and the buttons";
    const far = strays.filter(({ beside, isNearLabel }) => !beside && !isNearLabel).slice(-1);
    const isByOneCell = stray.beside !== undefined && !play(firstChange, far, state);
    fail({
      Tried: `a click at x ${stray.x}, y ${stray.y}, ${place}${state === "over" ? ", when the game is over" : ""}`,
      Got: field === "board" ? "the board changed" : `game.${field} went from ${show(before)} to ${show(after)}`,
      hint: isByOneCell
        ? EDGE_HINT
        : "Change the game only when the click is inside a square, or inside a button that you draw.",
      at: "handleClick",
    });
  }
}

/** A staggered sample, dense enough to land on any button that is not drawn. */
function isSampled({ x, y, beside }: Stray, state: Game["state"]): boolean {
  const spacing = state === "over" ? 41 : beside === undefined ? 5 : beside === "the board" ? 3 : 1;
  return (x + 2 * y) % spacing === 0;
}

/** A handleClick that is still empty changes nothing either, and earns nothing by that. */
function requireAnAnswer(): void {
  if (works("bad") || works("good")) return;
  explain({ Tried: "clicks on a mole and on both buttons", Expected: "one of them does something" });
  const answers = play(({ findMole, cellsOf, click }) => {
    const mole = findMole(false);
    return [mole, "new" as const, "quit" as const].some((target) => {
      const cell = cellsOf(Object.assign(mole.game, { score: 70 }), target).middle;
      const result = cell && click(mole.game, cell);
      return result !== undefined && JSON.stringify(result.before) !== JSON.stringify(result.after);
    });
  });
  if (!answers)
    fail({ Got: "nothing changed", hint: "These points come once handleClick answers some click.", at: "handleClick" });
}

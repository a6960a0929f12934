// A click on nothing changes nothing.
import { explain, fail, show } from "rollcall/testing";
import type { Cell, Game, Moment } from "./game-types.js";
import { play } from "./play.js";
import type { Player } from "./player.js";
import { straysWhile, type Stray } from "./stray-cells.js";
import { works } from "./whacking-checks.js";
import { EDGE_HINT } from "./wording.js";

interface Change {
  stray: Stray;
  field: string;
  before: unknown;
  after: unknown;
}

/** True for one cell in `spacing`, staggered from row to row. */
export function isOneIn(spacing: number, { x, y }: Cell): boolean {
  return (x + 2 * y) % spacing === 0;
}

/** Clicks the stray cells that `isChosen` picks. */
export function checkStrayClicks(moment: Moment, isChosen: (stray: Stray) => boolean): void {
  requireAnAnswer();
  explain({ Tried: "clicks outside the board and the buttons", Expected: "nothing changes" });
  const strays = straysWhile(moment);
  const change = play(findFirstChange, strays.filter(isChosen), moment);
  if (!change) return;

  const { stray, field, before, after } = change;
  const place = stray.beside ? `just outside ${stray.beside}` : "outside the board and the buttons";
  const farAway = strays.filter(({ beside, isNearLabel }) => !beside && !isNearLabel).slice(-1);
  const isOffByOne = stray.beside !== undefined && !play(findFirstChange, farAway, moment);
  const hint = "Change the game only when the click is inside a square, or inside a button that you draw.";
  fail({
    Tried: `a click at x ${stray.x}, y ${stray.y}, ${place}${moment === "over" ? ", when the game is over" : ""}`,
    Got: field === "board" ? "the board changed" : `game.${field} went from ${show(before)} to ${show(after)}`,
    hint: isOffByOne ? EDGE_HINT : hint,
    at: "handleClick",
  });
}

function findFirstChange(player: Player, strays: Stray[], moment: Moment): Change | undefined {
  const { code, tools, findMole, whack, crowd, attempted } = player;

  function crowdedGame(): Game {
    // The score is earned, not set, so that whatever the game works out from it is up to date.
    const first = findMole({ kind: "bad" });
    attempted(() => whack(first));
    const game = crowd(findMole({ kind: "bad", game: first.isPlanted ? undefined : first.game }));
    return moment === "over" ? Object.assign(game, { state: "over", lives: 0 }) : game;
  }

  /** The end of a game is only staged here, so then the game's own fields may still have to catch up with it. */
  function fieldsOf(game: Game, withObjects: boolean): Record<string, unknown> {
    const { score, lives, state, board } = game;
    const fields: Record<string, unknown> = { score, lives, state, board, ...(moment === "playing" && game) };
    for (const key in fields) {
      if (typeof fields[key] === "object") fields[key] = withObjects && attempted(() => JSON.stringify(fields[key]));
    }
    return fields;
  }

  function changedField(before: Record<string, unknown>, after: Record<string, unknown>): string | undefined {
    for (const key in after) if (!Object.is(after[key], before[key])) return key;
    return undefined;
  }

  function click(game: Game, index: number): void {
    if (index % 32 === 0) tools.repeat(1, () => undefined);
    code.handleClick(game, strays[index].x, strays[index].y);
  }

  /** Comparing whole boards after each click is slow, so this compares them only at the end. */
  function changesAnything(): boolean {
    const game = crowdedGame();
    const whole = fieldsOf(game, true);
    const plain = fieldsOf(game, false);
    for (let index = 0; index < strays.length; index++) {
      click(game, index);
      if (changedField(plain, fieldsOf(game, false))) return true;
    }
    return JSON.stringify(whole) !== JSON.stringify(fieldsOf(game, true));
  }

  if (!changesAnything()) return undefined;
  let game = crowdedGame();
  let before = fieldsOf(game, true);
  for (const [index, stray] of strays.entries()) {
    click(game, index);
    const after = fieldsOf(game, true);
    const field = changedField(before, after);
    if (field === undefined) continue;
    const mayBeOwnButton = stray.isNearLabel && !(game.score > Number(before.score)) && game.state !== "quit";
    if (!mayBeOwnButton) return { stray, field, before: before[field], after: after[field] };
    game = crowdedGame();
    before = fieldsOf(game, true);
  }
  return undefined;
}

/** A handleClick that is still empty changes nothing either, and earns nothing by that. */
function requireAnAnswer(): void {
  if (works("bad") || works("good")) return;
  explain({ Tried: "clicks on a mole and on both buttons", Expected: "one of them does something" });
  if (play(answersSomeClick)) return;
  fail({ Got: "nothing changed", hint: "These points come once handleClick answers some click.", at: "handleClick" });
}

function answersSomeClick({ findMole, cellsOf, click }: Player): boolean {
  const mole = findMole({ kind: "bad" });
  const { game } = mole;
  return [mole, "new" as const, "quit" as const].some((target) => {
    game.score = 70;
    const { middle } = cellsOf(game, target);
    if (!middle) return false;
    const { before, after } = click(game, middle);
    return JSON.stringify(before) !== JSON.stringify(after);
  });
}

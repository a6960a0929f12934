// What a click on a mole or on a button does.
import { codeHas, explain, fail, firstHint, once, resultOf, voidCheck, type Severity } from "rollcall/testing";
import type * as Board from "./board.sandbox.js";
import type { Press, State } from "./play.sandbox.js";
import type { Button, Click, Kind, Position } from "./player.sandbox.js";
import { freshCalls, layoutInUse, nameOf, play, showStatus } from "./program.js";

export const FIND_HINT = "In handleClick, find the square whose squareBounds hold x and y.";
export const EDGE_HINT =
  "A cell is in a rect when x >= rect.x and x < rect.x + rect.width, and likewise for y and the height.";
const OVER_HINT = "Test for the buttons first, before any return for a game that is over.";

const hits = { good: once(() => play.hitAndRepeat("good")), bad: once(() => play.hitAndRepeat("bad")) };
const presses = { new: once(() => play.pressButton("new")), quit: once(() => play.pressButton("quit")) };
const cornerHits = once(() => play.hitTheCorners());
export const emptyClicks = once(() => play.clickEmptySquares());

export const scored = ({ before, after }: Click): boolean => after.score > before.score;
export const livesLost = ({ before, after }: Click): number => before.lives - after.lives;
export const missCostsALife = (): boolean => emptyClicks().some((miss) => livesLost(miss) > 0);

/** Fails the check over one click, on a button or on something in a square. */
export function failClick(
  click: Click & Partial<Position>,
  what: string,
  Expected: string,
  hint: string,
  Got = showStatus(click.after),
): never {
  const isOnBoard = click.row !== undefined;
  const isStoodIn = isOnBoard && click.isLayoutMadeUp;
  fail({
    Tried: `a click at x ${click.x}, y ${click.y}, on ${what}${isOnBoard ? ` in ${nameOf(click as Position)}` : ""}`,
    Layout: isStoodIn ? "a working squareBounds stood in for yours, so handleClick must call it" : undefined,
    Before: showStatus(click.before),
    Expected,
    Got,
    hint,
    at: "handleClick",
  });
}

export function hitMole(kind: Kind): ReturnType<typeof play.hitAndRepeat> {
  explain({ Tried: `a click on a ${kind} mole` });
  return hits[kind]();
}

/** Whether hitting a mole of this kind does what it should. */
export function hittingWorks(kind: Kind): boolean {
  const hit = resultOf(() => hitMole(kind).hit);
  return hit !== undefined && (kind === "bad" ? scored(hit) : livesLost(hit) > 0);
}

/** A handleClick that does nothing breaks no "must not" rule, and earns nothing by that. */
export function requireWhacking(kind?: Kind): void {
  const { hit } = hitMole("bad");
  if (!scored(hit) && livesLost(hit) === 0 && !hittingWorks("good")) {
    failClick(hit, "a bad mole", "the score goes up", `This check needs whacking to work first. ${FIND_HINT}`);
  }
  if (kind && !hittingWorks(kind)) voidCheck(`Hitting a ${kind} mole does not work yet.`);
}

/** The hits in the corners that did nothing, though a hit on that kind of mole works elsewhere. */
export function cornerMisses(): ReturnType<typeof cornerHits> {
  return cornerHits()
    .filter((hit) => !hit.mayLackFields && !hit.isMarked && hit.after.score === hit.before.score)
    .filter((hit) => livesLost(hit) === 0 && hittingWorks(hit.kind));
}

/** Missing only the rim of the squares, which is up to a third of their cells, is hardly noticed. */
export function severityOfMisses(missesAMiddle: boolean): Exclude<Severity, "unwritten"> {
  const survey = freshCalls<typeof Board>("./board.sandbox.js", { layout: layoutInUse });
  const share = resultOf(() => survey.shareOfCellsMissed()) ?? 0.5;
  if (share > 0.55) return "central";
  return missesAMiddle || share > 0.35 ? "wrong" : "minor";
}

export function pressesOn(button: Button): ReturnType<typeof play.pressButton> {
  explain({ Tried: `a click on ${nameOf(button)}` });
  return presses[button]();
}

export function press(button: Button, state: State): Press {
  return pressesOn(button)[state] ?? voidCheck(`buttonBounds gives ${nameOf(button)} no place of its own.`);
}

/** Whether the button took any notice of the press. */
export function answers(button: Button, { before, after }: Press = press(button, "playing")): boolean {
  return button === "quit" ? after.state === "quit" : showStatus(after) !== showStatus(before);
}

export function expectNewGame(state: State): void {
  const pressed = press("new", state);
  const { after, fresh, boardFault } = pressed;
  const failWith = (hint: string, Got?: string): never =>
    failClick(pressed, nameOf("new"), `${showStatus(fresh)}, and a new board`, hint, Got);
  const isPlaying = ["playing", fresh.state].includes(after.state);
  if (![0, fresh.score].includes(after.score) || after.lives !== fresh.lives || !isPlaying) {
    const stale = (["score", "lives", "state"] as const).filter((field) => after[field] !== fresh[field]);
    failWith(
      firstHint(
        answers("new", pressed) && `Reset every field of the game, also its ${stale.join(" and ")}.`,
        state === "over" && !answers("new", pressed) && answers("new") && OVER_HINT,
        codeHas(/(?<!(const|let) )\bgame = /) &&
          "Change the fields of the game you were given. game = newGame() changes only the parameter, and main never sees it.",
        "When the click is inside the bounds of New game, reset every field of the game you were given.",
      ),
    );
  }
  if (boardFault) failWith("Reset game.board too, to what newGame makes.", boardFault);
}

export function expectQuit(state: State): void {
  const pressed = press("quit", state);
  const hint = 'If the click is inside buttonBounds(game, "quit"), set game.state to "quit".';
  if (!answers("quit", pressed))
    failClick(pressed, nameOf("quit"), 'state "quit"', state === "over" ? OVER_HINT : hint);
}

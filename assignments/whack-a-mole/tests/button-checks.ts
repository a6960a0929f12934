// New game and Quit.
import { explain, fail, once, voidCheck } from "rollcall/testing";
import type { Button, Click, Game, Moment, Standing } from "./game-types.js";
import { play } from "./play.js";
import type { Player } from "./player.js";
import { clickOn, nameOf, standing } from "./wording.js";

export interface Press extends Click {
  /** What the student's own newGame gives, whose mistakes are not held against the button. */
  fresh: Standing;
  /** What New game got wrong about the board, in words. */
  boardFault?: string;
}

/** A press in the middle of the button at each moment, and on its first and its last cell during play. */
type Presses = Record<Moment | "first" | "last", Press | undefined>;

const OVER_HINT = "Test for the buttons first, before any return for a game that is over.";

/** A press is undefined where buttonBounds gives the button no such cell of its own. */
function pressButton(player: Player, button: Button): Presses {
  const { code, start, findMole, cellsOf, click, attempted, standingOf, squareAt } = player;
  const { lives } = start();
  const fresh = attempted(() => standingOf(code.newGame())) ?? standingOf(start());
  const sizeOf = ({ board }: Game): string => `${board.length} x ${board[0].length}`;
  const hasMole = ({ board }: Game): boolean => board.flat().some((square) => square.hasMole);
  // A game may start with moles up, or with a board of any size, by design or by chance.
  const someNewGame = (test: (game: Game) => boolean): boolean => Array.from({ length: 30 }).some(() => test(start()));

  function press(state: Moment, cell: "middle" | "first" | "last"): Press | undefined {
    const mole = findMole();
    const { game } = mole;
    const usedLives = lives > 1 ? lives - 1 : 2;
    Object.assign(game, { score: 120, lives: state === "over" ? 0 : usedLives, state });
    const target = cellsOf(game, button)[cell];
    if (!target) return undefined;
    const oldSize = sizeOf(game);
    const result = { ...click(game, target), fresh };
    if (button === "quit" || cell !== "middle") return result;

    if (attempted(() => squareAt(game, mole).hasMole) === true && !someNewGame(hasMole)) {
      return { ...result, boardFault: "the old game's mole is still on the board" };
    }
    const size = attempted(() => sizeOf(game));
    const ownSize = attempted(() => sizeOf(code.newGame()));
    if (size !== oldSize && size !== ownSize && !someNewGame((other) => sizeOf(other) !== oldSize)) {
      return { ...result, boardFault: `the board went from ${oldSize} to ${size ?? "nothing"}` };
    }
    return result;
  }

  return {
    playing: press("playing", "middle"),
    over: press("over", "middle"),
    first: press("playing", "first"),
    last: press("playing", "last"),
  };
}

const presses = { new: once(() => play(pressButton, "new")), quit: once(() => play(pressButton, "quit")) };

export function pressesOn(button: Button): Presses {
  explain({ Tried: `a click on ${nameOf(button)}` });
  return presses[button]();
}

export function pressOn(button: Button, moment: Moment): Press {
  return pressesOn(button)[moment] ?? voidCheck(`buttonBounds gives ${nameOf(button)} no place of its own.`);
}

/** Whether the button took any notice of the press. */
export function answers(button: Button, { before, after }: Press): boolean {
  return button === "quit" ? after.state === "quit" : standing(after) !== standing(before);
}

export function failAt(button: Button, press: Press, Expected: string, hint: string, Got?: string): never {
  fail({
    Tried: clickOn(nameOf(button), press),
    Before: standing(press.before),
    Expected,
    Got: Got ?? standing(press.after),
    hint,
    at: "handleClick",
  });
}

export function checkNewGameButton(moment: Moment): void {
  const press = pressOn("new", moment);
  const { after, fresh, boardFault } = press;
  const Expected = `${standing(fresh)}, and a new board`;
  const isReset =
    [0, fresh.score].includes(after.score) &&
    after.lives === fresh.lives &&
    ["playing", fresh.state].includes(after.state);
  if (!isReset) failAt("new", press, Expected, resetHint(press, moment));
  if (boardFault) failAt("new", press, Expected, "Reset game.board too, to what newGame makes.", boardFault);
}

function resetHint(press: Press, moment: Moment): string {
  if (answers("new", press)) {
    const stale = (["score", "lives", "state"] as const).filter((field) => press.after[field] !== press.fresh[field]);
    return `Reset every field of the game, also its ${stale.join(" and ")}.`;
  }
  if (moment === "over" && answers("new", pressOn("new", "playing"))) return OVER_HINT;
  return "Change the fields of the game you were given. game = newGame() changes only the parameter, and main never sees it.";
}

export function checkQuitButton(): void {
  const hints = {
    playing: 'If the click is inside buttonBounds(game, "quit"), set game.state to "quit".',
    over: OVER_HINT,
  };
  for (const moment of ["playing", "over"] as const) {
    const press = pressOn("quit", moment);
    if (!answers("quit", press)) failAt("quit", press, 'state "quit"', hints[moment]);
  }
}

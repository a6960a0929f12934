// New game and Quit.
import { explain, fail, once, outcomeOf, voidCheck } from "rollcall/testing";
import { play } from "./play.js";
import type { Button, Cell, Standing } from "./player.js";
import { cellsIn, screenOf } from "./screen.js";
import { farHits, isMissed } from "./whacking-checks.js";
import { EDGE_HINT, clickOn, nameOf, rectText, standing } from "./wording.js";

type Moment = "playing" | "over";

interface Press extends Cell {
  before: Standing;
  after: Standing;
  /** What the student's own newGame gives, whose mistakes are not held against the button. */
  fresh: Standing;
  keptMoles: boolean;
}

type Aim = Moment | "first" | "last";

/** Presses a button in games that are under way. Undefined where buttonBounds gives it no such cell of its own. */
function pressesOf(button: Button): Record<Aim, Press | undefined> {
  return play(({ code, start, findMole, cellsOf, click, attempted, standingOf, squareAt }, button) => {
    const { lives } = start();
    const fresh = attempted(() => standingOf(code.newGame())) ?? standingOf(start());
    const hasNoMole = (): boolean =>
      !start()
        .board.flat()
        .some(({ hasMole }) => hasMole);
    const press = (state: Moment, cell: "middle" | "first" | "last"): Press | undefined => {
      const mole = findMole(undefined);
      const { game } = mole;
      Object.assign(game, { score: 120, lives: state === "over" ? 0 : lives > 1 ? lives - 1 : 2, state });
      const target = cellsOf(game, button)[cell];
      if (!target) return undefined;
      const result = click(game, target);
      // A game may start with moles up, by design or by chance.
      const isStillUp = button === "new" && attempted(() => squareAt(game, mole).hasMole) === true;
      return { ...result, fresh, keptMoles: isStillUp && Array.from({ length: 30 }).every(hasNoMole) };
    };
    return {
      playing: press("playing", "middle"),
      over: press("over", "middle"),
      first: press("playing", "first"),
      last: press("playing", "last"),
    };
  }, button);
}

const presses = { new: once(() => pressesOf("new")), quit: once(() => pressesOf("quit")) };

function press(button: Button, aim: Aim): Press | undefined {
  explain({ Tried: `a click on ${nameOf(button)}` });
  return presses[button]()[aim];
}

function isReset({ after, fresh }: Press): boolean {
  return (
    [0, fresh.score].includes(after.score) &&
    after.lives === fresh.lives &&
    ["playing", fresh.state].includes(after.state)
  );
}

function answers(button: Button, { before, after }: Press): boolean {
  return button === "quit" ? after.state === "quit" : standing(after) !== standing(before);
}

function failAt(button: Button, result: Press, Expected: string, hint: string, Got = standing(result.after)): never {
  fail({
    Tried: clickOn(nameOf(button), result),
    Before: standing(result.before),
    Expected,
    Got,
    hint,
    at: "handleClick",
  });
}

function pressed(button: Button, moment: Moment): Press {
  return press(button, moment) ?? voidCheck(`buttonBounds gives ${nameOf(button)} no place of its own.`);
}

const OVER_HINT = "Test for the buttons first, before any return for a game that is over.";

export function checkNewGameButton(moment: Moment): void {
  const result = pressed("new", moment);
  const Expected = `${standing(result.fresh)}, and a new board`;
  if (!isReset(result)) {
    const stale = (["score", "lives", "state"] as const).filter((field) => result.after[field] !== result.fresh[field]);
    const hint = answers("new", result)
      ? `Reset every field of the game, also its ${stale.join(" and ")}.`
      : moment === "over" && answers("new", pressed("new", "playing"))
        ? OVER_HINT
        : "Change the fields of the game you were given. game = newGame() changes only the parameter, and main never sees it.";
    failAt("new", result, Expected, hint);
  }
  if (result.keptMoles)
    failAt("new", result, Expected, "Reset game.board too.", "the old game's mole is still on the board");
  if (moment === "over" && result.fresh.state === "playing") checkTimerIsReset();
}

/** Only a game with a number of its own can have a timer. */
function checkTimerIsReset(): void {
  const replay = play(({ start, idle, cellsOf, click }) => {
    const game = start();
    if (Object.values(game).filter((value) => typeof value === "number").length <= 2) return undefined;
    let length = 0;
    for (; length < 1250 && game.state === "playing"; length++) idle(game);
    const target = cellsOf(game, "new").middle;
    if (game.state !== "over" || game.lives <= 0 || length < 20 || !target) return undefined;
    click(game, target);
    for (let ticks = 0; ticks < 3; ticks++) idle(game);
    return { length, state: game.state };
  });
  if (replay?.state !== "over") return;
  fail({
    Tried: `New game, after time ran out at tick ${replay.length}`,
    Expected: "a whole new game",
    Got: "it was over again within 3 ticks",
    hint: "Reset your own fields too, such as the timer. Object.assign(game, newGame()) copies every field.",
    at: "handleClick",
  });
}

export function checkQuitButton(): void {
  for (const moment of ["playing", "over"] as const) {
    const result = pressed("quit", moment);
    const hint =
      moment === "over" ? OVER_HINT : 'If the click is inside buttonBounds(game, "quit"), set game.state to "quit".';
    if (result.after.state !== "quit") failAt("quit", result, 'state "quit"', hint);
  }
}

export function checkButtonsAreWhereTheySay(): void {
  const working = (["quit", "new"] as const).filter((button) => answers(button, pressed(button, "playing")));
  if (working.length === 0) checkQuitButton();
  for (const button of working) {
    for (const cell of ["first", "last"] as const) {
      const result = press(button, cell);
      if (!result || answers(button, result) || squaresMissEdgesToo()) continue;
      failAt(button, result, "the button answers on every one of its cells", EDGE_HINT);
    }
  }

  explain({ Tried: "drawGame" });
  const picture = outcomeOf(() =>
    play(({ start, draw, boundsOf }) => {
      const game = start();
      return { drawings: draw(game), rects: { new: boundsOf(game, "new"), quit: boundsOf(game, "quit") } };
    }),
  );
  // A drawGame that crashes has cost its own points.
  if (!picture.passed) return;
  const screen = screenOf(picture.value.drawings);
  for (const button of ["new", "quit"] as const) {
    const rect = picture.value.rects[button];
    const looks = cellsIn(rect).map(({ x, y }) => screen[y][x]);
    if (looks.length === 0 || looks.some(({ text, images }) => images || text.trim())) continue;
    const hint = "Draw each button, with its label, where buttonBounds says it is.";
    fail({
      Expected: `${nameOf(button)} shows inside ${rectText(rect)}`,
      Got: "nothing is drawn there",
      hint,
      at: "drawGame",
    });
  }
}

/** Then the mistake is in a helper that both use, and it has cost once already. */
function squaresMissEdgesToo(): boolean {
  const outcome = outcomeOf(() => farHits().some((hit) => hit.cell !== "middle" && isMissed(hit)));
  return outcome.passed && outcome.value;
}

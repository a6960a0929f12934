// Short games that draw or click. Each returns what happened, for a check to judge.
import type { Cell, Drawing, Rect } from "rollcall/testing";
import {
  aim,
  attempt,
  boundsOf,
  BUTTONS,
  cellsOf,
  click,
  clickSquare,
  code,
  draw,
  fillBoard,
} from "./player.sandbox.js";
import { findMole, hasMole, isLayoutMadeUp, keepGoing, letRise, LONGEST_STAY, positionsIn } from "./player.sandbox.js";
import { setSquare, squareAt, start, statusOf, wait, whack } from "./player.sandbox.js";
import type { Button, Click, Game, Hit, Kind, Position, Status } from "./player.sandbox.js";

export type State = "playing" | "over";
type Aim = "middle" | "first" | "last";

/** A mole to draw, and whether to draw it again as the other kind, or after it has gone down. */
export interface MoleToDraw {
  kind?: Kind;
  place?: "top right" | "bottom left" | "inner";
  flipped?: boolean;
  gone?: boolean;
}

/** Draws squares with a mole and without. It keeps only what reaches the square, since copying drawings is slow. */
export function drawMoles(wanted: MoleToDraw[]) {
  const emptyGame = start();
  const { board } = emptyGame;
  const inner = positionsIn(emptyGame).filter(
    ({ row, column }) => row > 0 && row < board.length - 1 && column > 0 && column < board[row].length - 1,
  );
  const places = {
    "top right": [{ row: 0, column: board[0].length - 1 }],
    "bottom left": [{ row: board.length - 1, column: 0 }],
    inner: inner.length > 0 ? inner : undefined,
  };
  let emptyScreen: Drawing[] | undefined;

  return wanted.map(({ kind, place, ...also }) => {
    const { game: firstGame, ...mole } = findMole(kind, place && places[place]);
    let game = firstGame;
    aim(game, mole);
    const rect = boundsOf(game, mole);
    const reachesSquare = (it: Drawing): boolean =>
      !(it.x >= rect.x + rect.width || it.y >= rect.y + rect.height) &&
      (it.kind === "text" || (it.x + it.width > rect.x && it.y + it.height > rect.y));
    // A game may start with a mole up.
    if (squareAt(emptyGame, mole).hasMole || isLayoutMadeUp) emptyScreen = undefined;
    setSquare(emptyGame, mole, { hasMole: false });
    const empty = (emptyScreen ??= draw(emptyGame)).filter(reachesSquare);

    letRise({ game, ...mole });
    // Its time may be counted in another way, or the game may have ended just now.
    if (!squareAt(game, mole).hasMole || game.state !== "playing") game = findMole(kind, [mole]).game;
    const full = draw(game).filter(reachesSquare);

    let flipped: Drawing[] = [];
    if (also.flipped) {
      const { isGood } = squareAt(game, mole);
      setSquare(game, mole, { isGood: !isGood });
      flipped = draw(game).filter(reachesSquare);
      setSquare(game, mole, { isGood });
    }
    let emptyFor = 0;
    for (let ticks = 0; also.gone && ticks < LONGEST_STAY && emptyFor < 6 && game.state === "playing"; ticks++) {
      wait(game);
      emptyFor = squareAt(game, mole).hasMole ? 0 : emptyFor + 1;
    }
    return { ...mole, rect, empty, full, flipped, gone: emptyFor === 6 ? draw(game).filter(reachesSquare) : undefined };
  });
}

/** Whether moles make any difference to the screen. */
export function showsAnyMole(): boolean {
  const game = fillBoard(findMole("bad"));
  const full = JSON.stringify(draw(game));
  for (const at of positionsIn(game)) setSquare(game, at, { hasMole: false });
  return JSON.stringify(draw(game)) !== full;
}

/** Draws one game with each of these scores or, if there are none, with several numbers of lives. */
export function drawStatuses(scores: number[], waitsForMole: boolean) {
  const { lives } = start();
  const game = waitsForMole ? findMole().game : start();
  const livesToTry = lives > 1 ? [...new Set([lives, lives - 1, 1])] : [1, 0];
  const statuses =
    scores.length > 0 ? scores.map((score) => ({ score, lives })) : livesToTry.map((lives) => ({ score: 870, lives }));
  return statuses.map((status) => ({ ...status, drawings: draw(Object.assign(game, status)) }));
}

/** Hits a mole and clicks the same cell again: at once, and a tick later if the mole lingers. */
export function hitAndRepeat(kind: Kind): { hit: Hit; again: Click[] } {
  const mole = findMole(kind);
  const { game } = mole;
  game.lives = Math.max(3, game.lives);
  const hit = whack(mole);
  const again = [click(game, hit)];
  wait(game);
  if (squareAt(game, mole).whacked && squareAt(game, mole).hasMole) again.push(click(game, hit));
  return { hit, again };
}

export function clickEmptySquares(): (Click & Position)[] {
  const clicks: (Click & Position)[] = [];
  let mole = findMole("bad");
  const isEmpty = (at: Position): boolean => !squareAt(mole.game, at).hasMole;
  const tryClick = (at: Position | undefined): void => {
    if (at && mole.game.state === "playing") clicks.push(clickSquare(Object.assign(mole.game, { lives: 3 }), at));
  };

  // The mole's neighbours in its row and its column show a click that looks at only x, or only y.
  const empties = positionsIn(mole.game).filter(isEmpty);
  tryClick(empties.find(({ row }) => row === mole.row));
  tryClick(empties.find(({ column }) => column === mole.column));

  // A square whose mole has just left still holds that mole's other fields.
  mole = findMole("bad");
  for (let ticks = 0; ticks < LONGEST_STAY && !isEmpty(mole); ticks++) wait(mole.game);
  if (isEmpty(mole)) [mole, mole].forEach(tryClick);
  return clicks;
}

/**
 * Hits moles in two far corners of the board, and on the very first and the very last cell of the board. No other
 * square lies beyond those two, so a rectangle that is a cell too large costs only as a stray click.
 */
export function hitTheCorners(): (Hit & { cell: Aim })[] {
  let game = start();
  aim(game, positionsIn(game)[0]);
  const fromTopLeft = positionsIn(game)
    .map((at) => ({ ...at, rect: boundsOf(game, at) }))
    .sort((a, b) => a.rect.x + a.rect.y - (b.rect.x + b.rect.y));
  const targets: (Position & { cell: Aim })[] = [
    { row: 0, column: game.board[0].length - 1, cell: "middle" },
    { row: game.board.length - 1, column: 0, cell: "middle" },
    { ...fromTopLeft[0], cell: "first" },
    { ...fromTopLeft.at(-1)!, cell: "last" },
  ];
  return Array.from({ length: targets.length }, () => {
    const mole = findMole(undefined, targets, game);
    const index = targets.findIndex(({ row, column }) => row === mole.row && column === mole.column);
    const [{ cell }] = targets.splice(index, 1);
    game = Object.assign(mole.game, { lives: 3 });
    return { ...whack(mole, cellsOf(game, mole)[cell]), cell };
  });
}

export interface Press extends Click {
  /** What the student's own newGame gives, whose mistakes are not held against the button. */
  fresh: Status;
  /** What New game got wrong about the board, in words. */
  boardFault?: string;
}

/** Presses a button in each state, and on its first and last cells, where buttonBounds gives it those for itself. */
export function pressButton(button: Button): Record<State | "first" | "last", Press | undefined> {
  const { lives } = start();
  const fresh = attempt(() => statusOf(code.newGame())) ?? statusOf(start());
  const sizeOf = ({ board }: Game): string => `${board.length} x ${board[0].length}`;
  // A game may start with moles up, or with a board of any size, by design or by chance.
  const someNewGame = (test: (game: Game) => boolean): boolean => Array.from({ length: 30 }).some(() => test(start()));

  function press(state: State, cell: Aim): Press | undefined {
    const mole = findMole();
    const game = Object.assign(mole.game, {
      score: 120,
      lives: state === "over" ? 0 : lives > 1 ? lives - 1 : 2,
      state,
    });
    const target = cellsOf(game, button)[cell];
    if (!target) return undefined;
    const oldSize = sizeOf(game);
    const result = { ...click(game, target), fresh };
    if (button === "quit" || cell !== "middle") return result;

    if (attempt(() => squareAt(game, mole).hasMole) === true && !someNewGame(hasMole)) {
      return { ...result, boardFault: "the old game's mole is still on the board" };
    }
    const [size, ownSize] = [attempt(() => sizeOf(game)), attempt(() => sizeOf(code.newGame()))];
    if (size === oldSize || size === ownSize || someNewGame((other) => sizeOf(other) !== oldSize)) return result;
    return { ...result, boardFault: `the board went from ${oldSize} to ${size ?? "nothing"}` };
  }

  const [playing, over] = [press("playing", "middle"), press("over", "middle")];
  return { playing, over, first: press("playing", "first"), last: press("playing", "last") };
}

export function answersSomeClick(): boolean {
  const mole = findMole("bad");
  return [mole, ...BUTTONS].some((target) => {
    const { middle } = cellsOf(Object.assign(mole.game, { score: 70 }), target);
    const clicked = middle && click(mole.game, middle);
    return JSON.stringify(clicked?.before) !== JSON.stringify(clicked?.after);
  });
}

/** Where everything is, during play and after it. */
export function surveyScreen(draws: boolean) {
  const mole = findMole("bad");
  const { game } = mole;
  aim(game, mole);
  const survey = (): { squares: Rect[]; buttons: (Rect | undefined)[]; drawings?: Drawing[] } => ({
    squares: positionsIn(game).map((at) => boundsOf(game, at)),
    buttons: BUTTONS.map((button) => attempt(() => boundsOf(game, button))),
    drawings: draws ? draw(game) : undefined,
  });
  const playing = survey();
  Object.assign(game, { state: "over", lives: 0 });
  return { playing, over: survey(), isLayoutMadeUp };
}

/** Clicks these cells, and returns the first that changes a field. Near a label, that may be a button of the game's own. */
export function findFirstChange<Stray extends Cell & { isNearLabel: boolean }>(strays: Stray[], state: State) {
  type Fields = Record<string, unknown>;

  function fullGame(): Game {
    // The score is earned, not set, so that whatever the game works out from it is up to date.
    const first = findMole("bad");
    attempt(() => whack(first));
    const game = fillBoard(findMole("bad", undefined, first.isPlanted ? undefined : first.game));
    return state === "over" ? Object.assign(game, { state, lives: 0 }) : game;
  }

  /** The end of a game is only staged here, so then the game's own fields may still have to catch up with it. */
  function fieldsOf(game: Game, withObjects = true): Fields {
    const fields: Fields = { ...statusOf(game), board: game.board, ...(state === "playing" && game) };
    for (const key in fields) {
      if (typeof fields[key] === "object") fields[key] = withObjects && attempt(() => JSON.stringify(fields[key]));
    }
    return fields;
  }

  function changeBy({ x, y }: Stray, before: Fields, withObjects: boolean) {
    keepGoing();
    code.handleClick(game, x, y);
    const after = fieldsOf(game, withObjects);
    for (const field in after) if (!Object.is(after[field], before[field])) return { field, after: after[field] };
    return undefined;
  }

  // Comparing whole boards after each click is slow, so a first pass compares them only at its end.
  let game = fullGame();
  const [whole, plain] = [JSON.stringify(fieldsOf(game)), fieldsOf(game, false)];
  if (!strays.some((stray) => changeBy(stray, plain, false)) && whole === JSON.stringify(fieldsOf(game)))
    return undefined;

  let before = fieldsOf((game = fullGame()));
  for (const stray of strays) {
    const change = changeBy(stray, before, true);
    if (!change) continue;
    const mayBeOwnButton = stray.isNearLabel && !(game.score > Number(before.score)) && game.state !== "quit";
    if (!mayBeOwnButton) return { stray, ...change, before: before[change.field] };
    before = fieldsOf((game = fullGame()));
  }
  return undefined;
}

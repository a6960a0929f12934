// Pictures of one square, with its mole and without.
import type { Drawing } from "rollcall/testing";
import type { Kind, Rect, Spot } from "./game-types.js";
import type { Player } from "./player.js";

/** The mole to portray, and the pictures to take beside the two that are always taken. */
export interface Sitter {
  kind?: Kind;
  place?: "top right" | "bottom left" | "inner";
  flipped?: boolean;
  gone?: boolean;
}

export interface Portrait extends Spot {
  rect: Rect;
  isDoubtful: boolean;
  empty: Drawing[];
  full: Drawing[];
  /** With the mole made the other kind. */
  flipped?: Drawing[];
  /** A little after the mole went down, if it did. */
  gone?: Drawing[];
}

/** A scenario. It keeps only the drawings that reach each square, since copying them out of the sandbox is slow. */
export function takePortraits(player: Player, sitters: Sitter[]): Portrait[] {
  const { start, findMole, letRise, spotsOf, squareAt, alter, aim, boundsOf, draw, idle } = player;
  const emptyGame = start();
  const { board } = emptyGame;
  const isInner = ({ row, column }: Spot): boolean =>
    row > 0 && row < board.length - 1 && column > 0 && column < board[row].length - 1;
  const inner = spotsOf(emptyGame).filter(isInner);
  const places = {
    "top right": [{ row: 0, column: board[0].length - 1 }],
    "bottom left": [{ row: board.length - 1, column: 0 }],
    inner: inner.length > 0 ? inner : undefined,
  };
  let emptyScreen: Drawing[] | undefined;

  function reaching(rect: Rect, drawings: Drawing[]): Drawing[] {
    return drawings.filter((drawing) => {
      if (drawing.x >= rect.x + rect.width || drawing.y >= rect.y + rect.height) return false;
      return drawing.kind === "text" || (drawing.x + drawing.width > rect.x && drawing.y + drawing.height > rect.y);
    });
  }

  return sitters.map(({ kind, place, flipped, gone }) => {
    const mole = findMole({ kind, where: place && places[place] });
    const { row, column, isDoubtful } = mole;
    let { game } = mole;
    aim(game, mole);
    const rect = boundsOf(game, mole);
    // A game may start with a mole up.
    if (squareAt(emptyGame, mole).hasMole || player.isLayoutMadeUp()) emptyScreen = undefined;
    alter(emptyGame, mole, { hasMole: false });
    const empty = reaching(rect, (emptyScreen ??= draw(emptyGame)));

    letRise(mole);
    // Its time may be counted in another way, or the game may have ended just now.
    if (!squareAt(game, mole).hasMole || game.state !== "playing") game = findMole({ kind, where: [mole] }).game;
    const portrait: Portrait = { row, column, rect, isDoubtful, empty, full: reaching(rect, draw(game)) };

    if (flipped) {
      const { isGood } = squareAt(game, mole);
      alter(game, mole, { isGood: !isGood });
      portrait.flipped = reaching(rect, draw(game));
      alter(game, mole, { isGood });
    }
    let emptyFor = 0;
    for (let ticks = 0; gone && ticks < 250 && emptyFor < 6 && game.state === "playing"; ticks++) {
      idle(game);
      emptyFor = squareAt(game, mole).hasMole ? 0 : emptyFor + 1;
    }
    if (emptyFor === 6) portrait.gone = reaching(rect, draw(game));
    return portrait;
  });
}

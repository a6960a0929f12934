// The half of the player that starts games and waits for moles. It travels into the sandbox as text, so
// createMoleFinder can use no name from outside itself.
import type { Tools } from "rollcall/testing";
import type { Code, Game, Kind, Mole, Spot, Square, Standing } from "./game-types.js";

export type MoleFinder = ReturnType<typeof createMoleFinder>;

interface Wanted {
  kind?: Kind;
  /** It must be in one of these squares. */
  where?: Spot[];
  /** The game to look in first. */
  game?: Game;
}

export function createMoleFinder(code: Code, tools: Tools) {
  const LONGEST_LULL = 300;
  /** About 80 moles, each coming and going. One in ten is of each kind, so the wanted one is all but sure to come. */
  const MOST_CHANGES = 160;
  let ticks = 0;
  let isTickUseless = false;
  let sharesSquares: boolean | undefined;

  const spotsOf = (game: Game): Spot[] => game.board.flatMap((line, row) => line.map((_, column) => ({ row, column })));
  const squareAt = (game: Game, { row, column }: Spot): Square => game.board[row][column];
  const standingOf = ({ score, lives, state }: Game): Standing => ({ score, lives, state });
  const kindOf = (square: Square): Kind => (square.isGood ? "good" : "bad");

  /** For a call whose errors are another check's to report. */
  function attempted<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch {
      return undefined;
    }
  }

  /** A new game. What newGame gets wrong is put right here, so that it costs only the board's points. */
  function start(): Game {
    const made = attempted(() => code.newGame());
    const squares = attempted(() => made!.board.flat()) ?? [];
    if (!made || squares.length === 0 || squares.some((square) => !square)) {
      const emptyRow = (): Square[] =>
        [0, 1, 2, 3].map(() => ({ hasMole: false, isGood: false, ticksLeft: 0, whacked: false }));
      return { score: 0, lives: 3, state: "playing", ...made, board: [0, 1, 2, 3].map(emptyRow) };
    }
    sharesSquares ??= new Set([...squares, ...code.newGame().board.flat()]).size < 2 * squares.length;
    const copyRow = (line: Square[]): Square[] => line.map((square) => ({ ...square }));
    const game = sharesSquares ? { ...made, board: made.board.map(copyRow) } : made;
    if (!(game.lives >= 1)) game.lives = 3;
    if (!Number.isFinite(game.score)) game.score = 0;
    if (game.state !== "playing") game.state = "playing";
    return game;
  }

  /** A tenth of a second passes. Now and then the step budget is renewed, since a game may be long. */
  function tick(game: Game): void {
    if (++ticks % 32 === 0) tools.repeat(1, () => undefined);
    tools.wait(100);
    code.tick(game);
  }

  /** A tick whose errors are for the checks of tick to report. */
  function tryTick(game: Game): void {
    attempted(() => tick(game));
  }

  /** The same, and it keeps an unattended game alive. */
  function idle(game: Game): void {
    if (game.lives < 2) game.lives = 2;
    tryTick(game);
  }

  /** Ticks until a wanted mole is up, in this game or a later one. If none comes, it plants one. */
  function findMole({ kind, where, game = start() }: Wanted = {}): Mole {
    let lull = 0;
    let changes = 0;
    let lastPattern = 0;
    while (!isTickUseless && changes < MOST_CHANGES) {
      if (game.state !== "playing" || lull === LONGEST_LULL / 2) game = start();
      // This number stands for the squares that have a mole, so it changes when one comes or goes.
      let pattern = 0;
      for (let row = 0; row < game.board.length; row++) {
        const line = game.board[row];
        for (let column = 0; column < line.length; column++) {
          const square = line[column];
          if (!square?.hasMole) continue;
          pattern += (1000 * row + column + 1) ** 2;
          if (square.whacked || (kind && kindOf(square) !== kind)) continue;
          if (where && !where.some((spot) => spot.row === row && spot.column === column)) continue;
          return { game, row, column, isPlanted: false, isDoubtful: false };
        }
      }
      if (pattern !== lastPattern) {
        lastPattern = pattern;
        lull = 0;
        changes++;
      }
      if (lull++ > LONGEST_LULL) {
        isTickUseless = changes === 0;
        break;
      }
      idle(game);
    }
    return plantMole(kind, where?.[0]);
  }

  function plantMole(kind: Kind | undefined, wanted: Spot | undefined): Mole {
    const game = start();
    const spot = wanted ?? spotsOf(game)[1] ?? spotsOf(game)[0];
    const isDoubtful = Object.keys(game).length > 4 || Object.keys(squareAt(game, spot)).length > 4;
    alter(game, spot, { hasMole: true, isGood: kind === "good", ticksLeft: 20, whacked: false });
    return { game, row: spot.row, column: spot.column, isPlanted: true, isDoubtful };
  }

  /** A mole may take a moment to come out of the ground. */
  function letRise(mole: Mole): void {
    const { game, isPlanted } = mole;
    for (let waited = 0; waited < 4 && !isPlanted && squareAt(game, mole).ticksLeft > 3; waited++) idle(game);
  }

  /** Changes one square, and no other place on the board that shares its object. */
  function alter(game: Game, spot: Spot, fields: Partial<Square>): void {
    const square = squareAt(game, spot);
    const isPlain = Object.getPrototypeOf(square) === Object.prototype;
    const isShared = game.board.flat().filter((other) => other === square).length > 1;
    if (isPlain && (isShared || Object.isFrozen(square))) game.board[spot.row][spot.column] = { ...square, ...fields };
    else for (const [key, value] of Object.entries(fields)) Reflect.set(square, key, value);
  }

  /** Puts a copy of a bad mole in every square of its game, so that a click which lands on any of them shows. */
  function crowd(mole: Mole): Game {
    // A field that differs between empty squares, such as their place, is no part of a mole.
    const empties = start().board.flat();
    const isOfMole = ([key]: [string, unknown]): boolean =>
      Reflect.get(empties[0], key) === Reflect.get(empties.at(-1)!, key);
    const fields = Object.fromEntries(Object.entries(squareAt(mole.game, mole)).filter(isOfMole));
    for (const spot of spotsOf(mole.game)) alter(mole.game, spot, { ...fields, hasMole: true, isGood: false });
    return mole.game;
  }

  return {
    code,
    tools,
    attempted,
    spotsOf,
    squareAt,
    standingOf,
    kindOf,
    start,
    tick,
    tryTick,
    idle,
    findMole,
    letRise,
    alter,
    crowd,
  };
}

// newGame and the two bounds functions, as the student wrote them.
import { explain, fail, load, show } from "rollcall/testing";
import { play } from "./play.js";
import type { Button, Code, Rect, Spot } from "./player.js";
import { SCREEN, cellsIn } from "./screen.js";
import { nameOf, rectText, standing } from "./wording.js";

const FIELD_TYPES = { hasMole: "boolean", isGood: "boolean", ticksLeft: "number", whacked: "boolean" } as const;

export function checkNewGame(): void {
  explain({ Tried: "newGame()", Expected: 'score 0, at least one life, state "playing"' });
  const { game, board } = load<Code>().inside((code) => {
    const game = code.newGame();
    const fieldsOf = ({ hasMole, isGood, ticksLeft, whacked }: (typeof game.board)[0][0]) => ({
      hasMole,
      isGood,
      ticksLeft,
      whacked,
    });
    const isGrid = Array.isArray(game?.board) && game.board.every(Array.isArray);
    const board = isGrid ? game.board.map((line) => Array.from(line, (square) => square && fieldsOf(square))) : [];
    return { game: game && { score: game.score, lives: game.lives, state: game.state }, board };
  });
  if (!game) fail({ Got: `it returned ${show(game)}`, hint: "Hand the new Game back with return." });
  if (game.score !== 0 || !(game.lives >= 1) || game.state !== "playing") {
    fail({ Got: standing(game), hint: "Check the values in the object that newGame returns." });
  }
  const Expected = "a board with several squares, each with all four fields of a Square";
  const hint = "Make an array for each row, and put a Square in every place of it.";
  if (board.flat().length < 2 || board.some((line) => line.length === 0))
    fail({ Expected, Got: `the board ${show(board)}`, hint });
  for (const [row, line] of board.entries()) {
    const column = line.findIndex((square) =>
      Object.entries(FIELD_TYPES).some(([key, type]) => typeof Reflect.get(square ?? {}, key) !== type),
    );
    if (column >= 0) fail({ Expected, Got: `${nameOf({ row, column })} is ${show(line[column])}`, hint });
  }
  if (board.flat().length > 8 && board.flat().every(({ hasMole }) => hasMole)) {
    const hint = "Start each square with hasMole false. It is tick that brings the moles up.";
    fail({ Expected: "a board with room for moles to come up", Got: "a mole in every square", hint });
  }
}

/** Sharing an object is harmless in a game that replaces squares and never changes them, so a mole has to show it. */
export function checkSquaresAreSeparate(): void {
  explain({ Tried: "newGame(), then ticks until a mole is up", Expected: "the mole is in one square of one game" });
  const { places, isInNextGame } = play(({ code, attempted, tick, spotsOf, squareAt }) => {
    const game = code.newGame();
    const moleOf = () => game.board.flat().find((square) => square?.hasMole);
    for (let ticks = 0; ticks < 300 && !moleOf(); ticks++) attempted(() => tick(game));
    const square = moleOf() ?? game.board[0]?.[0];
    if (!square || Object.isFrozen(square)) return { places: [], isInNextGame: false };
    return {
      places: spotsOf(game).filter((spot) => squareAt(game, spot) === square),
      isInNextGame: code.newGame().board.flat().includes(square),
    };
  });
  if (places.length > 1) {
    fail({
      Got: `${nameOf(places[0])} and ${nameOf(places[1])} are the same object, so a mole in one is in both`,
      hint: "Make a new array for each row and a new object for each square. fill puts the same one in every place.",
      at: "newGame",
    });
  }
  if (isInNextGame) {
    fail({
      Got: "the next newGame() had the very same squares",
      hint: "Build the board inside newGame, so that each game gets its own.",
      at: "newGame",
    });
  }
}

export function checkSquareBounds(): void {
  explain({ Tried: "squareBounds for every square", Expected: "each has cells of its own, on the 80 x 24 screen" });
  const squares = play(({ start, spotsOf, boundsOf }) => {
    const game = start();
    return spotsOf(game).map((target) => ({ target, rect: boundsOf(game, target) }));
  });
  checkPlaces(squares, "squareBounds", []);
}

export function checkButtonBounds(): void {
  explain({ Tried: "buttonBounds for both buttons", Expected: "each has cells of its own, on the 80 x 24 screen" });
  const { buttons, board } = play(({ start, spotsOf, boundsOf, attempted }) => {
    const game = start();
    return {
      buttons: (["new", "quit"] as const).map((target) => ({ target, rect: boundsOf(game, target) })),
      board: spotsOf(game).map((target) => ({ target, rect: attempted(() => boundsOf(game, target))! })),
    };
  });
  checkPlaces(
    buttons,
    "buttonBounds",
    board.filter(({ rect }) => isRect(rect)),
  );
}

interface Place {
  target: Spot | Button;
  rect: Rect;
}

function checkPlaces(places: Place[], at: string, taken: Place[]): void {
  const owners = new Map(taken.flatMap((place) => cellsIn(place.rect).map(({ x, y }) => [`${x},${y}`, place])));
  const described = ({ target, rect }: Place): string => `${nameOf(target)} is at ${rectText(rect)}`;
  for (const place of places) {
    const { target, rect } = place;
    if (!isRect(rect)) {
      fail({
        Got: `${show(rect)} for ${nameOf(target)}`,
        hint: "Return a Rect: four numbers, x, y, width and height.",
        at,
      });
    }
    if (
      rect.x <= -1 ||
      rect.y <= -1 ||
      rect.x + rect.width >= SCREEN.width + 1 ||
      rect.y + rect.height >= SCREEN.height + 1
    ) {
      fail({
        Got: described(place),
        hint: "x and y start at 0. x + width may be at most 80, and y + height at most 24.",
        at,
      });
    }
    const cells = cellsIn(rect);
    if (cells.length === 0) fail({ Got: described(place), hint: "Give it a width and a height of at least 1.", at });
    for (const { x, y } of cells) {
      const owner = owners.get(`${x},${y}`);
      const hint = "The two overlap. The next one can start at x + width, or at y + height, and no sooner.";
      if (owner) fail({ Got: `${described(owner)}\n${described(place)}`, hint, at });
      owners.set(`${x},${y}`, place);
    }
  }
}

export function isRect(rect: Rect | undefined): rect is Rect {
  return [rect?.x, rect?.y, rect?.width, rect?.height].every(Number.isFinite);
}

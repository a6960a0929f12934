// newGame and squareBounds, as the student wrote them.
import { explain, fail, load, show } from "rollcall/testing";
import type { Code, Spot, Square, Standing } from "./game-types.js";
import { placesGiven, problemWith } from "./places.js";
import { runScenario, type Player } from "./player.js";
import { nameOf, standing } from "./wording.js";

const FIELD_TYPES = { hasMole: "boolean", isGood: "boolean", ticksLeft: "number", whacked: "boolean" };

export function checkNewGame(): void {
  explain({ Tried: "newGame()", Expected: 'score 0, at least one life, state "playing"' });
  const { game, board } = load<Code>().inside(readNewGame);
  if (!game) fail({ Got: `it returned ${show(game)}`, hint: "Hand the new Game back with return." });
  if (game.score !== 0 || !(game.lives >= 1) || game.state !== "playing") {
    fail({ Got: standing(game), hint: "Check the values in the object that newGame returns." });
  }

  const Expected = "a board with several squares, each with all four fields of a Square";
  const hint = "Make an array for each row, and put a Square in every place of it.";
  const squares = board.flat();
  if (squares.length < 2 || board.some((line) => line.length === 0)) {
    fail({ Expected, Got: `the board ${show(board)}`, hint });
  }
  for (const [row, line] of board.entries()) {
    const column = line.findIndex((square) => !isSquare(square));
    if (column >= 0) fail({ Expected, Got: `${nameOf({ row, column })} is ${show(line[column])}`, hint });
  }
  if (squares.length > 8 && squares.every(({ hasMole }) => hasMole)) {
    fail({
      Expected: "a board with room for moles to come up",
      Got: "a mole in every square",
      hint: "Start each square with hasMole false. It is tick that brings the moles up.",
    });
  }
}

/** Runs inside the sandbox. It keeps only the fields of the spec, since the student's own may be of any size. */
function readNewGame(code: Code): { game: Standing | undefined; board: Square[][] } {
  const game = code.newGame();
  const fieldsOf = ({ hasMole, isGood, ticksLeft, whacked }: Square) => ({ hasMole, isGood, ticksLeft, whacked });
  const isGrid = Array.isArray(game?.board) && game.board.every(Array.isArray);
  return {
    game: game && { score: game.score, lives: game.lives, state: game.state },
    board: isGrid ? game.board.map((line) => Array.from(line, (square) => square && fieldsOf(square))) : [],
  };
}

function isSquare(square: Square | undefined): boolean {
  return Object.entries(FIELD_TYPES).every(([field, type]) => typeof square?.[field as keyof Square] === type);
}

export function checkSquaresAreSeparate(): void {
  explain({ Tried: "newGame(), then ticks until a mole is up", Expected: "the mole is in one square of one game" });
  const { spots, isInNextGame } = runScenario(followOneSquare, []);
  if (spots.length > 1) {
    fail({
      Got: `${nameOf(spots[0])} and ${nameOf(spots[1])} are the same object, so a mole in one is in both`,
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

/** Sharing an object is harmless in a game that replaces squares and never changes them, so a mole has to show it. */
function followOneSquare({ code, tryTick, spotsOf, squareAt }: Player): { spots: Spot[]; isInNextGame: boolean } {
  const game = code.newGame();
  const withMole = (): Square | undefined => game.board.flat().find((square) => square?.hasMole);
  for (let ticks = 0; ticks < 300 && !withMole(); ticks++) tryTick(game);
  const square = withMole() ?? game.board[0]?.[0];
  if (!square || Object.isFrozen(square)) return { spots: [], isInNextGame: false };
  return {
    spots: spotsOf(game).filter((spot) => squareAt(game, spot) === square),
    isInNextGame: code.newGame().board.flat().includes(square),
  };
}

export function checkSquareBounds(): void {
  explain({ Tried: "squareBounds for every square", Expected: "each has cells of its own, on the 80 x 24 screen" });
  const problem = problemWith(placesGiven("squareBounds").squareBounds);
  if (problem) fail({ ...problem, at: "squareBounds" });
}

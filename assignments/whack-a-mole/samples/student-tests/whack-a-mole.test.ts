// A thorough set of tests, written from the spec alone. It is a made-up sample.
import { buttonBounds, handleClick, newGame, squareBounds, tick, type Game } from "./whack-a-mole.js";

let game: Game;

beforeEach(() => {
  game = newGame();
});

function raise(isGood: boolean): void {
  Object.assign(game.board[1][2], { hasMole: true, isGood, ticksLeft: 10, whacked: false });
}

function hit(): void {
  const { x, y } = squareBounds(game, 1, 2);
  handleClick(game, x, y);
}

function press(button: "new" | "quit"): void {
  const { x, y } = buttonBounds(game, button);
  handleClick(game, x, y);
}

test("a new game has no score, some lives and squares of its own", () => {
  expect(game).toMatchObject({ score: 0, state: "playing" });
  expect(game.lives).toBeGreaterThan(0);
  expect(new Set(game.board.flat()).size).toBe(game.board.flat().length);
});

test("moles of both kinds come up", () => {
  const kinds = new Set<boolean>();
  for (let ticks = 0; ticks < 2000 && kinds.size < 2; ticks++) {
    game.lives = 3;
    tick(game);
    for (const square of game.board.flat()) if (square.hasMole) kinds.add(square.isGood);
  }
  expect(kinds.size).toBe(2);
});

test("a mole goes down again", () => {
  raise(false);
  for (let ticks = 0; ticks < 200 && game.board[1][2].hasMole; ticks++) tick(game);
  expect(game.board[1][2].hasMole).toBe(false);
});

test("a bad mole raises the score once, and costs no life", () => {
  const { lives } = game;
  raise(false);
  hit();
  const { score } = game;
  expect(score).toBeGreaterThan(0);
  expect(game.lives).toBe(lives);
  hit();
  expect(game.score).toBeLessThanOrEqual(score);
});

test("the last cell of a square hits its mole", () => {
  raise(false);
  const { x, y, width, height } = squareBounds(game, 1, 2);
  handleClick(game, x + width - 1, y + height - 1);
  expect(game.score).toBeGreaterThan(0);
});

test("a good mole costs one life, and brings no points", () => {
  const { lives } = game;
  raise(true);
  hit();
  expect(game.lives).toBe(lives - 1);
  expect(game.score).toBeLessThanOrEqual(0);
});

test("an empty square brings no points", () => {
  game.board[1][2].hasMole = false;
  hit();
  expect(game.score).toBeLessThanOrEqual(0);
});

test("the last life ends the game, and then no mole can be hit", () => {
  game.lives = 1;
  raise(true);
  hit();
  expect(game.state).toBe("over");
  const { score } = game;
  raise(false);
  hit();
  expect(game.score).toBe(score);
});

test("New game resets a game that is over", () => {
  Object.assign(game, { score: 50, lives: 0, state: "over" });
  press("new");
  expect(game).toMatchObject({ score: 0, lives: newGame().lives, state: "playing" });
});

test("Quit quits", () => {
  press("quit");
  expect(game.state).toBe("quit");
});

test("a stray click changes nothing", () => {
  raise(false);
  const before = JSON.stringify(game);
  handleClick(game, 79, 23);
  expect(JSON.stringify(game)).toBe(before);
});

// Sudden death on a 2 x 3 board. There is one life, and an escape or a miss ends it. Squares are never changed, only
// replaced, and the next tick is what notices that the game is over.
import * as kit from "rollcall/kit";

type Square = Readonly<{ hasMole: boolean; isGood: boolean; ticksLeft: number; whacked: boolean }>;
type Game = {
  board: Square[][];
  score: number;
  lives: number;
  state: "playing" | "over" | "quit";
  active?: [number, number];
};

const HOLE: Square = { hasMole: false, isGood: false, ticksLeft: 0, whacked: false };

// A whole number from 0 up to, but not including, the limit.
const below = (limit: number) => (Math.random() * limit) | 0;

// A game that is about to start.
const newGame = (): Game => ({
  board: [0, 1].map(() => [0, 1, 2].map(() => ({ ...HOLE }))),
  score: 0,
  lives: 1,
  state: "playing",
  active: undefined,
});

// Makes a new board that holds only this square.
const place = (game: Game, square: Square, at?: [number, number]) => {
  game.active = at;
  game.board = game.board.map((line, r) => line.map((_, c) => (at?.[0] === r && at[1] === c ? square : HOLE)));
};

// One step of time.
const tick = (game: Game): void => {
  if (game.state === "playing" && game.lives < 1) game.state = "over";
  if (game.state !== "playing") return;
  if (game.active) {
    const mole = game.board[game.active[0]][game.active[1]];
    if (mole.ticksLeft > 1) return place(game, { ...mole, ticksLeft: mole.ticksLeft - 1 }, game.active);
    if (!mole.isGood) game.lives -= 1;
  }
  place(game, { hasMole: true, isGood: below(2) === 0, ticksLeft: 6 + below(3), whacked: false }, [below(2), below(3)]);
};

// The board fills the width of the screen, and its first row is the lower one.
const squareBounds = (game: Game, row: number, column: number): kit.Rect => {
  const width = 80 / game.board[row].length;
  return { x: column * width, y: 11 - row * 10, width, height: 10 };
};

// The buttons are words along the top.
const buttonBounds = (_game: Game, button: "new" | "quit"): kit.Rect =>
  button === "new" ? { x: 0, y: 0, width: 5, height: 1 } : { x: 74, y: 0, width: 6, height: 1 };

// One click.
const handleClick = (game: Game, x: number, y: number): void => {
  // Whether the click is in a rectangle.
  const hits = (r: kit.Rect) => !(x < r.x || y < r.y || x >= r.x + r.width || y >= r.y + r.height);
  if (hits(buttonBounds(game, "quit"))) {
    game.state = "quit";
    kit.stopGame();
  } else if (hits(buttonBounds(game, "new"))) {
    Object.assign(game, newGame());
  } else if (game.state === "playing" && game.lives > 0 && y >= 1 && y < 21) {
    const mole = game.active && hits(squareBounds(game, ...game.active)) && game.board[game.active[0]][game.active[1]];
    if (mole && !mole.isGood) game.score += 250 * mole.ticksLeft;
    else game.lives -= 1;
    place(game, HOLE);
  }
};

// The picture.
const drawGame = (game: Game): void => {
  kit.drawText(0, 0, "[New]");
  kit.drawText(74, 0, "[Quit]");
  game.board.forEach((line, r) => line.forEach((_, c) => kit.drawBox(squareBounds(game, r, c))));
  if (game.active) {
    const { x, y } = squareBounds(game, ...game.active);
    kit.drawImage(game.board[game.active[0]][game.active[1]].isGood ? "mole-good" : "mole-bad", x + 5, y + 1, 16);
  }
  kit.drawText(1, 22, `${game.score.toLocaleString("en-US")} points\n${"❤️".repeat(game.lives)}`);
};

// Starts the game.
const main = async () => {
  const game = newGame();
  kit.startGame({
    onDraw: drawGame.bind(null, game),
    onTick: tick.bind(null, game),
    onClick: handleClick.bind(null, game),
  });
};

export { newGame, tick, handleClick, drawGame, squareBounds, buttonBounds, main };
export type { Square, Game };

main();

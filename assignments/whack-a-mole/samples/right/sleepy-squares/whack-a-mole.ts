// One row of seven squares. Each keeps its own time: in an empty square, ticksLeft counts down to the next mole. The
// game starts with a mole up, every tick brings a point, and a mole is still underground for its first two ticks.
import { drawText, readLine, startGame, stopGame, type Rect } from "rollcall/kit";

export interface Square {
  hasMole: boolean;
  isGood: boolean;
  ticksLeft: number;
  whacked: boolean;
  age: number;
}

export interface Game {
  board: Square[][];
  score: number;
  lives: number;
  state: "playing" | "over" | "quit";
}

/** A square at the start of a wait, or of a mole's visit. */
function nextPhase(hasMole: boolean): Square {
  const ticksLeft = hasMole ? 12 + Math.ceil(Math.random() * 12) : Math.ceil(Math.random() * 60);
  return { hasMole, isGood: Math.random() > 0.7, ticksLeft, whacked: false, age: 0 };
}

/** A game with ten lives. */
export function newGame(): Game {
  return { board: [[0, 1, 2, 3, 4, 5, 6].map((n) => nextPhase(n === 3))], score: 0, lives: 10, state: "playing" };
}

/** Time passes. */
export function tick(game: Game): void {
  if (game.state !== "playing") return;
  game.score++;
  game.board = game.board.map((row) =>
    row.map((square) =>
      square.ticksLeft <= 1
        ? nextPhase(!square.hasMole)
        : { ...square, ticksLeft: square.ticksLeft - 1, age: square.age + 1 },
    ),
  );
}

/** Where a square is. */
export function squareBounds(game: Game, row: number, column: number): Rect {
  return { x: 5 + 10 * column, y: 10 + row, width: 10, height: 1 };
}

/** Where a button is. */
export function buttonBounds(game: Game, button: "new" | "quit"): Rect {
  return { x: 35, y: button === "new" ? 22 : 23, width: 10, height: 1 };
}

/** A click. */
export function handleClick(game: Game, x: number, y: number): void {
  if (x >= 35 && x < 45 && y === 22) Object.assign(game, newGame());
  if (x >= 35 && x < 45 && y === 23) game.state = "quit";
  const square = game.board[y - 10]?.[Math.floor((x - 5) / 10)];
  if (game.state !== "playing" || !square?.hasMole || square.whacked || square.age < 2) return;
  square.whacked = true;
  game.score += square.isGood ? 0 : 100;
  game.lives -= square.isGood ? 1 : 0;
  game.state = game.lives > 0 ? "playing" : "over";
}

/** The picture. */
export function drawGame(game: Game): void {
  drawText(5, 8, `${game.lives}/10 lives ${game.score} score`);
  const faces = game.board[0].map(({ hasMole, isGood, whacked, age }) =>
    !hasMole || age < 2 ? "...." : whacked ? "x__x" : isGood ? "^__^" : ">__<",
  );
  drawText(5, 10, faces.map((face) => `[  ${face}  ]`).join(""));
  drawText(35, 22, "New game\nQuit");
}

/** Asks for the player's name, then plays. */
export function main(): void {
  const player = readLine("Your name: ");
  const game = newGame();
  startGame({
    onDraw: () => {
      drawText(5, 6, player);
      drawGame(game);
    },
    onTick: () => tick(game),
    onClick: (x, y) => {
      handleClick(game, x, y);
      if (game.state === "quit") stopGame();
    },
  });
}

// Plays the whole program through the kit, as a person does. It reads the moles from the game that drawGame is given.
import { attempt, cellsOf, kindOf, squareAt, tools } from "./player.sandbox.js";
import type { Button, Game, Kind, Position } from "./player.sandbox.js";

const { canvas } = tools;
const MOST_TICKS = 1500;
const ENOUGH_HITS = 2;

let shown: Game | undefined;
let hasTicked = false;
/** Drawing is most of the work, so it is left out until the game has begun, and then in nine ticks of ten. */
let skipsDrawing = true;

export const hasDrawn = (): boolean => shown !== undefined;
export const hasBegun = (): boolean => hasTicked && hasDrawn();

export function watchCalls(): void {
  tools.intercept("tick", (args, self, own) => ((hasTicked = true), own.apply(self, args)));
  tools.intercept("drawGame", (args, self, own) => {
    shown = args[0] as Game;
    return skipsDrawing ? undefined : own.apply(self, args);
  });
}

/** Goes on until a few have been hit, or many could not be. */
export function hitBadMoles(): { moles: number; hasHit: boolean } {
  let [moles, hits] = [0, 0];
  let wereUp: string[] = [];
  playUntil(() => {
    if (shown?.state === "over") clickOn("new");
    const up = molesUp();
    const keys = up.map(({ row, column }) => `${row},${column}`);
    moles += keys.filter((key) => !wereUp.includes(key)).length;
    wereUp = keys;
    // Good moles are hit only once it seems that no others come.
    const [mole] = moles > 15 && hits === 0 ? up : molesUp("bad");
    if (mole && clickOn(mole)) hits++;
    return hits >= ENOUGH_HITS || moles >= 60;
  });
  return { moles, hasHit: hits > 0 };
}

export function loseAndRestart(): void {
  let swings = 0;
  playUntil(() => {
    const [mole] = molesUp("good");
    if (mole) {
      shown!.lives = 1;
      clickOn(mole);
    }
    return shown?.state !== "playing" || (mole && ++swings > 5);
  });
  canvas.tick();
  clickOn("new");
  canvas.tick();
}

/** Whether Quit sets the state, and yet the game runs on and looks the same. It may show a farewell instead. */
export function quitGoesUnnoticed(): boolean {
  const before = JSON.stringify(canvas.frame());
  clickOn("quit");
  return shown?.state === "quit" && canvas.state() === "running" && JSON.stringify(canvas.frame()) === before;
}

function playUntil(takeTurn: () => boolean): void {
  skipsDrawing = false;
  for (let ticks = 0; ticks < MOST_TICKS && canvas.state() === "running" && !takeTurn(); ticks++) {
    skipsDrawing = ticks % 10 > 0;
    tools.repeat(1, () => canvas.tick());
    skipsDrawing = false;
  }
}

function molesUp(kind?: Kind): Position[] {
  const found: Position[] = [];
  const board = shown?.state === "playing" ? shown.board : undefined;
  for (let row = 0; row < (board?.length ?? 0); row++) {
    const line = board![row];
    for (let column = 0; column < line?.length; column++) {
      const square = line[column];
      if (square?.hasMole && !square.whacked && (!kind || kindOf(square) === kind)) found.push({ row, column });
    }
  }
  return found;
}

/** Returns whether the game took any notice. */
function clickOn(target: Position | Button): boolean {
  const cell = shown && attempt(() => cellsOf(shown!, target).middle);
  if (!cell) return false;
  const look = (): string | undefined =>
    attempt(() => {
      const square = typeof target === "string" ? undefined : squareAt(shown!, target);
      return [shown!.score, shown!.lives, square?.hasMole, square?.whacked].join();
    });
  const before = look();
  canvas.click(cell.x, cell.y);
  return look() !== before;
}

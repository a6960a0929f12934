// A game may work its places out for itself, and leave a bounds function wrong. That costs the board's points. So that
// it costs no more, the places are then found by clicking every cell.
import { CANVAS, once, resultOf } from "rollcall/testing";
import type { Cell, Layout, Rect } from "./game-types.js";
import { placesGiven, problemWith, type BoundsFunction } from "./places.js";
import { runScenario, type Player } from "./player.js";
import { indexOf } from "./screen.js";

/** What clicks have shown. Its targets are named as a Layout's are. */
interface Survey {
  /** The targets whose bounds function cannot be trusted. */
  lost: string[];
  /** For each cell of the screen, what a click there hits, or "" for nothing. */
  targets: string[];
}

/** Empty when the bounds functions are right, or handleClick goes by them. */
export const layoutInUse = once((): Layout => resultOf(findLayout) ?? {});

function findLayout(): Layout {
  const { squareBounds: squares, buttonBounds: buttons } = placesGiven();
  const wrong: BoundsFunction[] = problemWith(squares) ? ["squareBounds"] : [];
  if (problemWith(buttons, wrong.length > 0 ? [] : squares)) wrong.push("buttonBounds");
  if (wrong.length === 0) return {};

  const { lost, targets } = runScenario(clickEverywhere, [wrong, CANVAS]);
  if (!lost.every((target) => targets.includes(target))) return {};
  return Object.fromEntries(lost.map((target) => [target, rectOf(target, targets)]));
}

/** From the first cell that hits the target, as far to the right and as far down as cells still hit it. */
function rectOf(target: string, targets: string[]): Rect {
  const first = targets.indexOf(target);
  const rect = { x: first % CANVAS.width, y: Math.floor(first / CANVAS.width), width: 1, height: 1 };
  while (rect.x + rect.width < CANVAS.width && targets[first + rect.width] === target) rect.width++;
  while (targets[indexOf({ x: rect.x, y: rect.y + rect.height })] === target) rect.height++;
  return rect;
}

function clickEverywhere(player: Player, wrong: BoundsFunction[], screen: Rect): Survey {
  const { code, tools, attempted, start, findMole, letRise, crowd, spotsOf, cellsOf } = player;
  const fresh = start();
  const mole = findMole({ kind: "bad" });
  letRise(mole);
  const game = Object.assign(crowd(mole), { score: 120, lives: fresh.lives + 1 });
  const saved = { ...game };
  const rows = game.board.map((line) => [...line]);
  const squares = spotsOf(game).map(({ row, column }) => ({ row, column, fields: { ...rows[row][column] } }));

  function hasChanged({ row, column, fields }: (typeof squares)[number]): boolean {
    const square = game.board[row]?.[column];
    for (const key in fields) if (square?.[key as keyof typeof fields] !== Reflect.get(fields, key)) return true;
    return false;
  }

  /** Clicks, sees what that did, and puts the game back as it was. */
  function targetAt({ x, y }: Cell): string {
    attempted(() => code.handleClick(game, x, y));
    const changed = squares.filter(hasChanged);
    let target = changed.length === 1 ? `${changed[0].row},${changed[0].column}` : "";
    if (game.score === fresh.score && game.lives === fresh.lives && game.board.length === rows.length) target = "new";
    if (game.state === "quit") target = "quit";
    Object.assign(game, saved, changed.length > 0 && { board: rows.map((line) => [...line]) });
    for (const { row, column, fields } of changed) attempted(() => Object.assign(rows[row][column], fields));
    return target;
  }

  const doubted = new Set(wrong);
  const buttons = ["new", "quit"] as const;
  const middles = buttons.map((button) => cellsOf(game, button).middle);
  if (middles.every((cell, index) => cell && targetAt(cell) === buttons[index])) doubted.delete("buttonBounds");
  // A handleClick that calls a bounds function agrees with it, however wrong it is.
  for (const name of doubted) {
    tools.intercept(name, (args, self, own) => {
      doubted.delete(name);
      return own.apply(self, args);
    });
  }

  const targets: string[] = [];
  tools.repeat(screen.height, (y) => {
    for (let x = 0; x < screen.width && doubted.size > 0; x++) targets.push(targetAt({ x, y }));
  });
  const lostSquares = doubted.has("squareBounds") ? squares.map(({ row, column }) => `${row},${column}`) : [];
  return { lost: [...lostSquares, ...(doubted.has("buttonBounds") ? buttons : [])], targets };
}

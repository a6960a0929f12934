// Whether a player can see the moles.
import { explain, fail, voidCheck, type Drawing } from "rollcall/testing";
import { play } from "./play.js";
import type { Player, Rect, Spot } from "./player.js";
import { cellsIn, lookOf, screenOf } from "./screen.js";
import { nameOf, rectText } from "./wording.js";

interface Wanted {
  isGood?: boolean;
  corner?: "top right" | "bottom left";
  /** Whether to wait for the mole to go down. */
  waits?: boolean;
}

interface Portrait extends Spot {
  rect: Rect;
  isDoubtful: boolean;
  /** The square before its mole came, then with its mole, then with that mole made the other kind. */
  empty: Drawing[];
  full: Drawing[];
  flipped: Drawing[];
  /** The square a little after its mole went down. */
  after?: Drawing[];
}

/** Draws a mole of each wanted kind and place. Only drawings that reach its square are kept, since copying is slow. */
function portraits(player: Player, wanted: Wanted[]): Portrait[] {
  const { start, findMole, squareAt, alter, aim, boundsOf, draw, idle } = player;
  return wanted.map(({ isGood, corner, waits }) => {
    const fresh = start();
    const row = corner?.startsWith("top") ? 0 : fresh.board.length - 1;
    const where = corner && [{ row, column: corner.endsWith("left") ? 0 : fresh.board[row].length - 1 }];
    const mole = findMole(isGood, where);
    const { isDoubtful } = mole;
    let { game } = mole;
    aim(game, mole);
    const rect = boundsOf(game, mole);
    const drawn = (shown = game): Drawing[] =>
      draw(shown).filter(
        (part) =>
          part.x < rect.x + rect.width &&
          part.y < rect.y + rect.height &&
          (part.kind === "text" || (part.x + part.width > rect.x && part.y + part.height > rect.y)),
      );

    alter(fresh, mole, { hasMole: false });
    const empty = drawn(fresh);
    // A mole may take a moment to rise.
    for (let ticks = 0; ticks < 4 && !mole.isPlanted && squareAt(game, mole).ticksLeft > 3; ticks++) idle(game);
    // Its time may be counted in another way, or the game may have ended just now.
    if (!squareAt(game, mole).hasMole || game.state !== "playing") ({ game } = findMole(isGood, [mole]));
    const full = drawn();
    alter(game, mole, { isGood: !squareAt(game, mole).isGood });
    const flipped = drawn();
    alter(game, mole, { isGood: !squareAt(game, mole).isGood });
    let emptyFor = 0;
    for (let ticks = 0; waits && ticks < 250 && emptyFor < 6 && game.state === "playing"; ticks++) {
      idle(game);
      emptyFor = squareAt(game, mole).hasMole ? 0 : emptyFor + 1;
    }
    const after = emptyFor === 6 ? drawn() : undefined;
    return { row: mole.row, column: mole.column, rect, isDoubtful, empty, full, flipped, after };
  });
}

export function checkMolesAreDrawn(wanted: Wanted[]): void {
  explain({ Tried: "drawGame, with a mole up" });
  const taken = play(portraits, wanted);
  for (const portrait of taken) {
    const { rect, empty, full, after, isDoubtful } = portrait;
    if (isOffScreen(rect)) continue;
    const isShown = look(full, rect) !== look(empty, rect);
    if (isShown && after && look(after, rect) === look(full, rect)) {
      fail({
        Tried: `drawGame, after the mole in ${nameOf(portrait)} went down`,
        Expected: "an empty square",
        Got: "the mole is still drawn",
        hint: "Test hasMole first. isGood keeps its value when the mole has gone.",
        at: "drawGame",
      });
    }
    if (isShown) continue;
    // Where real moles come up, only they are evidence.
    if (isDoubtful && taken.some(({ isDoubtful }) => !isDoubtful)) continue;
    fail({
      Tried: `drawGame, with a mole in ${nameOf(portrait)}`,
      Expected: `the mole shows inside ${rectText(rect)}`,
      Got: "that square looks the same as when it is empty",
      hint: "Draw a mole only if the square's hasMole is true, at its squareBounds, and after any box that would cover it.",
      at: "drawGame",
    });
  }
}

export function checkKindsLookDifferent(): void {
  explain({ Tried: "drawGame with a good mole, and with a bad one", Expected: "a player can tell which is which" });
  const [good, bad] = play(portraits, [{ isGood: true }, { isGood: false }]);
  if (isOffScreen(good.rect) || isOffScreen(bad.rect)) voidCheck("squareBounds puts a square off the screen.");
  const [goodLook, badLook] = [good, bad].map(({ full, rect }) => look(full, rect));
  const shows = (text: string, image: string, other: string): boolean => text.includes(image) && !text.includes(other);
  if (shows(goodLook, "mole-bad", "mole-good") && shows(badLook, "mole-good", "mole-bad")) {
    fail({
      Got: 'the good mole was drawn as "mole-bad", and the bad one as "mole-good"',
      hint: "Swap the two images.",
      at: "drawGame",
    });
  }
  const isToldByIsGood = [good, bad].some(({ full, flipped, rect }) => look(full, rect) !== look(flipped, rect));
  if (isToldByIsGood || goodLook !== badLook) return;
  const isDrawn = goodLook !== look(good.empty, good.rect);
  if (isDrawn && (good.isDoubtful || bad.isDoubtful)) voidCheck("tick did not bring up moles of both kinds.");
  fail({
    Got: isDrawn ? "both look the same" : "neither is drawn",
    hint: "Choose the image, the text or the colour by the square's isGood.",
    at: "drawGame",
  });
}

/** Such a square has cost the board's points already. */
function isOffScreen(rect: Rect): boolean {
  return cellsIn(rect).length < Math.floor(rect.width) * Math.floor(rect.height);
}

function look(drawings: Drawing[], rect: Rect): string {
  return lookOf(screenOf(drawings), rect);
}

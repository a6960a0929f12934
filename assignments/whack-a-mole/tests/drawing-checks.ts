// Whether a player can see the moles.
import { explain, fail, type Drawing } from "rollcall/testing";
import { play } from "./play.js";
import { takePortraits, type Portrait, type Sitter } from "./portraits.js";
import { cellsIn, covers, isOnScreen, lookOf } from "./screen.js";
import { nameOf, rectText } from "./wording.js";

export function checkMolesAreDrawn(sitters: Sitter[]): void {
  explain({ Tried: "drawGame, with a mole up" });
  const portraits = play(takePortraits, sitters);
  const hasRealMole = portraits.some(({ isDoubtful }) => !isDoubtful);
  // A square that is off the screen has cost the board's points already.
  for (const portrait of portraits.filter(({ rect }) => isOnScreen(rect))) {
    const { rect, empty, full, gone, isDoubtful } = portrait;
    const failWith = (Got: string, hint: string): never =>
      fail({
        Tried: `drawGame, with a mole in ${nameOf(portrait)}`,
        Expected: `the mole shows inside ${rectText(rect)}`,
        Got,
        hint,
        at: "drawGame",
      });

    if (lookOf(full, rect) === lookOf(empty, rect)) {
      // Where real moles come up, only they are evidence.
      if (isDoubtful && hasRealMole) continue;
      failWith(
        "that square looks the same as when it is empty",
        "Draw a mole only if the square's hasMole is true, at its squareBounds, and after any box that would cover it.",
      );
    }
    const panel = panelOver(portrait);
    if (panel) {
      failWith(
        `a filled box at ${rectText(panel)} hides most of that square`,
        'Keep the board clear during play. Draw a closing message only when game.state is "over".',
      );
    }
    if (gone && lookOf(gone, rect) === lookOf(full, rect)) {
      fail({
        Tried: `drawGame, after the mole in ${nameOf(portrait)} went down`,
        Expected: "an empty square",
        Got: "the mole is still drawn",
        hint: "Test hasMole first. isGood keeps its value when the mole has gone.",
        at: "drawGame",
      });
    }
  }
}

/** A filled box that is drawn after the mole, over most of its square. Only one larger than a square is no scenery. */
function panelOver({ rect, empty, full }: Portrait) {
  const scenery = new Set(empty.map((drawing) => JSON.stringify(drawing)));
  const isOfMole = (drawing: Drawing): boolean => drawing.kind !== "text" && !scenery.has(JSON.stringify(drawing));
  const lastOfMole = full.findLastIndex(isOfMole);
  if (lastOfMole < 0) return undefined;
  const cells = cellsIn(rect);
  return full
    .slice(lastOfMole + 1)
    .filter((drawing) => drawing.kind === "box")
    .filter(({ style, width, height }) => style.background && width > rect.width && height > rect.height)
    .find((box) => cells.filter((cell) => covers(box, cell)).length > cells.length / 2);
}

import type { ReactNode } from "react";
import type { Square } from "../../assignments/whack-a-mole/reference/whack-a-mole.js";
import { molehill } from "../art/mole.js";
import { Art } from "../shell/art.js";
import { Panel } from "../shell/panel.js";
import { poseOf, rewardOf } from "./looks.js";
import type { Round } from "./round.js";

// prettier-ignore
const MALLET = [
  "hhhh....",
  "hhhhssss",
  "hhhh....",
  "wwww....",
];

interface HoleProps {
  round: Round;
  square: Square;
  shortcut: string;
  width: number;
  rows: number;
  onWhack: () => void;
}

/** One square of the board, with its key and what its mole is worth. */
export function Hole({ round, square, shortcut, width, rows, onWhack }: HoleProps): ReactNode {
  const { hasMole, whacked, isGood } = square;
  const kind = round.game.kindIn(square);
  const pose = { ...poseOf(kind), isPeeking: round.isPeeking(square) };
  const bitmap = molehill(width, rows, hasMole ? (whacked ? { fur: pose.fur, face: "dazed" } : pose) : undefined);
  if (round.isUnderMallet(square)) {
    const top = hasMole ? 0 : bitmap.height - 2 - MALLET.length;
    bitmap.stamp({ rows: MALLET, colors: { h: "rose", w: "white", s: "tan" } }, (width >> 1) - 2, top);
  }
  const label = !hasMole ? shortcut : whacked ? rewardOf(kind) : `${shortcut} ${isGood ? "♥" : rewardOf(kind)}`;
  if (hasMole && whacked) bitmap.fill(1, bitmap.height - 2, width - 2, 2, isGood ? "pink" : "gold");
  bitmap.write(` ${label} `, (width - label.length - 2) >> 1, rows - 1, hasMole && whacked ? "black" : "white");
  return (
    <Panel onClick={onWhack}>
      <Art bitmap={bitmap} />
    </Panel>
  );
}

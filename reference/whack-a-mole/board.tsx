import { Box } from "ink";
import type { ReactNode } from "react";
import { Panel } from "../shell/panel.js";
import { STAGE_ROWS } from "../shell/size.js";
import { holeKeys } from "./hole-keys.js";
import { Hole } from "./hole.js";
import type { Round } from "./round.js";

export const BOARD_WIDTH = 60;

/** The holes, as large as they will fit. */
export function Board({ round, onWhack }: { round: Round; onWhack: (row: number, column: number) => void }): ReactNode {
  const { board } = round.game;
  const size = board.length;
  const keys = holeKeys(size);
  // An even width keeps a mole in the middle of its hole.
  const width = 2 * Math.floor(BOARD_WIDTH / size / 2);
  return (
    <Panel>
      {board.map((squares, row) => (
        <Box key={row}>
          {squares.map((square, column) => (
            <Hole
              key={column}
              round={round}
              square={square}
              shortcut={keys[row * size + column]}
              width={width}
              rows={Math.floor(STAGE_ROWS / size)}
              onWhack={() => onWhack(row, column)}
            />
          ))}
        </Box>
      ))}
    </Panel>
  );
}

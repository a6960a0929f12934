import { Box } from "ink";
import type { ReactNode } from "react";
import { Panel } from "../shell/panel.js";
import { Words } from "../shell/words.js";
import { POINTS } from "./table.js";

/** The numbers along the top of the table, with a marker on the point. */
export function PointBoxes({ point }: { point?: number }): ReactNode {
  return (
    <Box gap={1}>
      {POINTS.map((number) => {
        const isPoint = number === point;
        const label = String(number).padStart(2);
        return (
          <Panel key={number} color={isPoint ? "gold" : undefined}>
            <Words color={isPoint ? "black" : "white"} bold={isPoint}>
              {isPoint ? `╔POINT╗\n║ ${label}  ║\n╚═════╝` : `╭─────╮\n│ ${label}  │\n╰─────╯`}
            </Words>
          </Panel>
        );
      })}
    </Box>
  );
}

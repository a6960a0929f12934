import { Box } from "ink";
import type { ReactNode } from "react";
import { Panel } from "./panel.js";
import { useShell } from "./use-shell.js";
import { Words } from "./words.js";

interface Column {
  title: string;
  /** In the smallest window. */
  width: number;
  isLeftAligned?: boolean;
}

interface TableProps {
  columns: readonly Column[];
  rows: string[][];
  /** The first cell of the row to light. It gets an arrow as well as a colour. */
  lit?: string;
}

/** A table, whose rows and columns spread out in a larger window. */
export function Table({ columns, rows, lit }: TableProps): ReactNode {
  const { across, zoom } = useShell().stretch;
  const line = (cells: string[], mark = " "): string =>
    ` ${mark} `.padStart(across(3)) +
    columns
      .map(({ width, isLeftAligned }, at) => cells[at][isLeftAligned ? "padEnd" : "padStart"](across(width)))
      .join("");
  return (
    <Box flexDirection="column" rowGap={Math.floor(zoom) === 2 ? 1 : 0}>
      <Words color="gray">{line(columns.map(({ title }) => title))}</Words>
      {rows.map((cells) => {
        const isLit = cells[0] === lit;
        return (
          <Panel key={cells[0]} color={isLit ? "gold" : undefined}>
            <Box paddingY={zoom >= 3 ? 1 : 0}>
              <Words color={isLit ? "black" : "white"} bold={isLit}>
                {line(cells, isLit ? "►" : " ")}
              </Words>
            </Box>
          </Panel>
        );
      })}
    </Box>
  );
}

import { useState, type ReactNode } from "react";
import { grouped, percent } from "../shell/numbers.js";
import { Panel } from "../shell/panel.js";
import { Table } from "../shell/table.js";
import { useShell } from "../shell/use-shell.js";
import { POSSIBLE_THROWS, exactCounts } from "./odds.js";

const BAR_WIDTH = 16;
const COLUMNS = [
  { title: "Combination", width: 16, isLeftAligned: true },
  { title: "Thrown", width: 10 },
  { title: "", width: BAR_WIDTH + 2, isLeftAligned: true },
  { title: "Share", width: 9 },
  { title: "Exact", width: 10 },
  { title: "of 7,776", width: 11 },
];

interface OddsTableProps {
  counts: ReadonlyMap<string, number>;
  lit?: string;
}

/** How often each combination has come up, beside its exact odds. */
export function OddsTable({ counts, lit }: OddsTableProps): ReactNode {
  const [exact] = useState(exactCounts);
  const { across } = useShell().stretch;
  const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
  const rows = exact.map(([combination, ways]) => {
    const count = counts.get(combination) ?? 0;
    const bar = barOf(total === 0 ? 0 : (across(BAR_WIDTH) * count) / total);
    return [
      combination,
      grouped(count),
      `  ${bar}`,
      percent(count, total),
      percent(ways, POSSIBLE_THROWS),
      grouped(ways),
    ];
  });
  return (
    <Panel color="night" flexGrow={1} justifyContent="center">
      <Table columns={COLUMNS} rows={rows} lit={lit} />
    </Panel>
  );
}

/** A bar, to the nearest half of a cell. */
function barOf(cells: number): string {
  const halves = Math.round(cells * 2);
  return "━".repeat(halves >> 1) + "╸".repeat(halves % 2);
}

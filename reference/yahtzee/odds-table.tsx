import { useState, type ReactNode } from "react";
import { grouped, percent } from "../shell/numbers.js";
import { Panel } from "../shell/panel.js";
import { TableRow } from "../shell/table-row.js";
import { Words } from "../shell/words.js";
import { POSSIBLE_THROWS, exactCounts } from "./odds.js";

const BAR_WIDTH = 16;

interface OddsTableProps {
  counts: ReadonlyMap<string, number>;
  lit?: string;
}

/** How often each combination has come up, beside its exact odds. */
export function OddsTable({ counts, lit }: OddsTableProps): ReactNode {
  const [exact] = useState(exactCounts);
  const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
  return (
    <Panel color="night" flexGrow={1}>
      <Words color="gray">{`   ${line("Combination", "Thrown", "Share", "", "Exact", "of 7,776")}`}</Words>
      {exact.map(([combination, ways]) => {
        const count = counts.get(combination) ?? 0;
        const bar = barOf(total === 0 ? 0 : count / total);
        const text = line(
          combination,
          grouped(count),
          percent(count, total),
          bar,
          percent(ways, POSSIBLE_THROWS),
          grouped(ways),
        );
        return <TableRow key={combination} text={text} isLit={combination === lit} />;
      })}
    </Panel>
  );
}

function line(name: string, count: string, share: string, bar: string, exact: string, ways: string): string {
  return `${name.padEnd(16)}${count.padStart(10)}  ${bar.padEnd(BAR_WIDTH)}${share.padStart(9)}${exact.padStart(10)}${ways.padStart(11)}`;
}

/** A bar, to the nearest half of a cell. */
function barOf(share: number): string {
  const halves = Math.round(share * BAR_WIDTH * 2);
  return "━".repeat(halves >> 1) + "╸".repeat(halves % 2);
}

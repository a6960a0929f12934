import type { ReactNode } from "react";
import { PAYOUTS } from "../../assignments/poker-dice/reference/model.js";
import { Panel } from "../shell/panel.js";
import { TableRow } from "../shell/table-row.js";
import { Words } from "../shell/words.js";

/** What each hand pays, with the present one lit. */
export function PayoutTable({ lit }: { lit?: string }): ReactNode {
  return (
    <Panel width={28}>
      <Words color="gray">{`   ${"Hand".padEnd(18)}Pays`}</Words>
      {Object.entries(PAYOUTS).map(([hand, points]) => (
        <TableRow key={hand} text={hand.padEnd(18) + String(points).padStart(4)} isLit={hand === lit} />
      ))}
    </Panel>
  );
}

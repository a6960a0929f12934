import type { ReactNode } from "react";
import { PAYOUTS } from "../../assignments/poker-dice/reference/model.js";
import { Panel } from "../shell/panel.js";
import { Table } from "../shell/table.js";

const COLUMNS = [
  { title: "Hand", width: 18, isLeftAligned: true },
  { title: "Pays", width: 4 },
];

/** What each hand pays, with the present one lit. */
export function PayoutTable({ lit }: { lit?: string }): ReactNode {
  return (
    <Panel width={28} justifyContent="center">
      <Table columns={COLUMNS} rows={Object.entries(PAYOUTS).map(([hand, points]) => [hand, `${points}`])} lit={lit} />
    </Panel>
  );
}

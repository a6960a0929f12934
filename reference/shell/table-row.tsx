import type { ReactNode } from "react";
import { Panel } from "./panel.js";
import { Words } from "./words.js";

/** A row of a table. A lit one has an arrow as well as a colour. */
export function TableRow({ text, isLit }: { text: string; isLit: boolean }): ReactNode {
  return (
    <Panel color={isLit ? "gold" : undefined}>
      <Words color={isLit ? "black" : "white"} bold={isLit}>
        {` ${isLit ? "►" : " "} ${text}`}
      </Words>
    </Panel>
  );
}

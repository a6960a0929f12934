import type { ReactNode } from "react";
import { Headline } from "../shell/headline.js";
import { Panel } from "../shell/panel.js";
import { Words } from "../shell/words.js";

/** Takes the place of the board, so that a pause is no way to take aim. */
export function Paused({ onResume }: { onResume: () => void }): ReactNode {
  return (
    <Panel alignItems="center" gap={1} onClick={onResume}>
      <Headline text="Paused" colors={["white"]} />
      <Words color="tan">The moles will wait. Click here, or press Space.</Words>
    </Panel>
  );
}

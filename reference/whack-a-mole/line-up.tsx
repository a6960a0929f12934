import { Box } from "ink";
import type { ReactNode } from "react";
import { molehill } from "../art/mole.js";
import { Art } from "../shell/art.js";
import { Headline } from "../shell/headline.js";
import { Panel } from "../shell/panel.js";
import { Words } from "../shell/words.js";
import { poseOf, rewardOf } from "./looks.js";
import { MOLE_KINDS } from "./settings.js";

/** Introduces the kinds of mole, before the clock starts. */
export function LineUp({ onStart }: { onStart: () => void }): ReactNode {
  return (
    <Panel alignItems="center" gap={1} onClick={onStart}>
      <Headline text="Whack!" colors={["gold"]} />
      <Box>
        {MOLE_KINDS.map((kind) => (
          <Panel key={kind.name} alignItems="center">
            <Art bitmap={molehill(14, 5, poseOf(kind))} />
            <Words bold>{kind.name}</Words>
            <Words color={kind.isGood ? "white" : "gold"} bold>
              {rewardOf(kind)}
            </Words>
          </Panel>
        ))}
      </Box>
      <Panel alignItems="center">
        <Words bold>Whack the moles in masks. Spare the ones with halos.</Words>
        <Words color="tan">Click a mole, or press the key on its hill.</Words>
        <Words color="tan">The more you score, the faster they come.</Words>
      </Panel>
    </Panel>
  );
}

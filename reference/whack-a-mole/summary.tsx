import { Box } from "ink";
import type { ReactNode } from "react";
import { PARTY_COLORS } from "../art/confetti.js";
import { molehill } from "../art/mole.js";
import { Art } from "../shell/art.js";
import { Headline } from "../shell/headline.js";
import { Panel } from "../shell/panel.js";
import { Stat } from "../shell/stat.js";
import { Words } from "../shell/words.js";
import { poseOf } from "./looks.js";
import type { Round } from "./round.js";
import { MOLE_KINDS } from "./settings.js";

/** How a round went. It has nothing to click, since the player may still be swinging. */
export function Summary({ round, isRecord }: { round: Round; isRecord: boolean }): ReactNode {
  const { game, hits, swings, bestStreak } = round;
  const hasLives = game.lives > 0;
  return (
    <Panel alignItems="center" gap={1}>
      <Headline
        text={isRecord ? "New best!" : hasLives ? "Time up!" : "Game over"}
        colors={isRecord ? PARTY_COLORS : ["gold"]}
      />
      <Box>
        {MOLE_KINDS.filter((kind) => kind.isGood !== hasLives).map((kind) => (
          <Art key={kind.name} bitmap={molehill(14, 5, { face: "dazed", fur: poseOf(kind).fur })} />
        ))}
      </Box>
      <Words bold>
        {hasLives ? "Time is up." : "You hit too many friends."} You scored {game.score}.
      </Words>
      <Box flexDirection="column" width={28}>
        <Stat name="Moles whacked" value={hits} />
        <Stat name="Swings on target" value={swings === 0 ? "-" : `${Math.round((100 * hits) / swings)}%`} />
        <Stat name="Longest streak" value={bestStreak} />
      </Box>
    </Panel>
  );
}

import type { ReactNode } from "react";
import { Headline } from "../shell/headline.js";
import { percent } from "../shell/numbers.js";
import { Panel } from "../shell/panel.js";
import { Stat } from "../shell/stat.js";
import { Words } from "../shell/words.js";
import { EXACT_CHANCE } from "./simulation.js";

const RECENT_GAMES = 9;

/** How the games have gone so far. */
export function Tally({ results }: { results: boolean[] }): ReactNode {
  const wins = results.filter((won) => won).length;
  return (
    <Panel gap={1}>
      <Panel>
        <Stat name="Won" value={wins} color="gold" />
        <Headline text={String(wins)} colors={["gold"]} />
      </Panel>
      <Panel>
        <Stat name="Lost" value={results.length - wins} color="sky" />
        <Headline text={String(results.length - wins)} colors={["sky"]} />
      </Panel>
      <Panel>
        <Stat name="Win rate" value={percent(wins, results.length)} />
        <Stat name="Exact" value={percent(EXACT_CHANCE.wins, EXACT_CHANCE.games)} />
      </Panel>
      <Panel flexDirection="row" gap={1} height={1}>
        {results.slice(-RECENT_GAMES).map((won, index) => (
          <Words key={index} color={won ? "gold" : "sky"} bold>
            {won ? "W" : "L"}
          </Words>
        ))}
      </Panel>
    </Panel>
  );
}

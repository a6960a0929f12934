import type { ReactNode } from "react";
import { STARTING_LIVES } from "../../assignments/whack-a-mole/reference/whack-a-mole.js";
import { Bitmap } from "../art/bitmap.js";
import { Art } from "../shell/art.js";
import { Headline } from "../shell/headline.js";
import { Panel } from "../shell/panel.js";
import { Stat } from "../shell/stat.js";
import { useShell } from "../shell/use-shell.js";
import { Words } from "../shell/words.js";
import type { Round } from "./round.js";
import { TICKS_PER_GAME, TICKS_PER_SECOND, paceAt } from "./settings.js";

const WIDTH = 18;
const HURRY_SECONDS = 10;
const HOT_STREAK = 5;
const HEART = ["##.##", "#####", ".###.", "..#.."];

/** The score, the lives, the clock and the pace. */
export function Scoreboard({ round, best }: { round: Round; best: number }): ReactNode {
  const { score, lives, timeLeft } = round.game;
  const seconds = Math.ceil(timeLeft / TICKS_PER_SECOND);
  const clockColor = seconds <= HURRY_SECONDS ? "orange" : "sky";
  const width = useShell().stretch.across(WIDTH);
  const filled = Math.ceil((width * timeLeft) / TICKS_PER_GAME);
  const hearts = new Bitmap(WIDTH, 2);
  for (let life = 0; life < STARTING_LIVES; life++)
    hearts.stamp({ rows: HEART, colors: { "#": life < lives ? "rose" : "slate" } }, life * 6, 0);
  const isHot = round.streak >= HOT_STREAK;
  return (
    <Panel>
      <Stat name="Score" value={score} color="gold" />
      <Panel height={4}>
        <Headline text={String(score)} colors={["gold"]} />
      </Panel>
      <Stat name="Lives" value={lives} color="pink" />
      <Art bitmap={hearts} />
      <Panel paddingTop={1}>
        <Stat name="Time" value={`${seconds} s`} color={clockColor} />
        <Words color={clockColor}>{"━".repeat(filled).padEnd(width, "·")}</Words>
      </Panel>
      <Stat name="Pace" value={`×${paceAt(score).toFixed(1)}`} />
      <Stat name="Streak" value={isHot ? `★ ${round.streak}` : round.streak} color={isHot ? "gold" : "white"} />
      <Stat name="Best" value={Math.max(best, score)} />
    </Panel>
  );
}

import { Box } from "ink";
import { useState, type ReactNode } from "react";
import { Art } from "../shell/art.js";
import { Button } from "../shell/button.js";
import { Headline } from "../shell/headline.js";
import type { HelpText } from "../shell/help.js";
import { grouped, percent } from "../shell/numbers.js";
import { Panel } from "../shell/panel.js";
import { Screen } from "../shell/screen.js";
import { Stat } from "../shell/stat.js";
import { useInterval } from "../shell/use-interval.js";
import { useRedraw } from "../shell/use-redraw.js";
import { useShell } from "../shell/use-shell.js";
import { CHART_STEPS, chart } from "./chart.js";
import { EXACT_CHANCE, Simulation } from "./simulation.js";

const SIZES = [1_000, 10_000, 100_000, 1_000_000];
const STEP_MS = 80;

const HELP: HelpText = {
  rules: [
    "The computer plays game after game, and the line shows the share that it has won so far.",
    "After ten games that can be almost anything. After a million it is very near the exact chance, 244/495. Each extra digit costs a hundred times as many games.",
  ],
  keys: [
    ["1 to 4", "choose how many games to play"],
    ["Space", "run it again"],
  ],
};

/** Plays up to a million games, and charts the win rate as it settles. */
export function SimulationScreen({ onBack }: { onBack: () => void }): ReactNode {
  const [simulation, setSimulation] = useState(() => new Simulation(Math.max(...SIZES), CHART_STEPS));
  const { stretch } = useShell();
  const redraw = useRedraw();
  const step = (): void => {
    simulation.step();
    redraw();
  };
  useInterval(step, STEP_MS, !simulation.isDone);

  const start = (games: number): void => setSimulation(new Simulation(games, CHART_STEPS));
  const choices = SIZES.map((games, index) => ({
    key: `${index + 1}`,
    label: grouped(games),
    run: () => start(games),
  }));
  const { games, wins } = simulation.latest;
  return (
    <Screen
      title="Craps › Simulation"
      color="night"
      help={HELP}
      actions={[{ key: "Space", label: "run again", run: () => start(simulation.games) }]}
      onKey={(key) => choices.find((choice) => choice.key === key)?.run()}
      onBack={onBack}
    >
      <Panel flexDirection="row" paddingX={3} justifyContent="space-between" height={4}>
        <Headline text={games === 0 ? "" : percent(wins, games)} colors={["gold"]} />
        <Box flexDirection="column" width={36} justifyContent="center">
          <Stat name={simulation.isDone ? "Finished. Won" : "Won"} value={`${grouped(wins)} of ${grouped(games)}`} />
          <Stat name="Win rate" value={percent(wins, games)} color="gold" />
          <Stat name="Exact chance" value={percent(EXACT_CHANCE.wins, EXACT_CHANCE.games)} color="sky" />
        </Box>
      </Panel>
      <Panel alignItems="center">
        <Art bitmap={chart(simulation, stretch)} zoom={1} />
        <Panel flexDirection="row" gap={2} paddingY={1}>
          {choices.map((choice) => (
            <Button key={choice.key} action={choice} />
          ))}
        </Panel>
      </Panel>
    </Screen>
  );
}

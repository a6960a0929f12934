import { useState, type ReactNode } from "react";
import { Button } from "../shell/button.js";
import type { HelpText } from "../shell/help.js";
import { Panel } from "../shell/panel.js";
import { Screen } from "../shell/screen.js";
import { STAGE_ROWS } from "../shell/size.js";
import { useInterval } from "../shell/use-interval.js";
import { useRedraw } from "../shell/use-redraw.js";
import { BOARD_WIDTH, Board } from "./board.js";
import { holeKeys } from "./hole-keys.js";
import { LineUp } from "./line-up.js";
import { Paused } from "./paused.js";
import { Round } from "./round.js";
import { Scoreboard } from "./scoreboard.js";
import { BOARD_SIZES, DEFAULT_SETTINGS, SKILLS, TICKS_PER_SECOND, nextChoice, type Settings } from "./settings.js";
import { Summary } from "./summary.js";

const MAIN_LABELS = { ready: "Start", running: "Pause", paused: "Go on", over: "Again" };

const HELP: HelpText = {
  rules: [
    "You have one minute. A mole in a mask brings points, and the quick ones bring more. A mole with a halo is a friend: hitting it costs a life.",
    "The pace rises with your score. The clock stops while you read this.",
  ],
  keys: [
    ["a hill's key", "whack it, as a click does"],
    ["Space", "start, pause or go on"],
    ["1", "start afresh on a board of another size"],
    ["2", "start afresh at another skill level"],
  ],
};

/** Whack-a-mole, against the clock. */
export function WhackAMole(): ReactNode {
  const [round, setRound] = useState(() => new Round(DEFAULT_SETTINGS));
  // The best score of the earlier rounds, for each size and skill.
  const [records, setRecords] = useState<Record<string, number>>({});
  const redraw = useRedraw();
  const { phase, game } = round;
  const { size, skill } = game.settings;
  const best = records[`${size} ${skill}`] ?? 0;

  const change = (step: () => void): void => {
    step();
    redraw();
  };
  useInterval(() => change(() => round.tick()), 1000 / TICKS_PER_SECOND, phase === "running");

  const nextRound = (settings: Settings): Round => {
    const next = new Round(settings);
    setRecords({ ...records, [`${size} ${skill}`]: Math.max(best, game.score) });
    setRound(next);
    return next;
  };
  const startOrPause = (): void => change(() => (phase === "over" ? nextRound(game.settings) : round).startOrPause());
  const swing = (row: number, column: number): void => change(() => round.swing(row, column));
  const onKey = (key: string): void => {
    const place = holeKeys(size).indexOf(key);
    if (place >= 0) swing(Math.floor(place / size), place % size);
  };
  const isDisabled = phase === "running";
  const actions = [
    { key: "Space", label: MAIN_LABELS[phase], run: startOrPause },
    {
      key: "1",
      label: `Board ${size}×${size}`,
      run: () => nextRound({ size: nextChoice(BOARD_SIZES, size), skill }),
      isDisabled,
    },
    { key: "2", label: `Skill ${skill}`, run: () => nextRound({ size, skill: nextChoice(SKILLS, skill) }), isDisabled },
  ];

  return (
    <Screen
      title="Whack-a-mole"
      color={round.isFriendHit ? "wine" : "lawn"}
      help={HELP}
      actions={actions}
      onKey={onKey}
    >
      <Panel flexDirection="row" height={STAGE_ROWS}>
        <Panel width={BOARD_WIDTH} alignItems="center" justifyContent="center">
          {phase === "ready" && <LineUp onStart={startOrPause} />}
          {phase === "running" && <Board round={round} onWhack={swing} />}
          {phase === "paused" && <Paused onResume={startOrPause} />}
          {phase === "over" && <Summary round={round} isRecord={best > 0 && game.score > best} />}
        </Panel>
        <Panel color="night" flexGrow={1} paddingX={1} paddingY={1} justifyContent="space-between">
          <Scoreboard round={round} best={best} />
          <Panel gap={1}>
            {actions.map((action) => (
              <Button key={action.key} action={action} />
            ))}
          </Panel>
        </Panel>
      </Panel>
    </Screen>
  );
}

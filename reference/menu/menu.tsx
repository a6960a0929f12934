import type { ReactNode } from "react";
import { GAMES, type ArcadeGame } from "../games.js";
import { Art } from "../shell/art.js";
import type { HelpText } from "../shell/help.js";
import { Panel } from "../shell/panel.js";
import { Screen } from "../shell/screen.js";
import { Words } from "../shell/words.js";
import { GameCard } from "./game-card.js";
import { logo } from "./pictures.js";

const HELP: HelpText = {
  rules: [
    "Each game here is an assignment. It runs on the same functions and classes that you will write.",
    "Anything with a key can be clicked too, and Enter does whatever Space does.",
  ],
  keys: [
    ["← →", "look at another game"],
    ["Space", "play it"],
    [`1 to ${GAMES.length}`, "go straight to a game"],
  ],
};

interface MenuProps {
  highlighted: ArcadeGame;
  onHighlight: (game: ArcadeGame) => void;
  onPlay: (game: ArcadeGame) => void;
}

/** The five games, side by side. */
export function Menu({ highlighted, onHighlight, onPlay }: MenuProps): ReactNode {
  const place = GAMES.findIndex((game) => game === highlighted);
  const move = (steps: number): void => onHighlight(GAMES[(place + steps + GAMES.length) % GAMES.length]);
  const onKey = (key: string): void => {
    if (key === "↑" || key === "↓") move(key === "↑" ? -1 : 1);
    const numbered = GAMES[Number(key) - 1];
    if (numbered) onPlay(numbered);
  };
  const actions = [
    { key: "Space", label: "play", run: () => onPlay(highlighted) },
    { key: "←", label: "previous", run: () => move(-1) },
    { key: "→", label: "next", run: () => move(1) },
  ];
  return (
    <Screen title="Arcade" color="night" help={HELP} actions={actions} onKey={onKey} onBack={null}>
      <Panel alignItems="center" gap={1}>
        <Art bitmap={logo()} />
        <Panel flexDirection="row" gap={1}>
          {GAMES.map((game, index) => (
            <GameCard
              key={game.id}
              game={game}
              shortcut={index + 1}
              isHighlighted={game === highlighted}
              onClick={() => onPlay(game)}
            />
          ))}
        </Panel>
        <Panel alignItems="center">
          <Words bold>{highlighted.pitch}</Words>
          <Words color="sky">Build it, and learn {highlighted.teaches}.</Words>
        </Panel>
      </Panel>
    </Screen>
  );
}

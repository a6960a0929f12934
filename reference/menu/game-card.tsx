import type { ReactNode } from "react";
import type { GAMES } from "../games.js";
import { Art } from "../shell/art.js";
import { Panel } from "../shell/panel.js";
import { Words } from "../shell/words.js";
import { CARD_WIDTH, CARDS, ICON_ROWS } from "./pictures.js";

interface GameCardProps {
  game: (typeof GAMES)[number];
  shortcut: number;
  isHighlighted: boolean;
  onClick: () => void;
}

/** One game on the menu. */
export function GameCard({ game, shortcut, isHighlighted, onClick }: GameCardProps): ReactNode {
  const { color, icon } = CARDS[game.id];
  const lines = game.title.length > CARD_WIDTH ? game.title.split(/(?<=-)(?=[^-]*$)/) : [game.title];
  return (
    <Panel width={CARD_WIDTH} alignItems="center" onClick={onClick}>
      <Panel color={color} width={CARD_WIDTH} height={ICON_ROWS} alignItems="center" justifyContent="center">
        <Art bitmap={icon} />
      </Panel>
      <Panel
        color={isHighlighted ? "gold" : "slate"}
        width={CARD_WIDTH}
        height={2}
        alignItems="center"
        justifyContent="center"
      >
        {lines.map((line) => (
          <Words key={line} color={isHighlighted ? "black" : "white"} bold>
            {line}
          </Words>
        ))}
      </Panel>
      <Words color={isHighlighted ? "gold" : "gray"}>{isHighlighted ? `▲ ${shortcut} ▲` : shortcut}</Words>
    </Panel>
  );
}

import { useApp } from "ink";
import { useRef, useState, type ReactNode } from "react";
import { useWindowSize } from "../starter/kit/terminal/use-window-size.js";
import { GAMES, type ArcadeGame } from "./games.js";
import { Menu } from "./menu/menu.js";
import { ShellContext, type Shell } from "./shell/shell-context.js";
import { COLUMNS, ROWS, stretchOf } from "./shell/size.js";
import { useKeys } from "./shell/use-keys.js";
import { startGame, type StartedGame } from "./start-game.js";

/** The menu or one game, in the whole window. */
export function Arcade({ first, seed }: { first?: StartedGame; seed?: number }): ReactNode {
  const { exit } = useApp();
  const { columns, rows } = useWindowSize();
  const [playing, setPlaying] = useState(first);
  const [highlighted, setHighlighted] = useState<ArcadeGame>(first?.game ?? GAMES[0]);
  const [isHelpOpen, setHelpOpen] = useState(false);
  const onKey = useRef((_key: string) => {});
  useKeys((key) => onKey.current(key));

  const shell: Shell = {
    seed,
    stretch: stretchOf({ columns, rows }),
    onKey,
    isHelpOpen,
    setHelpOpen,
    isHidden: isHelpOpen || columns < COLUMNS || rows < ROWS,
    showMenu: () => setPlaying(undefined),
    quit: () => exit(),
  };
  const play = (game: ArcadeGame): void => {
    setHighlighted(game);
    startGame(game, seed).then(setPlaying, exit);
  };
  return (
    <ShellContext value={shell}>
      {playing ? <playing.View /> : <Menu highlighted={highlighted} onHighlight={setHighlighted} onPlay={play} />}
    </ShellContext>
  );
}

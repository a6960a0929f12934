import type { ReactNode } from "react";
import { GAMES_TO_WIN } from "../../assignments/rock-paper-scissors/reference/rock-paper-scissors.js";
import type { Color } from "../art/palette.js";
import { Strip } from "../shell/strip.js";
import { Words } from "../shell/words.js";

/** One side's name, with a star for each game that it has won and a ring for each that it still needs. */
export function PlayerScore({ name, wins, color }: { name: string; wins: number; color: Color }): ReactNode {
  const marks = Array.from({ length: GAMES_TO_WIN }, (_, game) => (game < wins ? "★" : "○"));
  return (
    <Strip color={color} width={18}>
      <Words color="black" bold>
        {name} {marks.join(" ")}
      </Words>
    </Strip>
  );
}

import { useState, type ReactNode } from "react";
import { MOVES, parseMove, type Move } from "../../assignments/rock-paper-scissors/reference/rock-paper-scissors.js";
import { Bitmap } from "../art/bitmap.js";
import { drawConfetti } from "../art/confetti.js";
import { drawHand } from "../art/hand.js";
import type { Color } from "../art/palette.js";
import { Art } from "../shell/art.js";
import { Button } from "../shell/button.js";
import { Headline } from "../shell/headline.js";
import type { HelpText } from "../shell/help.js";
import { Panel } from "../shell/panel.js";
import { Screen } from "../shell/screen.js";
import { COLUMNS } from "../shell/size.js";
import { useAnimation } from "../shell/use-animation.js";
import { useRedraw } from "../shell/use-redraw.js";
import { useShell } from "../shell/use-shell.js";
import { Words } from "../shell/words.js";
import { Match, announcementOf, countOf, type Showing } from "./match.js";
import { PlayerScore } from "./player-score.js";

/** How high the fists are in each frame of one beat. There is a beat for each word of the chant. */
const BEAT = [0, -3, -4, -2, 1];
const CHANT_FRAMES = BEAT.length * MOVES.length;
const HEADLINE_COLORS: Record<Showing["outcome"], Color> = { win: "gold", lose: "sky", tie: "white" };

const HELP: HelpText = {
  rules: [
    "Rock blunts scissors, scissors cut paper, and paper wraps rock. The computer picks at random.",
    "The first to win two games takes the match. A tie is played again, and does not count as a game.",
  ],
  keys: [
    ["R P S", "show rock, paper or scissors (1, 2 and 3 work too)"],
    ["Space", "start a new match, once this one is over"],
  ],
};

/** A match of rock-paper-scissors against the computer. */
export function RockPaperScissors(): ReactNode {
  const [match, setMatch] = useState(() => new Match());
  const [framesLeft, animate] = useAnimation();
  const { across, zoom } = useShell().stretch;
  const redraw = useRedraw();
  const play = (move: Move | undefined): void => {
    if (move && match.play(move)) animate(CHANT_FRAMES);
    redraw();
  };

  const isChanting = framesLeft > 0;
  const frame = CHANT_FRAMES - framesLeft;
  const isOver = match.isOver && !isChanting;
  const shown = match.showings.slice(0, isChanting ? -1 : undefined);
  const last = isChanting ? undefined : shown.at(-1);
  const [wins, losses, ties] = [countOf("win", shown), countOf("lose", shown), countOf("tie", shown)];
  const { headline, sentence } = isChanting
    ? { headline: `${MOVES[Math.floor(frame / BEAT.length)]}...`, sentence: "Here it comes…" }
    : announcementOf(match);
  const actions = isOver
    ? [{ key: "Space", label: "New match", run: () => setMatch(new Match()) }]
    : MOVES.map((move) => ({
        key: move[0].toUpperCase(),
        label: move[0].toUpperCase() + move.slice(1),
        run: () => play(move),
      }));

  const picture = hands(across(COLUMNS) / zoom, last, isChanting ? BEAT[frame % BEAT.length] : 0);
  if (isOver && wins > losses) drawConfetti(picture, 0);
  return (
    <Screen
      title="Rock-paper-scissors"
      color="navy"
      help={HELP}
      actions={actions}
      onKey={(key) => play(parseMove(key))}
    >
      <Panel flexDirection="row" justifyContent="space-between" alignItems="center" paddingX={2}>
        <PlayerScore name="You" wins={wins} color="gold" />
        <Words bold>
          {isOver ? "Match over" : `Game ${wins + losses + 1}`}
          {ties > 0 && ` · ${ties} ${ties === 1 ? "tie" : "ties"}`}
        </Words>
        <PlayerScore name="Computer" wins={losses} color="sky" />
      </Panel>
      <Art bitmap={picture} />
      <Panel alignItems="center">
        <Headline text={headline} colors={[last ? HEADLINE_COLORS[last.outcome] : "white"]} />
        <Panel paddingY={1}>
          <Words bold>{sentence}</Words>
        </Panel>
        <Panel flexDirection="row" gap={3}>
          {actions.map((action) => (
            <Button key={action.key} action={action} width={21} />
          ))}
        </Panel>
      </Panel>
    </Screen>
  );
}

/** Both hands. They are fists until there is something to show. */
function hands(width: number, showing: Showing | undefined, lift: number): Bitmap {
  const bitmap = new Bitmap(width, 12);
  const top = 2 + lift;
  drawHand(bitmap, { move: showing?.player ?? "rock", side: "left", top, skin: "tan", sleeve: "gold" });
  return drawHand(bitmap, { move: showing?.computer ?? "rock", side: "right", top, skin: "silver", sleeve: "sky" });
}

// Plays one program in the sandbox: its text, its canvas or its view. Give it a new `key` to start again.
import type { ReactNode } from "react";
import type { Place } from "../../engine/sandbox/places.js";
import type { Playable } from "../../engine/sandbox/playable.js";
import type { Bundle } from "../host/bundle.js";
import { CanvasScene } from "./canvas-scene.js";
import { ConsoleScene } from "./console-scene.js";
import { ProblemNote } from "./problem-note.js";
import type { Problem, Status } from "./protocol.js";
import { useGame } from "./use-game.js";
import { ViewScene } from "./view-scene.js";

interface Props {
  /** dist/web/player.zip.gz, unpacked. */
  bundle: Bundle;
  /** When it changes, the game so far is played again on the new code. */
  playable: Playable;
  /** Shown in place of the program's own, as for an edit that cannot be played yet. */
  problem?: Problem;
  onRestart(): void;
  onShowPlace?(place: Place): void;
}

const STATUS_TEXT: Record<Status, string> = {
  running: "Running",
  asking: "Waiting for you to type",
  playing: "Playing",
  ended: "The program has ended",
};

export function Player({ bundle, playable, onRestart, onShowPlace, ...props }: Props): ReactNode {
  const { status, printed, scene, give, stop, ...game } = useGame(bundle, playable);
  const problem = props.problem ?? game.problem;
  const isOver = status === "ended";
  const isConsole = playable.program.kind === "console" && scene === undefined;
  const hasText = (isConsole && !isOver) || printed !== "" || status === "asking";
  return (
    <div className="player">
      <div className="player-bar">
        <span role="status" className={`player-status ${status}`}>
          {STATUS_TEXT[status]}
        </span>
        <button className="button" onClick={onRestart}>
          Run again
        </button>
        <button className="button" aria-disabled={isOver} onClick={stop}>
          Stop
        </button>
      </div>
      {(scene || hasText) && (
        <div className="player-screen">
          {scene?.kind === "canvas" && <CanvasScene rows={scene.rows} isLive={!isOver} onInput={give} />}
          {scene?.kind === "view" && <ViewScene root={scene.root} onInput={give} />}
          {hasText && (
            <ConsoleScene
              printed={printed}
              isAsking={status === "asking"}
              mayAsk={status === "asking" || (isConsole && !isOver)}
              onInput={give}
            />
          )}
        </div>
      )}
      {problem && <ProblemNote problem={problem} onShowPlace={onShowPlace} />}
    </div>
  );
}

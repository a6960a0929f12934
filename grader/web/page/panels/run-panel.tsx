// Plays the student's program. A view takes in each edit and keeps its game. Any other program waits for Run.
import { useState, type ReactNode } from "react";
import type { Playable } from "../../../engine/sandbox/playable.js";
import { syntaxErrorIn } from "../../../engine/sandbox/stop-text.js";
import { Player } from "../../player/player.js";
import { ProblemNote } from "../../player/problem-note.js";
import { useDesk } from "../desk.js";
import { useAnswer } from "../use-answer.js";
import { asSubmitted } from "../work/files.js";

const focus = (element: HTMLElement | null): void => element?.focus();

export function RunPanel(): ReactNode {
  const { runs, run } = useDesk();
  // Run moves the focus here. The player then moves it on to its input, canvas or view.
  if (runs > 0)
    return (
      <div key={runs} ref={focus} className="game" tabIndex={-1}>
        <Game />
      </div>
    );
  return (
    <div className="empty">
      <p>Your program will show here.</p>
      <button className="button" onClick={run}>
        Run it
      </button>
    </div>
  );
}

function Game(): ReactNode {
  const { engine, playerBundle, assignment, state, run, showCode } = useDesk();
  const [filesAtStart] = useState(state.files);
  const files = assignment.kind === "view" ? state.files : filesAtStart;
  const { value: compiled, error } = useAnswer(
    (signal) => engine.run("compileToPlay", { assignment, files: asSubmitted(files), isSandboxed: true }, signal),
    [files],
  );
  const problem = error === undefined ? compiled && syntaxErrorIn(compiled) : { text: error };
  // The latest code that could be played.
  const [playable, setPlayable] = useState<Playable>();
  if (compiled && !problem && compiled !== playable) setPlayable(compiled);

  if (playable === undefined)
    return problem ? <ProblemNote problem={problem} onShowPlace={showCode} /> : <p>Starting…</p>;
  return (
    <>
      <Player bundle={playerBundle} playable={playable} problem={problem} onRestart={run} onShowPlace={showCode} />
      {files !== state.files && <p className="quiet">You have changed your code. Run again to see what it does now.</p>}
      {assignment.kind === "view" && !problem && (
        <p className="quiet">When you edit your code, the view changes and your game goes on.</p>
      )}
    </>
  );
}

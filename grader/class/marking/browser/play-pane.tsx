// Plays the submission in the sandbox, in place of the checks.
import { useEffect, useState, type ReactNode } from "react";
import type { Place } from "../../../engine/sandbox/places.js";
import type { Playable } from "../../../engine/sandbox/playable.js";
import type { Bundle } from "../../../web/host/bundle.js";
import { Player } from "../../../web/player/player.js";
import type { Connection } from "./connection.js";

interface Props {
  connection: Connection;
  student: string;
  onShow(place: Place): void;
  onClose(): void;
}

const focus = (element: HTMLElement | null): void => element?.focus();

export function PlayPane({ connection, student, onShow, onClose }: Props): ReactNode {
  const [loaded, setLoaded] = useState<{ bundle: Bundle; playable: Playable } | { problem: string }>();
  const [runs, setRuns] = useState(0);
  useEffect(() => {
    connection.game(student).then(setLoaded, (error: Error) => setLoaded({ problem: error.message }));
  }, [connection, student]);
  return (
    <section
      className="checks-pane play-pane"
      aria-label="The program"
      ref={focus}
      tabIndex={-1}
      onKeyDown={(event) => event.key === "Escape" && !event.isDefaultPrevented() && onClose()}
    >
      <div className="heading">
        <h2>The program</h2>
        <button className="plain" onClick={onClose}>
          Back to the checks <kbd>Esc</kbd>
        </button>
      </div>
      {loaded === undefined ? (
        <p className="quiet">Loading…</p>
      ) : "problem" in loaded ? (
        <p className="notice">{loaded.problem}</p>
      ) : (
        <Player key={runs} {...loaded} onRestart={() => setRuns(runs + 1)} onShowPlace={onShow} />
      )}
    </section>
  );
}

// Plays a program in a worker for as long as the component stays, and keeps what is on its screen.
import { useEffect, useRef, useState } from "react";
import type { Playable } from "../../engine/sandbox/playable.js";
import { startWorker, type Bundle } from "../host/bundle.js";
import { MOST_CHARACTERS_SHOWN, type Input, type Request, type Update } from "./protocol.js";

export interface Game extends Omit<Update, "isFresh"> {
  give(input: Input): void;
  stop(): void;
}

type Screen = Omit<Game, "give" | "stop">;

/** A new `playable` carries the game on with other code. */
export function useGame(bundle: Bundle, playable: Playable): Game {
  const [screen, setScreen] = useState<Screen>({ status: "running", printed: "" });
  const [seed] = useState(() => playable.seed ?? Math.floor(Math.random() * 2 ** 32));
  const worker = useRef<Worker>(undefined);
  const send = (request: Request): void => worker.current?.postMessage(request);

  useEffect(() => {
    const started = (worker.current = startWorker(bundle));
    const apply = (update: Update): void => setScreen((before) => updated(before, update));
    started.onmessage = ({ data }) => apply(data);
    started.onerror = ({ message }) => {
      const text = `The player itself failed, which says nothing about the program.\n  ${message}`;
      apply({ status: "ended", printed: "", problem: { text } });
    };
    return () => started.terminate();
  }, [bundle]);
  useEffect(() => send({ play: { ...playable, seed } }), [bundle, playable, seed]);

  return {
    ...screen,
    give: (input) => send({ input }),
    stop() {
      worker.current?.terminate();
      setScreen((before) => ({ ...before, status: "ended" }));
    },
  };
}

/** The last scene stays when a game ends or fails, since it shows how. */
function updated(before: Screen, { isFresh, printed, scene = before.scene, ...update }: Update): Screen {
  return { ...update, scene, printed: ((isFresh ? "" : before.printed) + printed).slice(-MOST_CHARACTERS_SHOWN - 1) };
}

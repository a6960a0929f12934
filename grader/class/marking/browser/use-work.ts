// Loads the open submission, and those that the marker may open next, so that a key never waits for the server.
import { useEffect, useReducer, useRef, useState } from "react";
import type { Submission, Work } from "../protocol.js";
import type { Connection } from "./connection.js";

const RETRY_MS = 1000;

/** `scored` changes when the class is scored again. What was loaded before that is shown until its update comes. */
export function useWork(
  connection: Connection,
  keys: [open: string, ...likely: (string | undefined)[]],
  scored: Submission[],
): Work | undefined {
  const [loaded, setLoaded] = useState(new Map<string, Work>());
  const askedAt = useRef(new Map<string, Submission[]>());
  const [, retry] = useReducer((count: number) => count + 1, 0);
  const wanted = keys.filter((key) => key !== undefined);
  useEffect(() => {
    for (const key of wanted.filter((each) => askedAt.current.get(each) !== scored)) {
      askedAt.current.set(key, scored);
      connection.work(key).then(
        (work) => setLoaded((before) => new Map(before).set(key, work)),
        // The request is made again when the page is next drawn, so that must be made to happen.
        () => setTimeout(() => (askedAt.current.delete(key), retry()), RETRY_MS),
      );
    }
  });
  return loaded.get(keys[0]);
}

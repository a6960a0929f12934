// Asks the engine something again whenever what it depends on changes, and keeps only the answer to the latest question.
import { useEffect, useState, type DependencyList } from "react";
import { messageOf } from "../../util/user-error.js";

export interface Answer<Value> {
  /** While `isWaiting`, these are of the question before. */
  value?: Value;
  error?: string;
  isWaiting: boolean;
}

const PAUSE_MS = 400;

/** Without `ask`, the last answer stays. A question that follows an answer waits for a pause in the typing. */
export function useAnswer<Value>(
  ask: ((signal: AbortSignal) => Promise<Value>) | undefined,
  dependencies: DependencyList,
): Answer<Value> {
  const [answer, setAnswer] = useState<Answer<Value>>({ isWaiting: true });
  useEffect(() => {
    if (ask === undefined) return;
    const outdated = new AbortController();
    const take = (outcome: Partial<Answer<Value>>): void => {
      if (!outdated.signal.aborted) setAnswer({ ...outcome, isWaiting: false });
    };
    const start = (): unknown =>
      ask(outdated.signal).then(
        (value) => take({ value }),
        (error) => take({ error: messageOf(error) }),
      );
    const timer = setTimeout(start, answer.value === undefined && answer.error === undefined ? 0 : PAUSE_MS);
    setAnswer((before) => ({ ...before, isWaiting: true }));
    return () => {
      clearTimeout(timer);
      outdated.abort();
    };
  }, [ask === undefined, ...dependencies]);
  return answer;
}

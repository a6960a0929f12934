import { InputParser, type Input } from "./input-parser.js";

const ESCAPE_PAUSE_MS = 40;
/** React takes a turn of the event loop to render, another to run effects, and as many again if those set state. */
const TURNS_TO_SETTLE = 8;

/**
 * Reads keys and clicks from the terminal until the function that it returns is called.
 * They are handed over one at a time, so that React has taken in the result of one before it meets the next.
 */
export function readInput(onInput: (input: Input) => void): () => void {
  const parser = new InputParser();
  const waiting: Input[] = [];
  let turn: NodeJS.Immediate | undefined;
  let pause: NodeJS.Timeout | undefined;

  const handOver = (turnsToWait: number): void => {
    const input = turnsToWait === 0 ? waiting.shift() : undefined;
    // The next turn is scheduled first, since the handler may throw.
    if (input) turn = setImmediate(handOver, TURNS_TO_SETTLE);
    else turn = turnsToWait > 0 ? setImmediate(handOver, turnsToWait - 1) : undefined;
    if (input) onInput(input);
  };
  const queue = (inputs: Input[]): void => {
    for (const input of inputs) waiting.push(input);
    turn ??= setImmediate(handOver, TURNS_TO_SETTLE);
  };
  const onData = (chunk: string): void => {
    clearTimeout(pause);
    // Input may have arrived during a slow frame. setImmediate lets it be read before this counts as a pause.
    const thisPause = setTimeout(
      () => setImmediate(() => pause === thisPause && queue(parser.flush())),
      ESCAPE_PAUSE_MS,
    );
    pause = thisPause;
    queue(parser.push(chunk));
  };

  process.stdin.setEncoding("utf8").on("data", onData).resume();
  return () => {
    process.stdin.off("data", onData).pause();
    clearImmediate(turn);
    clearTimeout(pause);
    pause = undefined;
  };
}

import { InputParser, type Input } from "./input-parser.js";

const ESCAPE_PAUSE_MS = 40;

/**
 * Reads keys and clicks from the terminal until the function that it returns is called.
 * Each is handed over in a turn of its own, so that React has drawn the result of one before it meets the next.
 */
export function readInput(onInput: (input: Input) => void): () => void {
  const parser = new InputParser();
  const waiting: Input[] = [];
  let turn: NodeJS.Timeout | undefined;
  let pause: NodeJS.Timeout | undefined;

  const handOver = (): void => {
    const input = waiting.shift();
    // The next turn is booked first, since the handler may throw.
    turn = input && setTimeout(handOver);
    if (input) onInput(input);
  };
  const queue = (inputs: Input[]): void => {
    for (const input of inputs) waiting.push(input);
    turn ??= setTimeout(handOver);
  };
  const onData = (chunk: string): void => {
    clearTimeout(pause);
    // setImmediate lets input that arrived during a slow frame be read before the pause is believed.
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
    clearTimeout(turn);
    clearTimeout(pause);
    pause = undefined;
  };
}

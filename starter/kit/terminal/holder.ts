/** Whatever has taken over the terminal. This file is apart from the session so that `readLine` loads none of it. */
export interface TerminalHolder {
  /** Gives the terminal back for as long as `work` runs. */
  lend<Result>(work: () => Result): Result;
  close(): void;
}

let holder: TerminalHolder | undefined;

export function setHolder(next: TerminalHolder | undefined): void {
  holder = next;
}

/** Runs `work` with the terminal as the shell left it, even in the middle of a game. */
export function withPlainTerminal<Result>(work: () => Result): Result {
  return holder ? holder.lend(work) : work();
}

/** Closes any game or view, so that what is printed next stays on the screen. */
export function releaseTerminal(): void {
  holder?.close();
}

export function isTerminalHeld(): boolean {
  return holder !== undefined;
}

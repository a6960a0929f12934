// What the runtime lends to node.entry.ts, which is a script of its own so that only programs that need it pay for it.
import { timerFunctions, unawaited } from "./clock.js";
import { ask } from "./host.js";
import { offer } from "./modules.js";
import { guestProcess } from "./process.js";

/** Something outside the program that it may be waiting for. */
export interface EventSource {
  /** Gives the program something that it waits for, and says whether there was any. */
  deliver(): boolean;
  /** The same, once nothing else is left to happen. */
  finish(): boolean;
  reset(): void;
}

export const events: { source?: EventSource } = { source: undefined };

export const extension = { ask, offer, unawaited, events, process: guestProcess, later: timerFunctions.setImmediate };

export type Extension = typeof extension;

import { Chalk, type ChalkInstance } from "chalk";

export type Colors = ChalkInstance;

export const plainColors: Colors = new Chalk({ level: 0 });

/** Colours for standard output, or none when it is not a terminal or `NO_COLOR` is set. */
export function terminalColors(): Colors {
  return process.stdout.isTTY && process.stdout.hasColors() ? new Chalk({ level: 1 }) : plainColors;
}

import type { ColorSupportLevel } from "chalk";

const LEVEL_BY_BITS: Record<number, ColorSupportLevel> = { 4: 1, 8: 2, 24: 3 };

/** 0 for no colour, 1 for 16 colours, 2 for 256 and 3 for all. Node honours NO_COLOR, which Ink alone does not. */
export function colourLevel(): ColorSupportLevel {
  return process.stdout.isTTY ? (LEVEL_BY_BITS[process.stdout.getColorDepth()] ?? 0) : 0;
}

import { Chalk } from "chalk";
import { plainColors, type Colors } from "../util/text/colors.js";

/** Colours for standard output, or none when it is not a terminal or `NO_COLOR` is set. */
export function terminalColors(): Colors {
  return process.stdout.isTTY && process.stdout.hasColors() ? new Chalk({ level: 1 }) : plainColors;
}

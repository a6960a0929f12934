import { asTerminalText } from "../../util/text/terminal-text.js";
import type { Playable } from "./playable.js";
import { quoteLine, showPlace } from "./show-place.js";

/** The first syntax error in the program, at the place and in the words that `check` gives. */
export function describeSyntaxError(playable: Playable): string | undefined {
  const module = playable.program.modules.find(({ broken }) => broken.length > 0);
  if (!module) return undefined;
  const [{ line, reason }] = module.broken;
  const place = { file: module.path, line };
  return asTerminalText(
    `There is a syntax error at ${showPlace(playable, place)}.\n  ${reason}${quoteLine(playable, place)}`,
  );
}

import ts = require("typescript");
import { lineOf, parse, syntaxErrorsOf } from "../compiler/syntax.js";
import { asTerminalText } from "../reports/terminal-text.js";
import type { Playable } from "./playable.js";
import { quoteLine, showPlace } from "./show-place.js";

/** The first syntax error in the program. Those after it are mostly its echoes. */
export function describeSyntaxError(playable: Playable): string | undefined {
  const module = playable.program.modules.find(({ broken }) => broken.length > 0);
  const source = playable.sources.find(({ path }) => path === module?.path);
  if (!module || !source) return undefined;

  // Some errors, such as a name declared twice, get past the parser and show only when the file is loaded.
  const file = parse(source);
  const [error] = syntaxErrorsOf(file);
  const { line, reason } = error
    ? { line: lineOf(file, error.start), reason: ts.flattenDiagnosticMessageText(error.messageText, " ") }
    : module.broken[0];
  const place = { path: source.path, line };
  return asTerminalText(
    `There is a syntax error at ${showPlace(playable, place)}.\n  ${reason}${quoteLine(playable, place)}`,
  );
}

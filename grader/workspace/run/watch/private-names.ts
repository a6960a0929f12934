import MagicString from "magic-string";
import ts = require("typescript");
import { parse, walk } from "../../../engine/compiler/syntax.js";
import type { Playable } from "../../../engine/sandbox/playable.js";

/** A letter that looks like `#`, and is as long, so that source maps still fit. */
const HASH_LOOKALIKE = "ǂ";

/**
 * Turns `#private` members into ordinary ones. A private member belongs to one evaluation of its class, so the
 * methods of a reloaded class could not read the game that is in progress.
 */
export function withOpenPrivateNames(playable: Playable): Playable {
  const modules = playable.program.modules.map((module) => ({ ...module, code: opened(module.code) }));
  return { ...playable, program: { ...playable.program, modules } };
}

function opened(code: string): string {
  if (!code.includes("#")) return code;
  const file = parse({ path: "module.ts", text: code });
  const edited = new MagicString(code);
  walk(file, (node) => {
    if (!ts.isPrivateIdentifier(node)) return;
    const name = HASH_LOOKALIKE + node.text.slice(1);
    // `#name in object` needs the name as a string.
    edited.update(node.getStart(), node.end, ts.isBinaryExpression(node.parent) ? `"${name}"` : name);
  });
  return edited.toString();
}

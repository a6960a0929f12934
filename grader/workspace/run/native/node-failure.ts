import { inspect } from "node:util";
import { originalLine } from "../../../engine/compiler/source-map.js";
import type { Place } from "../../../engine/sandbox/places.js";
import type { Failure } from "../../../engine/sandbox/stop-text.js";
import type { Playable } from "../../../engine/sandbox/playable.js";
import { scriptName } from "./start-main.js";

/** Node quotes the compiled code, in which an imported `readLine` is `(0 , kit_1.readLine)`. */
const COMPILED_NAME = /^(?:\(0 ?, )?(?:\w+_\d+|exports)\.([\w$]+)\)?(?= is not a (?:function|constructor)$)/;

export function failureOf(playable: Playable, thrown: unknown): Failure {
  if (!(thrown instanceof Error)) return { message: typeof thrown === "string" ? thrown : inspect(thrown) };
  const message = String(thrown.message).replace(COMPILED_NAME, "$1");
  return { name: thrown.name, message, place: placesIn(playable, String(thrown.stack))[0] };
}

/** The frames that are the student's, innermost first. Those of the kit, React and Node mean nothing to them. */
export function placesIn(playable: Playable, stack: string): Place[] {
  return stack.split("\n").flatMap((frame) => {
    const position = /:(\d+)(?::(\d+))?\)?$/.exec(frame);
    const script = frame.slice(0, position?.index);
    const module = playable.program.modules.find((candidate) => script.endsWith(scriptName(playable, candidate)));
    if (!position || !module) return [];
    const line = originalLine(module, Number(position[1]), Number(position[2] ?? 1));
    return line === null ? [] : [{ file: module.path, line }];
  });
}

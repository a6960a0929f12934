import { inspect } from "node:util";
import { LEAST_UPPER_BOUND, originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { Failure } from "../failure.js";
import type { Place, Playable } from "../playable.js";
import { scriptName } from "./start-main.js";

export function failureOf(playable: Playable, thrown: unknown): Failure {
  if (!(thrown instanceof Error)) return { message: typeof thrown === "string" ? thrown : inspect(thrown) };
  return { name: thrown.name, message: String(thrown.message), place: placeIn(playable, String(thrown.stack)) };
}

/** The innermost frame that is the student's. Those of the kit, React and Node mean nothing to them. */
function placeIn(playable: Playable, stack: string): Place | undefined {
  for (const frame of stack.split("\n")) {
    const position = /:(\d+)(?::(\d+))?\)?$/.exec(frame);
    const script = frame.slice(0, position?.index);
    const module = playable.program.modules.find((candidate) => script.endsWith(scriptName(playable, candidate)));
    if (!position || !module) continue;
    const map = new TraceMap(module.map);
    const generated = { line: Number(position[1]), column: Number(position[2] ?? 1) - 1 };
    const line =
      originalPositionFor(map, generated).line ??
      originalPositionFor(map, { ...generated, bias: LEAST_UPPER_BOUND }).line;
    if (line !== null) return { path: module.path, line };
  }
  return undefined;
}

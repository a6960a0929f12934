import {
  decodedMappings,
  encodedMap,
  LEAST_UPPER_BOUND,
  originalPositionFor,
  presortedDecodedMap,
  TraceMap,
  traceSegment,
} from "@jridgewell/trace-mapping";
import type MagicString from "magic-string";

const traceMaps = new WeakMap<object, TraceMap>();

/** The line of the source behind a place in compiled code. Both numbers count from 1, as a stack frame's do. */
export function originalLine(compiled: { map: string }, line: number, column: number): number | null {
  const map = traceMaps.get(compiled) ?? new TraceMap(compiled.map);
  traceMaps.set(compiled, map);
  const position = { line: Math.max(1, line), column: Math.max(0, column - 1) };
  return (
    originalPositionFor(map, position).line ?? originalPositionFor(map, { ...position, bias: LEAST_UPPER_BOUND }).line
  );
}

/** Turns the map of edited text into that of the text as it was written. Edits keep each line, and move only columns. */
export function mapBeforeEdits(map: string, edits: MagicString): string {
  const ofEdits = presortedDecodedMap({ ...edits.generateDecodedMap({ hires: true }), version: 3, sourcesContent: [] });
  const ofCode = new TraceMap(map);
  const mappings = decodedMappings(ofCode).map((segments) =>
    segments.map(([inCode, , line = 0, column = 0]): [number, number, number, number] => {
      return [inCode, 0, line, traceSegment(ofEdits, line, column)?.[3] ?? 0];
    }),
  );
  return JSON.stringify(encodedMap(presortedDecodedMap({ ...JSON.parse(map), mappings })));
}

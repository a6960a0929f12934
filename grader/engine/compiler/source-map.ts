import { LEAST_UPPER_BOUND, originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";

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

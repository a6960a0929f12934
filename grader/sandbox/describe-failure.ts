// Says what happened to a program, and where, in a beginner's words.
import { originalPositionFor, TraceMap, LEAST_UPPER_BOUND } from "@jridgewell/trace-mapping";
import type { CompiledModule, CompiledProgram } from "../compiler/compile-program.js";
import type { Loop, Span } from "../compiler/outline.js";
import type { ProgramFailure } from "./program-failure.js";

export interface Place {
  file: string;
  line: number;
}

export interface FailureDescription {
  what: string;
  hint?: string;
  place?: Place;
  /** It would happen whatever was tried, as with a function that is not written yet. */
  standsAlone?: boolean;
}

interface Frame {
  module: CompiledModule;
  line: number;
  /** The loop that starts on that line. */
  loop?: Loop;
}

/** More frames than any program has without recursion. */
const DEEP = 200;
const LONGEST_MESSAGE = 300;
const traceMaps = new WeakMap<CompiledModule, TraceMap>();

export function describeFailure(failure: ProgramFailure, program: CompiledProgram): FailureDescription {
  const { guestStack = "", entered } = failure.details;
  const frames = framesOf(guestStack, program);
  const isDeep = guestStack.split("\n", DEEP).length === DEEP;
  const kind = failure.isRunaway && isDeep ? "stack" : failure.kind;
  const frame =
    (kind !== "stack" && failure.isRunaway ? endlessLoop(frames, program, entered) : undefined) ??
    (kind === "stack" ? commonest(frames) : frames[0]);
  const place = frame ? { file: frame.module.path, line: frame.line } : placeOfName(program, entered);
  const who = (frame && functionAt(frame)?.name) ?? (frame ? undefined : entered) ?? "your program";
  const loopHint = frame?.loop?.hasOrForAnd
    ? "A condition like a !== 1 || a !== 2 is always true, since a cannot be both. Join the two with && instead."
    : "Check that the loop's condition can become false, and that something inside the loop changes it.";

  switch (kind) {
    case "steps":
      return { what: `${who} never finished. It seems to be stuck in a loop.`, hint: loopHint, place };
    case "memory":
      return { what: `${who} ran out of memory. Something in it grows without end.`, hint: loopHint, place };
    case "output":
      return { what: `${who} never stopped printing. It seems to be stuck in a loop.`, hint: loopHint, place };
    case "stack":
      return {
        what: `${who} calls itself without end (endless recursion).`,
        hint: "A function that calls itself needs a case in which it returns without calling itself again.",
        place,
      };
    case "exit":
      return {
        what: `${who} ended the whole program with process.exit().`,
        hint: "Use return instead, so that the caller can go on.",
        place,
      };
    case "end-of-input":
      return { what: `${who} asked for input when there was no more to give.`, place };
    case "stalled":
      return { what: `${who} waits for a promise that is never resolved.`, place };
    case "threw":
      return { ...describeError(failure, who), place: placeOfSyntaxError(frame) ?? place };
  }
}

/** Where a required function, class or `Class.method` is declared. */
export function spanOfName(program: CompiledProgram, name: string | undefined): (Span & { file: string }) | undefined {
  const byImportance = program.modules.toSorted((a, b) => Number(b.role !== undefined) - Number(a.role !== undefined));
  for (const { path, outline } of byImportance) {
    const span = outline.functions.find((candidate) => candidate.name === name);
    if (span) return { ...span, file: path };
  }
  return undefined;
}

export function placeOfName(program: CompiledProgram, name: string | undefined): Place | undefined {
  const span = spanOfName(program, name);
  return span && { file: span.file, line: span.firstLine };
}

/** A stub throws from the first line of the function that it replaces. The mistake is further down. */
function placeOfSyntaxError(frame: Frame | undefined): Place | undefined {
  const broken = frame?.module.broken.find(({ name }) => name !== undefined && name === functionAt(frame)?.name);
  return frame && broken && { file: frame.module.path, line: broken.line };
}

function describeError({ details }: ProgramFailure, who: string): FailureDescription {
  const { errorName, errorMessage = "" } = details;
  const message = errorMessage.length > LONGEST_MESSAGE ? `${errorMessage.slice(0, LONGEST_MESSAGE)}…` : errorMessage;
  if (errorName === undefined) return { what: `${who} stopped by throwing ${message}.` };
  if (message.startsWith("TODO")) {
    return {
      what: `${who} is not written yet.`,
      hint: "Replace its TODO and its throw line with your own code.",
      standsAlone: true,
    };
  }
  if (errorName === "SyntaxError" && message.includes("syntax error")) return { what: message, standsAlone: true };
  const kind = errorName === "Error" ? "an error" : `a ${errorName}`;
  return { what: `${who} stopped with ${kind}: ${message}`, hint: hintForError(message) };
}

function hintForError(message: string): string | undefined {
  if (/is not defined/.test(message)) return "Check that name's spelling, and that it is declared or imported.";
  if (/is not initialized/.test(message)) return "That variable is used before the line that declares it has run.";
  if (/is read-only/.test(message)) return "A const cannot be given a new value. Declare it with let.";
  if (/of (undefined|null)/.test(message)) {
    return "What stands before the dot or the [ ] has no value. Look for an index past the end, or a missing return.";
  }
  if (/not a function/.test(message)) return "That line calls something that is not a function. Check its spelling.";
  return undefined;
}

/** The student's own frames, innermost first. */
function framesOf(stack: string, program: CompiledProgram): Frame[] {
  return stack.split("\n", DEEP).flatMap((text) => {
    const [, script, line, column] = /^(.*?)(?:\.compiled)?:(\d+):(\d+)\)?\s*(?:".*)?$/.exec(text) ?? [];
    const isOf = ({ path }: CompiledModule): boolean =>
      /[ (/]$/.test(script.slice(0, -path.length)) && script.endsWith(path);
    const module = script === undefined ? undefined : program.modules.find(isOf);
    const original = module && originalLine(module, Number(line), Number(column) - 1);
    return module && original ? [{ module, line: original }] : [];
  });
}

function originalLine(module: CompiledModule, line: number, column: number): number | null {
  const map = traceMaps.get(module) ?? new TraceMap(module.map);
  traceMaps.set(module, map);
  const position = { line: Math.max(1, line), column: Math.max(0, column) };
  return (
    originalPositionFor(map, position).line ?? originalPositionFor(map, { ...position, bias: LEAST_UPPER_BOUND }).line
  );
}

/**
 * The interrupt lands anywhere, often in a harmless helper. The culprit is most likely the outermost running function
 * that is inside a `while`, or else inside any loop.
 */
function endlessLoop(frames: Frame[], program: CompiledProgram, entered: string | undefined): Frame | undefined {
  const around = frames.toReversed().flatMap(({ module, line }) =>
    module.outline.loops
      .filter((loop) => holds(loop, line))
      .map((loop) => ({ module, loop }))
      .reverse(),
  );
  // QuickJS notes a frame's line only when it makes a call, so a loop with no call in it is found by its function.
  const home = frames[0] ? functionAt(frames[0]) : spanOfName(program, entered);
  const module = frames[0]?.module ?? program.modules.find(({ path }) => path === spanOfName(program, entered)?.file);
  const within =
    module && home
      ? module.outline.loops.filter(({ firstLine }) => holds(home, firstLine)).map((loop) => ({ module, loop }))
      : [];
  const candidates = [...around, ...within];
  const found = candidates.find(({ loop }) => loop.isOpenEnded) ?? candidates[0];
  return found && { module: found.module, line: found.loop.firstLine, loop: found.loop };
}

function commonest(frames: Frame[]): Frame | undefined {
  const count = ({ line }: Frame): number => frames.filter((frame) => frame.line === line).length;
  return frames.toSorted((a, b) => count(b) - count(a) || a.line - b.line)[0];
}

function functionAt({ module, line }: Frame): (Span & { name: string }) | undefined {
  return module.outline.functions.findLast((span) => holds(span, line));
}

function holds({ firstLine, lastLine }: Span, line: number): boolean {
  return firstLine <= line && line <= lastLine;
}

// Finds the place in the student's own files that a failure or a name is about.
import type { CompiledModule, CompiledProgram } from "../compiler/compile-program.js";
import type { Loop, Span } from "../compiler/outline.js";
import { originalLine } from "../compiler/source-map.js";
import type { FailureKind, ProgramFailure } from "./program-failure.js";

export interface Place {
  file: string;
  line: number;
}

interface Frame {
  module: CompiledModule;
  line: number;
  /** The loop that starts on that line. */
  loop?: Loop;
}

/** More frames than any program has without recursion. */
const DEEP = 200;

/** `kind` is "stack" for any runaway that was deep in recursion, whichever limit it met first. */
export function locate(
  failure: ProgramFailure,
  program: CompiledProgram,
): { kind: FailureKind; who: string; place?: Place; loop?: Loop } {
  const { guestStack = "", entered, overrun } = failure.details;
  const isDeep = guestStack.split("\n", DEEP).length === DEEP;
  const kind = failure.isRunaway && isDeep ? "stack" : failure.kind;

  const frames = framesOf(guestStack, program);
  const loopFrame = failure.isRunaway
    ? (loopAt(overrun?.loop, program) ?? endlessLoop(frames, program, entered))
    : undefined;
  const frame = kind === "stack" ? commonest(frames) : (loopFrame ?? frames[0]);
  if (frame === undefined) return { kind, who: entered ?? "your program", place: placeOfName(program, entered) };
  const place = placeOfSyntaxError(frame) ?? { file: frame.module.path, line: frame.line };
  return { kind, who: functionAt(frame)?.name ?? "your program", place, loop: frame.loop };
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
function placeOfSyntaxError(frame: Frame): Place | undefined {
  const broken = frame.module.broken.find(({ name }) => name !== undefined && name === functionAt(frame)?.name);
  return broken && { file: frame.module.path, line: broken.line };
}

/** The student's own frames, innermost first. */
function framesOf(stack: string, program: CompiledProgram): Frame[] {
  return stack.split("\n", DEEP).flatMap((text) => {
    const [, script, line, column] = /^(.*?)(?:\.compiled)?:(\d+):(\d+)\)?\s*(?:".*)?$/.exec(text) ?? [];
    const isOf = ({ path }: CompiledModule): boolean =>
      /[ (/]$/.test(script.slice(0, -path.length)) && script.endsWith(path);
    const module = script === undefined ? undefined : program.modules.find(isOf);
    const original = module && originalLine(module, Number(line), Number(column));
    return module && original ? [{ module, line: original }] : [];
  });
}

/** The loop at a `path:line`. */
function loopAt(place: string | undefined, { modules }: CompiledProgram): Frame | undefined {
  return modules
    .flatMap((module) => module.outline.loops.map((loop) => ({ module, line: loop.firstLine, loop })))
    .find(({ module, line }) => `${module.path}:${line}` === place);
}

/**
 * For when no probe has named the loop. The interrupt lands anywhere, often in a harmless helper. The culprit is most likely the outermost running function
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

// Says what happened to a program, in a beginner's words.
import type { CompiledProgram } from "../compiler/compile-program.js";
import { host } from "../platform/host.js";
import { locate, type Place } from "./places.js";
import type { ProgramFailure } from "./program-failure.js";

export interface FailureDescription {
  what: string;
  hint?: string;
  place?: Place;
  /** It would happen whatever was tried, as with a function that is not written yet. */
  standsAlone?: boolean;
  /** It was stopped by a limit without being seen to be stuck, so it may be right. */
  mayBeOnlySlow?: boolean;
}

const LONGEST_MESSAGE = 300;

export function describeFailure(failure: ProgramFailure, program: CompiledProgram): FailureDescription {
  const { kind, who, place, loop } = locate(failure, program);
  const loopHint = loop?.hasOrForAnd
    ? "A condition like a !== 1 || a !== 2 is always true, since a cannot be both. Join the two with && instead."
    : "Check that the loop's condition can become false, and that something inside the loop changes it.";

  const cause = failure.details.overrun?.cause;
  if ((kind === "steps" || kind === "output") && cause !== "stuck") {
    const what =
      cause === "slow"
        ? `${who} was still at work when it reached the limit on ${kind}. It is not stuck, but it ${kind === "steps" ? "takes too long" : "prints too much"} to be checked.`
        : `${who} never ${kind === "steps" ? "finished" : "stopped printing"}. It may be stuck in a loop, or only be very slow.`;
    const hint = cause === "slow" ? "Have it do less: fewer turns of a long loop, or a shorter pause." : loopHint;
    return { what, hint, place, mayBeOnlySlow: true };
  }

  switch (kind) {
    case "steps":
      return { what: `${who} never finished. It seems to be stuck in a loop.`, hint: loopHint, place };
    case "memory":
      return { what: `${who} ran out of memory. Something in it grows without end.`, hint: loopHint, place };
    case "output":
      return { what: `${who} never stopped printing. It seems to be stuck in a loop.`, hint: loopHint, place };
    case "stack":
      return { ...describeDeepCalls(who), place };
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
      return { ...describeError(failure, who), place };
  }
}

function describeDeepCalls(who: string): FailureDescription {
  const hint = "A function that calls itself needs a case in which it returns without calling itself again.";
  if (host().shallowStackBytes === undefined)
    return { what: `${who} calls itself without end (endless recursion).`, hint };
  return {
    what: `${who} went some hundreds of calls deep, which is all that a browser allows. Grading allows thousands, so this is a mistake only if it would never end.`,
    hint,
  };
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

// Says where a program is when it has been silent and busy for long, and when Ctrl-C stops it at work.
import { STALL_SECONDS, type StallEvent } from "../../../../starter/kit/terminal/stall-watch.js";
import type { Place } from "../../../engine/sandbox/places.js";
import { asTerminalText } from "../../../util/text/terminal-text.js";
import type { Playable } from "../../../engine/sandbox/playable.js";
import { quoteLine } from "../../../engine/sandbox/stop-text.js";
import { showPlace } from "../show-place.js";
import { placesIn } from "./node-failure.js";

/** How many of the latest looks at the stack are compared. */
const LOOKS_KEPT = 50;

/** A listener for `watchForStalls`. It never ends the program, which may be a right one with much to do. */
export function stallReporter(playable: Playable): (event: StallEvent) => void {
  let stacks: string[] = [];
  let printed = 0;
  let hasReported = false;

  const report = (before: string, after = ""): void => {
    const looks = stacks.map((stack) => placesIn(playable, stack)).filter(({ length }) => length > 0);
    const loop = commonLoop(playable, looks);
    const place = loop ?? looks.at(-1)?.[0];
    const where = place ? ` ${loop ? "in the loop at" : "at"} ${showPlace(playable, place)}` : "";
    console.error(asTerminalText(`\n${before}${where}.${place ? quoteLine(playable, place) : ""}${after}`));
  };

  return (event) => {
    if (event === "begun") [stacks, hasReported] = [[], false];
    stacks = [...stacks.slice(1 - LOOKS_KEPT), String(new Error().stack)];
    if (event === "ctrl-c") report("Ctrl-C stopped the program");
    if (event === "stalled" && !hasReported && printed === (process.stdout.bytesWritten ?? 0)) {
      hasReported = true;
      report(`After ${STALL_SECONDS} seconds, the program is still busy`, "\nIf it is stuck, Ctrl-C stops it.");
    }
    if (event === "begun" || event === "stalled") printed = process.stdout.bytesWritten ?? 0;
  };
}

/** The innermost loop that the program was in at every look. A short loop in a helper is missing from some of them. */
function commonLoop(playable: Playable, looks: Place[][]): Place | undefined {
  const [first = [], ...others] = looks.map((frames) => frames.flatMap((frame) => loopsAround(playable, frame)));
  return first.find(({ file, line }) =>
    others.every((loops) => loops.some((loop) => loop.file === file && loop.line === line)),
  );
}

/** Innermost first. Optimised code may give its function's first line for any loop in that function. */
function loopsAround({ program }: Playable, { file, line }: Place): Place[] {
  const { functions, loops } = program.modules.find(({ path }) => path === file)!.outline;
  const reach = functions.findLast(({ firstLine }) => firstLine === line)?.lastLine ?? line;
  return loops
    .filter(({ firstLine, lastLine }) => firstLine <= reach && line <= lastLine)
    .map(({ firstLine }) => ({ file, line: firstLine }))
    .reverse();
}

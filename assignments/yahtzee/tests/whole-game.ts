// Plays the whole program as it was handed in, with no stand-in, and judges only what a player sees.
import {
  CANVAS,
  covers,
  drawingsOf,
  explain,
  fail,
  likelyInputs,
  OTHER_KEYS,
  runPastQuestions,
} from "rollcall/testing";
import type { CanvasInput, Drawing } from "rollcall/testing";
import { loadProgram } from "./program.js";

const ROUNDS = 8;
/** A throw may be animated for a second. */
const TICKS_TO_SETTLE = 10;

export function expectPlayable(seed: number): void {
  const program = loadProgram(seed);
  const { canvas } = program;
  explain({ Tried: "the whole program, with clicks and keys", Expected: "new dice for each round" });
  const hint = "Play it yourself. Mend any other check that fails first: that may mend this one too.";
  const failWith = (Got: string, severity?: "central"): never => fail({ Got, hint, severity, at: "main" });
  runPastQuestions(program);
  if (canvas.state() === "not started") failWith("no game was started");

  const frames = [canvas.frame()];
  function play(input: CanvasInput): string {
    // A key or a button may quit.
    if (canvas.state() === "stopped") runPastQuestions(program);
    program.endingOf(() => {
      frames.push(typeof input === "string" ? canvas.press(input) : canvas.click(input.x, input.y));
      for (let tick = 0; canvas.handles("onTick") && tick < TICKS_TO_SETTLE; tick++) frames.push(canvas.tick());
    });
    return diceIn(frames.at(-1)!);
  }
  // Two throws may be alike by chance, so each input gets three.
  const throwsDice = (input: CanvasInput): boolean => new Set([play(input), play(input), play(input)]).size > 1;
  const input = [...likelyInputs(frames[0]), ...OTHER_KEYS].find(throwsDice) ?? failWith("the dice never changed");
  for (let round = 3; round < ROUNDS; round++) play(input);
  if (Math.max(...frames.map(diceInSight)) < 3) failWith("most of the dice cannot be seen", "central");
}

/** A program that draws no image may still show its dice in some other way. */
function diceIn(frame: Drawing[]): string {
  const images = drawingsOf("image", frame);
  return JSON.stringify(images.length > 0 ? images.map(({ name }) => name) : frame);
}

/** A die is in sight if its middle is on the canvas, and no later die covers it. */
function diceInSight(frame: Drawing[]): number {
  const images = drawingsOf("image", frame);
  return images.filter(({ x, y, width, height }, index) => {
    const middle = { x: x + Math.floor(width / 2), y: y + Math.floor(height / 2) };
    return width > 0 && covers(CANVAS, middle) && !images.slice(index + 1).some((later) => covers(later, middle));
  }).length;
}

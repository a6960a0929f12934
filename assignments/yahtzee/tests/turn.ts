// A new Turn and its faces, and how to load a program whose Turns show chosen ones.
import { codeHas, explain, FACES, fail, once, requireMethods, resultOf, show } from "rollcall/testing";
import { isDiceSound, useStandInDice } from "./dice.js";
import { ALL_DIFFERENT, areSameFaces, loadProgram, type YahtzeeProgram } from "./program.js";
import type { TurnBehaviour, TurnDraws } from "./turn.sandbox.js";

export function fiveDiceHint(): string {
  const fill = codeHas(/\.fill\(/) ? " fill puts the same one in every place." : "";
  return `Make five separate Dice, each with its own new Dice().${fill}`;
}

/** Five different faces come in one throw of eleven, so this many all miss them once in 10^10 times. */
const THROWS = 250;

function withWorkingDice(): YahtzeeProgram {
  const isSound = isDiceSound();
  const program = loadProgram();
  if (!isSound) useStandInDice(program, "fair");
  return program;
}

export function loadWithWorkingDice(): YahtzeeProgram {
  const program = withWorkingDice();
  explain({ Tried: "new Turn().getValues()" });
  requireMethods(program, "Turn", "getValues");
  return program;
}

/** A Turn whose five Dice are right, and whose getValues alone is wrong, still shows a right game. */
export const getValuesSeverity = once(() => {
  const hasRightDice = resultOf(() => withWorkingDice().turn.holdsFiveDifferentDice(THROWS));
  return hasRightDice ? "design" : undefined;
});

export function expectFiveFaces(throws: unknown[] = loadWithWorkingDice().turn.throwMany(10)): void {
  for (const values of throws) {
    const Expected = "an array of five numbers, each from 1 to 6";
    const failWith = (hint: string): never =>
      fail({ Expected, Got: show(values), hint, severity: getValuesSeverity(), at: "Turn.getValues" });
    if (!Array.isArray(values)) return failWith("getValues must return an array.");
    if (values.length === 0) failWith("Give Turn a constructor that makes five Dice and keeps them in a field.");
    if (values.length !== 5) failWith("Count the turns of your loops. One that starts at 0 goes on while i < 5.");
    if (values.some((it) => typeof it === "object")) failWith("Return each die's getValue(), not the Dice itself.");
    if (!values.every((it) => FACES.includes(it))) failWith("Call roll() on each Dice when the Turn is made.");
  }
}

export function expectEveryDieRolled(): void {
  const lines = loadWithWorkingDice().turn.throwManyAsText(THROWS).split("\n");
  const throws = lines.map((line) => line.split(","));
  if (throws[0].length < 2) expectFiveFaces();

  explain({ Tried: `${THROWS} new Turns`, Expected: "dice that each fall their own way" });
  const examples = lines.slice(0, 3).map((line) => line.replaceAll(",", " "));
  const failWith = (what: string, hint: string, severity?: "central"): never =>
    fail({ Got: `${what}: ${examples.join(",  ")} …`, hint, severity: getValuesSeverity() ?? severity, at: "Turn" });
  const rollHint = "A new Turn must call roll() on each of its five Dice. Check that the loop leaves none out.";
  const stuck = throws[0].find((face) => throws.every((faces) => faces.includes(face)));
  if (stuck !== undefined) failWith(`every throw held a ${stuck}`, rollHint);
  const most = Math.max(...throws.map((faces) => new Set(faces).size));
  if (most === 1) failWith("all the dice always matched", fiveDiceHint(), "central");
  if (most < Math.min(5, throws[0].length)) failWith("two of the dice always matched", fiveDiceHint());
}

/** The best way to choose a Turn's faces, because all of the student's own code runs: replay the draws for each. */
export const turnDraws = once((): TurnDraws | undefined => {
  if (!isDiceSound()) return undefined;
  return resultOf(() => {
    const { turn } = loadProgram();
    const found = turn.learnTurnDraws();
    const lengths = new Set(found.drawsForFace.slice(1).map((draws) => draws.length));
    if (found.places.length !== 5 || lengths.size !== 1) return undefined;
    turn.chooseByDraws(found);
    const comesUp = (faces: number[]): boolean => areSameFaces(turn.ask("getValues", faces), faces);
    return comesUp(ALL_DIFFERENT) && comesUp([4, 4, 6, 4, 4]) ? found : undefined;
  });
});

export const turnBehaviour = once((): TurnBehaviour => {
  if (turnDraws()) return { isSound: true, size: 5, order: 0, isBeyondMending: false };
  const tried = resultOf(() => {
    const program = loadProgram();
    useStandInDice(program, "loaded");
    return program.turn.tryLoadedDice(ALL_DIFFERENT);
  });
  const { values, size, isOpen } = tried ?? { values: [], size: 0, isOpen: true };
  const goes = (step: number): boolean =>
    new Set(values).size > 2 && values.every((value, at) => at === 0 || step * (value - values[at - 1]) >= 0);
  return {
    isSound: size === 5 && areSameFaces(values, ALL_DIFFERENT),
    size,
    order: [1, -1].find(goes) ?? 0,
    isBeyondMending: !isOpen && size > 0 && size !== 5,
  };
});

/** A Turn with the wrong number of Dice is given five, unless it is to be left `asItIs`. */
export function loadWithChosenThrows({ asItIs = false } = {}): YahtzeeProgram {
  const [draws, behaviour] = [turnDraws(), turnBehaviour()];
  const program = loadProgram();
  if (draws) program.turn.chooseByDraws(draws);
  else {
    useStandInDice(program, "loaded");
    program.turn.chooseByLoadedDice(behaviour, !asItIs);
  }
  return program;
}

// Loads the student's program, and holds the facts of the spec.
import { load, type Program, type SandboxModule } from "rollcall/testing";
import type * as Starter from "../starter/yahtzee.js";
import type * as DiceModule from "./dice.sandbox.js";
import type * as GameModule from "./game.sandbox.js";
import type * as TurnModule from "./turn.sandbox.js";

export type Code = typeof Starter;
export type { Dice, Turn, Yahtzee } from "../starter/yahtzee.js";
export type Question = "isYahtzee" | "determineCombination";

/** The program, with the sandbox module that drives each of its three classes. */
export interface YahtzeeProgram extends Program<Code> {
  dice: SandboxModule<typeof DiceModule>;
  turn: SandboxModule<typeof TurnModule>;
  game: SandboxModule<typeof GameModule>;
}

export interface Throw {
  name: string;
  faces: number[];
}

/** The table in the spec, from the highest combination down. */
export const EXAMPLES: Throw[] = [
  { name: "Yahtzee", faces: [4, 4, 4, 4, 4] },
  { name: "Large straight", faces: [3, 2, 6, 4, 5] },
  { name: "Small straight", faces: [1, 2, 2, 3, 4] },
  { name: "Full house", faces: [2, 5, 2, 5, 5] },
  { name: "Four of a kind", faces: [6, 6, 1, 6, 6] },
  { name: "Three of a kind", faces: [3, 1, 3, 5, 3] },
  { name: "Chance", faces: [1, 1, 4, 4, 6] },
];
export const [YAHTZEE, ...OTHER_EXAMPLES] = EXAMPLES;
export const CHANCE = EXAMPLES[6];
export const ALL_DIFFERENT = [5, 3, 6, 1, 2];

export function loadProgram(seed?: string | number): YahtzeeProgram {
  const program = load<Code>({ seed });
  return Object.assign(program, {
    dice: program.use<typeof DiceModule>("./dice.sandbox.js"),
    turn: program.use<typeof TurnModule>("./turn.sandbox.js"),
    game: program.use<typeof GameModule>("./game.sandbox.js"),
  });
}

/** Letter case, spacing and a closing mark make no difference. */
export function isName(answer: unknown, name: string): boolean {
  if (typeof answer !== "string") return false;
  const words = answer.trim().replace(/\s+/g, " ");
  return words.replace(/[.!]+$/, "").toLowerCase() === name.toLowerCase();
}

export function areSameFaces(first: unknown, second: number[]): boolean {
  return Array.isArray(first) && first.toSorted().join() === second.toSorted().join();
}

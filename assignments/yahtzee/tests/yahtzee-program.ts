import { fail, load, type Program } from "rollcall/testing";
import type * as Starter from "../starter/yahtzee.js";

export type Code = typeof Starter;
export type Game = Program<Code>;
export type Dice = Starter.Dice;
export type Turn = Starter.Turn;
export type Yahtzee = Starter.Yahtzee;

export const FACES = [1, 2, 3, 4, 5, 6];

export interface Example {
  name: string;
  faces: number[];
}

/** The table in the spec, from the highest combination down. */
export const EXAMPLES: Example[] = [
  { name: "Yahtzee", faces: [4, 4, 4, 4, 4] },
  { name: "Large straight", faces: [3, 2, 6, 4, 5] },
  { name: "Small straight", faces: [1, 2, 2, 3, 4] },
  { name: "Full house", faces: [2, 5, 2, 5, 5] },
  { name: "Four of a kind", faces: [6, 6, 1, 6, 6] },
  { name: "Three of a kind", faces: [3, 1, 3, 5, 3] },
  { name: "Chance", faces: [1, 1, 4, 4, 6] },
];
export const YAHTZEE = EXAMPLES[0];
export const CHANCE = EXAMPLES[6];

export function loadGame(seed?: string | number): Game {
  return load<Code>({ seed });
}

/** Inside the sandbox, a missing method would only be "not a function". This names it. */
export function requireMethods(game: Game, className: keyof Code, ...methods: string[]): void {
  const missing = methods.find((method) => game.code[className] && !game.has(`${className}.${method}`));
  if (missing === undefined) return;
  const hint = "Add it, with the name and the parameters that the spec gives, capitals and all.";
  fail({ Got: `${className} has no method ${missing}`, hint, at: className });
}

export function isName(answer: unknown, name: string): boolean {
  return (
    typeof answer === "string" &&
    answer
      .trim()
      .replace(/\s+/g, " ")
      .replace(/[.!]+$/, "")
      .toLowerCase() === name.toLowerCase()
  );
}

export function areSameFaces(first: unknown, second: number[]): boolean {
  return Array.isArray(first) && first.toSorted().join() === second.toSorted().join();
}

/** What the suite keeps inside the sandbox, as the global `rig`, for its code there to share. */
export interface Rig {
  /** The Turns that are made next will show these faces. */
  loadDice(faces: number[], turns: number): void;
  /** A new Turn that shows these faces. */
  turnWith(faces: number[]): Turn;
  /** Gives a stand-in die a face. */
  setFace(die: Dice, face: number): void;
  /** The Dice in a Turn's fields. Each has a stand-in's face afterwards. */
  diceIn(turn: object): Dice[];
  /** How many stand-in dice have been used since the last loadDice. */
  diceUsed(): number;
  /** From now on every Turn says that it holds this, whatever its dice show. */
  pretend(example: Example): void;
  /** The Turns that were drawn, or the Dice where no Turn was asked. */
  drawn: object[];
  die?: Dice;
}

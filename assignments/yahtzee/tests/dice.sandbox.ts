// Rolls and draws the student's Dice, and has working ones to put in their place.
import { inSandbox, type Drawing } from "rollcall/testing";
import type { Code, Dice } from "./program.js";

export type Place = [x: number, y: number, width: number];

export interface Picture {
  /** What the die says it shows. A Dice whose roll and getValue disagree may draw either. */
  faces: number[];
  drawings: Drawing[];
}

/** Where a Dice keeps its face. A Turn may read it there directly, so a stand-in keeps it there too. */
export interface DiceLayout {
  fields: string[];
  getters: string[];
  rollsWhenMade: boolean;
}

const { code, tools } = inSandbox<Code>();
tools.allowShortcuts();

const FACES = [1, 2, 3, 4, 5, 6];
const fairFace = (): number => 1 + Math.floor(Math.random() * 6);

let talliedDie: Dice | undefined;

export function tallyRolls(times: number): [number, number][] {
  // A forgotten trace would be printed thousands of times.
  console.log = () => {};
  const die = (talliedDie ??= new code.Dice());
  return tools.tally(times, () => die.roll());
}

export function roll(times: number): { faces: number[]; drawsTaken: number } {
  const die = new code.Dice();
  const { result, draws } = tools.record(() => tools.repeat(times, () => die.roll()));
  return { faces: result, drawsTaken: draws.length };
}

export function rollAndLookTwice(times: number): number[][] {
  const die = new code.Dice();
  return tools.repeat(times, () => [die.roll(), die.getValue(), die.getValue()]);
}

export function lookAroundAnotherRoll(times: number): { before: number; again: number; after: number }[] {
  return tools.repeat(times, () => {
    const die = new code.Dice();
    die.roll();
    const [before, again] = [die.getValue(), die.getValue()];
    new code.Dice().roll();
    return { before, again, after: die.getValue() };
  });
}

export function drawRolledFaces(place: Place): Picture[] {
  const die = new code.Dice();
  const pictures = new Map<number, Picture>();
  for (let rolls = 0; rolls < 150 && pictures.size < 6; rolls++) {
    const face = die.roll() ?? die.getValue();
    if (!FACES.includes(face) || pictures.has(face)) continue;
    const kept = die.getValue();
    tools.canvas.take();
    die.draw(...place);
    pictures.set(face, { faces: [face, kept], drawings: tools.canvas.take() });
  }
  return [...pictures.values()].sort((a, b) => a.faces[0] - b.faces[0]);
}

export function drawStandInFaces(place: Place): Picture[] {
  return FACES.map((face) => {
    dieShowing(face).draw(...place);
    return { faces: [face], drawings: tools.canvas.take() };
  });
}

/** The face is in what rolling changes, and in what is named like a face. With no rolls, only the names tell. */
export function findLayout(rolls: number): DiceLayout {
  if (rolls === 0) tools.swap("Dice.roll", fairFace);
  const { result: die, draws } = tools.record(() => new code.Dice());
  const properties = Object.entries(Object.getOwnPropertyDescriptors(code.Dice.prototype));
  const getters = properties.flatMap(([key, property]) => ("get" in property ? [key] : []));
  const keys = [...Object.keys(die), ...getters];
  const before = keys.map((key) => Reflect.get(die, key));
  const holdsFace = keys.map((key) => /^_?(current)?(value|face)(value)?$/i.test(key));
  tools.repeat(rolls, () => {
    die.roll();
    keys.forEach((key, index) => (holdsFace[index] ||= Reflect.get(die, key) !== before[index]));
  });
  const found = keys.filter((key, index) => holdsFace[index] && typeof (Reflect.get(die, key) ?? 0) === "number");
  return {
    fields: found.filter((key) => !getters.includes(key)),
    getters: found.filter((key) => getters.includes(key)),
    rollsWhenMade: draws.length > 0,
  };
}

const standInFaces = new WeakMap<Dice, number>();
let layout: DiceLayout;
let isLoaded = false;
/** The faces that loaded dice take, and how many dice have taken one. */
export const loaded = { faces: [1], used: 0 };

/** Fair dice are right dice. Loaded ones each take the next loaded face when first used, and keep it if rolled again. */
export function useStandIns(kind: "fair" | "loaded", found: DiceLayout): void {
  [layout, isLoaded] = [found, kind === "loaded"];
  const { prototype } = code.Dice;
  tools.swapAll({ "Dice.roll": standInRoll, "Dice.getValue": standInGetValue });
  for (const name of layout.getters) Object.defineProperty(prototype, name, { get: standInGetValue });
  tools.intercept("Turn.getValues", (args, self, original) => {
    giveFacesTo(self as object);
    return original.apply(self, args);
  });
}

function standInRoll(this: Dice): number {
  return setFace(this, (isLoaded && standInFaces.get(this)) || nextFace());
}

function standInGetValue(this: Dice): number {
  return standInFaces.get(this) ?? setFace(this, isLoaded || layout.rollsWhenMade ? nextFace() : 1);
}

function nextFace(): number {
  return isLoaded ? loaded.faces[loaded.used++ % loaded.faces.length] : fairFace();
}

/** A Dice that rolls in its constructor, and is then read directly, would otherwise never meet a stand-in. */
export function giveFacesTo(turn: object): number[] {
  return diceIn(turn).map((die) => standInGetValue.call(die));
}

export function diceIn(turn: object): Dice[] {
  const held: unknown[] = [].concat(...Object.values(turn));
  return held.filter((thing) => thing instanceof code.Dice);
}

export function dieShowing(face: number): Dice {
  const die = new code.Dice();
  setFace(die, face);
  return die;
}

function setFace(die: Dice, face: number): number {
  standInFaces.set(die, face);
  for (let index = 0; index < layout.fields.length; index++) Reflect.set(die, layout.fields[index], face);
  return face;
}

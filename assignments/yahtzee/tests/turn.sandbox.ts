// Makes Turns, and gets one to show any five faces, though nothing in its signature allows for that.
import { inSandbox } from "rollcall/testing";
import { diceIn, dieShowing, giveFacesTo, loaded } from "./dice.sandbox.js";
import type { Code, Dice, Question, Turn } from "./program.js";

/** The draws that a new Turn takes. To make a die show a face, write that face's draws at the die's place. */
export interface TurnDraws {
  draws: number[];
  places: number[];
  drawsForFace: number[][];
}

/** What the student's Turn does with dice that work. */
export interface TurnBehaviour {
  isSound: boolean;
  /** How many different Dice it uses. */
  size: number;
  /** 1 if it puts its faces in rising order, -1 if in falling order, and otherwise 0. */
  order: number;
  /** It has the wrong number of Dice, in private fields, where they cannot be put right. */
  isBeyondMending: boolean;
}

interface DrawnDie {
  face: number;
  x: number;
  y: number;
  width: number;
}

export interface DrawnTurn {
  dice: DrawnDie[];
  /** Those that no Dice drew. */
  otherImages: DrawnDie[];
}

const { code, tools } = inSandbox<Code>();

export function throwMany(times: number): number[][] {
  return tools.repeat(times, () => new code.Turn().getValues());
}

/** One line for each throw. Text leaves the sandbox much faster than lists do. */
export function throwManyAsText(times: number): string {
  return tools.repeat(times, () => String(new code.Turn().getValues())).join("\n");
}

/** Whether the Dice in the fields of some new Turn show five different faces, and none of them always shows the same. */
export function holdsFiveDifferentDice(tries: number): boolean {
  const throws = tools.repeat(tries, () => diceIn(new code.Turn()).map((die) => die.getValue()));
  const different = throws.find((faces) => faces.length === 5 && new Set(faces).size === 5);
  return different !== undefined && different.every((face, at) => throws.some((faces) => faces[at] !== face));
}

export function learnTurnDraws(): TurnDraws {
  const drawsForFace: number[][] = [];
  const die = new code.Dice();
  // With a retry loop, the shortest recording is one without a retry.
  tools.repeat(300, () => {
    const { result, draws } = tools.record(() => die.roll());
    if (!(drawsForFace[result]?.length <= draws.length)) drawsForFace[result] = draws;
  });
  const [, one, two] = drawsForFace;
  tools.queueDraws(new Array<number[]>(40).fill(one).flat());
  const { draws } = tools.record(() => new code.Turn());

  // Spare rolls are common. A place counts only if a 2 that is written there comes up.
  const places: number[] = [];
  for (let place = 0; place < Math.min(draws.length, 40 * one.length); place += one.length) {
    tools.queueDraws([...draws.slice(0, place), ...two, ...draws.slice(place + two.length)]);
    if (new code.Turn().getValues().includes(2)) places.push(place);
  }
  return { draws, places, drawsForFace };
}

/** What a Turn makes of loaded dice, and whether they are in fields that can be seen. */
export function tryLoadedDice(faces: number[]): { values: number[]; size: number; isOpen: boolean } {
  Object.assign(loaded, { faces, used: 0 });
  const turn = new code.Turn();
  const isOpen = giveFacesTo(turn).length > 0;
  try {
    return { values: Array.from(turn.getValues()), size: loaded.used, isOpen };
  } catch {
    return { values: [], size: loaded.used, isOpen };
  }
}

let replay: TurnDraws | undefined;
let standIn: TurnBehaviour & { mayRefill: boolean };
/** The faces last asked for. */
let chosen: number[] = [];
const written = [0, 0, 0, 0, 0];

export function chooseByDraws(draws: TurnDraws): void {
  replay = draws;
}

/** A wrong Turn has its getValues swapped and, with `mayRefill`, is given the five dice that it should have. */
export function chooseByLoadedDice(behaviour: TurnBehaviour, mayRefill: boolean): void {
  standIn = { ...behaviour, mayRefill };
  if (!behaviour.isSound) tools.swapAll({ "Turn.getValues": () => [...chosen], "Turn.constructor": () => {} });
}

/** The Turns that are made next will show these faces. */
export function chooseFaces(faces: number[], turns: number): void {
  if (replay) return tools.queueDraws(new Array<number[]>(turns).fill(drawsFor(faces, replay)).flat());
  chosen = standIn.order === 0 ? [...faces] : faces.toSorted((a, b) => standIn.order * (a - b));
  Object.assign(loaded, { faces, used: 0 });
}

export function turnWith(faces: number[]): Turn {
  if (replay) {
    tools.queueDraws(drawsFor((chosen = faces), replay));
    return new code.Turn();
  }
  chooseFaces(faces, 1);
  const turn = newTurn();
  if (standIn.mayRefill && standIn.size !== 5) refill(turn as unknown as Record<string, unknown>);
  else giveFacesTo(turn);
  return turn;
}

function drawsFor(faces: number[], { draws, places, drawsForFace }: TurnDraws): number[] {
  for (let die = 0; die < 5; die++) {
    if (written[die] === faces[die]) continue;
    const own = drawsForFace[(written[die] = faces[die])];
    for (let index = 0; index < own.length; index++) draws[places[die] + index] = own[index];
  }
  return draws;
}

function newTurn(): Turn {
  try {
    return new code.Turn();
  } catch (error) {
    if (standIn.isSound) throw error;
    return Object.assign(Object.create(code.Turn.prototype), { dice: [] });
  }
}

function refill(fields: Record<string, unknown>): void {
  let single = 0;
  for (const key of Object.keys(fields)) {
    const held = fields[key] ?? [];
    if (held instanceof code.Dice) fields[key] = dieShowing(chosen[single++ % chosen.length]);
    if (!Array.isArray(held)) continue;
    const isDice = held.length === 0 ? /di[ce]/i.test(key) && !/valu/i.test(key) : held[0] instanceof code.Dice;
    if (isDice) fields[key] = chosen.map(dieShowing);
    else if (/valu|face|roll|di[ce]|result|num/i.test(key)) fields[key] = [...chosen];
  }
}

export function ask(method: Question | "getValues", faces: number[]): unknown {
  return turnWith(faces)[method]();
}

export function useWorkingIsYahtzee(): void {
  tools.swap("Turn.isYahtzee", () => chosen.every((face) => face === chosen[0]));
}

/** What determineCombination says: undefined if it is still to be written, and null if it crashes. */
export function nameOrNothing(faces: number[]): string | undefined | null {
  try {
    return turnWith(faces).determineCombination() || undefined;
  } catch (error) {
    return /\bto ?do\b|not (yet )?(implemented|written|done)/i.test(String(error)) ? undefined : null;
  }
}

/** Where Turn.draw puts each die: by the image that comes of it or, if Dice.draw is wrong, by what it was told. */
export function draw(faces: number[], withOwnDraw: boolean): DrawnTurn {
  const images = (): DrawnDie[] =>
    tools.canvas.take().flatMap((it) => (it.kind === "image" ? [{ ...it, face: Number(it.name.slice(5)) }] : []));
  const dice: DrawnDie[] = [];
  const otherImages: DrawnDie[] = [];
  tools.intercept("Dice.draw", (args, self, original) => {
    const [x, y, width] = (args as number[]).map(Math.round);
    const face = (self as Dice).getValue();
    otherImages.push(...images());
    const result = withOwnDraw ? original.apply(self, args) : undefined;
    dice.push({ ...(images().at(-1) ?? { x, y, width }), face });
    return result;
  });
  // A Turn may draw the caption too, but what it says is not the point here.
  tools.swapAll({ "Turn.isYahtzee": () => false, "Turn.determineCombination": () => "Chance" });
  turnWith(faces).draw();
  return { dice, otherImages: [...otherImages, ...images()] };
}

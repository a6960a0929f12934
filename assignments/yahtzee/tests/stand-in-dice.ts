// Working dice in place of the student's, so that a wrong Dice costs nothing more.
import { once, outcomeOf, type Tools } from "rollcall/testing";
import { loadGame, type Code, type Dice, type Game, type Rig } from "./yahtzee-program.js";

interface Habits {
  /** The fields that hold the face. A Turn may read them directly, so a stand-in fills them too. */
  faceFields: string[];
  rollsWhenMade: boolean;
}

/** The fields that rolling changes, and those that are named like a face. A roll that is stuck leaves only the names. */
const habits = once((): Habits => {
  for (const rolls of [20, 0]) {
    const found = outcomeOf(() => loadGame().inside(watchDie, rolls));
    if (found.passed) return found.value;
  }
  return { faceFields: [], rollsWhenMade: false };
});

function watchDie(code: Code, tools: Tools, rolls: number): Habits {
  if (rolls === 0) tools.swap("Dice.roll", () => 1 + Math.floor(Math.random() * 6));
  const { result: die, draws } = tools.record(() => new code.Dice());
  const fields = die as unknown as Record<string, unknown>;
  const before = { ...fields };
  const changed = new Set<string>();
  tools.repeat(rolls, () => {
    die.roll();
    for (const key of Object.keys(fields)) if (fields[key] !== before[key]) changed.add(key);
  });
  const holdsFace = (key: string): boolean => changed.has(key) || /^_?(current)?(value|face)(value)?$/i.test(key);
  const faceFields = Object.keys(fields).filter((key) => holdsFace(key) && typeof (fields[key] ?? 0) === "number");
  return { faceFields, rollsWhenMade: draws.length > 0 };
}

/**
 * Fair dice are right dice. Loaded ones take the faces of `rig.loadDice`, one each in the order that they are first
 * used, and keep them however often they are rolled.
 */
export function useStandInDice(game: Game, kind: "fair" | "loaded"): void {
  game.inside(
    (code, tools, isLoaded, { faceFields, rollsWhenMade }) => {
      const faces = new WeakMap<Dice, number>();
      let loaded = [1];
      let used = 0;

      const nextFace = (): number => (isLoaded ? loaded[used++ % loaded.length] : 1 + Math.floor(Math.random() * 6));
      function setFace(die: Dice, face: number): number {
        faces.set(die, face);
        for (const field of faceFields) Reflect.set(die, field, face);
        return face;
      }
      function roll(this: Dice): number {
        return setFace(this, (isLoaded && faces.get(this)) || nextFace());
      }
      function getValue(this: Dice): number {
        return faces.get(this) ?? setFace(this, isLoaded || rollsWhenMade ? nextFace() : 1);
      }

      for (const [name, standIn] of Object.entries({ roll, getValue })) {
        tools.swap(`Dice.${name}`, standIn);
        // A method that was never written has no hook to swap.
        if (!(name in code.Dice.prototype)) Reflect.set(code.Dice.prototype, name, standIn);
      }
      const rig: Partial<Rig> = {
        setFace,
        diceUsed: () => used,
        loadDice(wanted) {
          loaded = wanted;
          used = 0;
        },
      };
      Object.assign(globalThis, { rig });
    },
    kind === "loaded",
    habits(),
  );
}

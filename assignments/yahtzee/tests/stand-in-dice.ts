// Working dice in place of the student's, so that a wrong Dice costs nothing more.
import { once, outcomeOf, type Tools } from "rollcall/testing";
import { loadGame, type Code, type Dice, type Game, type Rig } from "./yahtzee-program.js";

interface Habits {
  /** The fields that hold the face. A Turn may read them directly, so a stand-in fills them too. */
  faceFields: string[];
  /** The same for getters, which is how a private field is read. */
  faceGetters: string[];
  rollsWhenMade: boolean;
}

/** The fields that rolling changes, and those that are named like a face. A roll that is stuck leaves only the names. */
const habits = once((): Habits => {
  for (const rolls of [20, 0]) {
    const found = outcomeOf(() => loadGame().inside(watchDie, rolls));
    if (found.passed) return found.value;
  }
  return { faceFields: [], faceGetters: [], rollsWhenMade: false };
});

function watchDie(code: Code, tools: Tools, rolls: number): Habits {
  if (rolls === 0) tools.swap("Dice.roll", () => 1 + Math.floor(Math.random() * 6));
  const { result: die, draws } = tools.record(() => new code.Dice());
  const fields = die as unknown as Record<string, unknown>;
  const getters = Object.entries(Object.getOwnPropertyDescriptors(code.Dice.prototype)).flatMap(([key, property]) =>
    "get" in property ? [key] : [],
  );
  const keys = [...Object.keys(fields), ...getters];
  const before = Object.fromEntries(keys.map((key) => [key, fields[key]]));
  const changed = new Set<string>();
  tools.repeat(rolls, () => {
    die.roll();
    for (const key of keys) if (fields[key] !== before[key]) changed.add(key);
  });
  const holdsFace = (key: string): boolean => changed.has(key) || /^_?(current)?(value|face)(value)?$/i.test(key);
  const found = keys.filter((key) => holdsFace(key) && typeof (fields[key] ?? 0) === "number");
  return {
    faceFields: found.filter((key) => !getters.includes(key)),
    faceGetters: found.filter((key) => getters.includes(key)),
    rollsWhenMade: draws.length > 0,
  };
}

/**
 * Fair dice are right dice. Loaded ones take the faces of `rig.loadDice`, one each in the order that they are first
 * used, and keep them however often they are rolled.
 */
export function useStandInDice(game: Game, kind: "fair" | "loaded"): void {
  game.inside(
    (code, tools, isLoaded, { faceFields, faceGetters, rollsWhenMade }) => {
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
      for (const name of faceGetters) Object.defineProperty(code.Dice.prototype, name, { get: getValue });

      function diceIn(turn: object): Dice[] {
        const held = Object.values(turn).flatMap((field) => (Array.isArray(field) ? field : [field]));
        const dice = held.filter((thing) => thing instanceof code.Dice);
        // A Dice that rolls in its constructor, and is then read directly, would never meet a stand-in.
        for (const die of dice) getValue.call(die);
        return dice;
      }
      tools.intercept("Turn.getValues", (args, self, original) => {
        diceIn(self as object);
        return original.apply(self, args);
      });

      const rig: Partial<Rig> = {
        setFace,
        diceIn,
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

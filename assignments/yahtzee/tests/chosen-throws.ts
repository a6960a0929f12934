// Gets a Turn to show any five faces, though nothing in its signature allows for that.
import { once, outcomeOf, resultOf } from "rollcall/testing";
import { isDiceSound } from "./dice-checks.js";
import { useStandInDice } from "./stand-in-dice.js";
import { areSameFaces, loadGame, type Dice, type Game, type Rig } from "./yahtzee-program.js";

declare const rig: Rig;

/** Five different faces, in no order. */
export const PROBE = [5, 3, 6, 1, 2];

/** The draws that a new Turn takes. To make a die show a face, write that face's draws at the die's place. */
interface Tape {
  draws: number[];
  places: number[];
  drawsForFace: number[][];
}

/** The first choice, because all of the student's own code runs: replay the draws that gave each face. */
const tape = once((): Tape | undefined => {
  if (!isDiceSound()) return undefined;
  return resultOf(() => {
    const game = loadGame();
    const found = game.inside((code, tools): Tape => {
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
    });
    const lengths = new Set(found.drawsForFace.slice(1).map((draws) => draws.length));
    if (found.places.length !== 5 || lengths.size !== 1) return undefined;
    useTape(game, found);
    return [PROBE, [4, 4, 6, 4, 4]].every((faces) => areSameFaces(valuesOf(game, faces), faces)) ? found : undefined;
  });
});

function useTape(game: Game, found: Tape): void {
  game.inside((code, tools, { draws, places, drawsForFace }) => {
    const { Turn } = code;
    const { queueDraws } = tools;
    const length = drawsForFace[1].length;
    const written = [0, 0, 0, 0, 0];
    function write(faces: number[]): number[] {
      for (let die = 0; die < 5; die++) {
        if (written[die] === faces[die]) continue;
        const own = drawsForFace[(written[die] = faces[die])];
        for (let index = 0; index < length; index++) draws[places[die] + index] = own[index];
      }
      return draws;
    }
    const rig: Partial<Rig> = {
      loadDice: (faces, turns) => queueDraws(new Array<number[]>(turns).fill(write(faces)).flat()),
      turnWith(faces) {
        queueDraws(write(faces));
        return new Turn();
      },
    };
    Object.assign(globalThis, { rig });
  }, found);
}

export function usesOwnDice(): boolean {
  return tape() !== undefined;
}

/** Takes the grader's hooks off the methods that a long loop calls most, unless stand-ins depend on them. */
export function unhookDice(game: Game): void {
  if (!usesOwnDice()) return;
  game.inside((code, tools) => {
    const { prototype } = code.Dice;
    for (const method of ["roll", "getValue"] as const) {
      tools.intercept(`Dice.${method}`, (args, self, original) => {
        tools.swap(`Dice.${method}`);
        if (method in prototype) Reflect.set(prototype, method, original);
        return original.apply(self, args);
      });
    }
  });
}

function valuesOf(game: Game, faces: number[]): unknown {
  return game.inside((_code, _tools, wanted) => rig.turnWith(wanted).getValues(), faces);
}

/** What the student's Turn does with dice that work. */
interface TurnHabits {
  isSound: boolean;
  /** How many different Dice it uses. */
  size: number;
  /** 1 if it puts its faces in rising order, -1 if in falling order, and otherwise 0. */
  order: number;
  /** It has the wrong number of Dice, in private fields, where they cannot be put right. */
  isBeyondMending: boolean;
}

export const turnHabits = once((): TurnHabits => {
  if (tape()) return { isSound: true, size: 5, order: 0, isBeyondMending: false };
  const outcome = outcomeOf(() => {
    const game = loadGame();
    useStandInDice(game, "loaded");
    return game.inside((code, _tools, faces) => {
      rig.loadDice(faces, 1);
      const turn = new code.Turn();
      const isOpen = rig.diceIn(turn).length > 0;
      try {
        return { values: Array.from(turn.getValues()), size: rig.diceUsed(), isOpen };
      } catch {
        return { values: [], size: rig.diceUsed(), isOpen };
      }
    }, PROBE);
  });
  const { values, size, isOpen } = outcome.passed ? outcome.value : { values: [], size: 0, isOpen: true };
  const goes = (step: number): boolean =>
    new Set(values).size > 2 && values.every((value, at) => at === 0 || step * (value - values[at - 1]) >= 0);
  return {
    isSound: size === 5 && areSameFaces(values, PROBE),
    size,
    order: [1, -1].find(goes) ?? 0,
    isBeyondMending: !isOpen && size > 0 && size !== 5,
  };
});

/**
 * A program with `rig.loadDice` and `rig.turnWith`. Wrong Dice have stand-ins. A wrong Turn has its getValues swapped
 * and, unless it is to be left `asItIs`, is given the five dice that it should have.
 */
export function loadRigged({ asItIs = false } = {}): Game {
  const [found, habits] = [tape(), turnHabits()];
  const game = loadGame();
  if (found) useTape(game, found);
  else useStandInTurns(game, habits, asItIs);
  return game;
}

function useStandInTurns(game: Game, habits: TurnHabits, asItIs: boolean): void {
  useStandInDice(game, "loaded");
  game.inside(
    (code, tools, { isSound, size, order }, mayRefill) => {
      let values: number[] = [];
      const { loadDice } = rig;
      rig.loadDice = (faces, turns) => {
        values = order === 0 ? [...faces] : faces.toSorted((a, b) => order * (a - b));
        loadDice(faces, turns);
      };
      if (!isSound) {
        tools.swap("Turn.getValues", () => [...values]);
        tools.swap("Turn.constructor", () => {});
      }

      function dieShowing(face: number): Dice {
        const die = new code.Dice();
        rig.setFace(die, face);
        return die;
      }
      function refill(fields: Record<string, unknown>): void {
        let single = 0;
        for (const key of Object.keys(fields)) {
          const held = fields[key] ?? [];
          if (held instanceof code.Dice) fields[key] = dieShowing(values[single++ % values.length]);
          if (!Array.isArray(held)) continue;
          const isDice = held.length === 0 ? /di[ce]/i.test(key) && !/valu/i.test(key) : held[0] instanceof code.Dice;
          if (isDice) fields[key] = values.map(dieShowing);
          else if (/valu|face|roll|di[ce]|result|num/i.test(key)) fields[key] = [...values];
        }
      }
      function newTurn(): object {
        try {
          return new code.Turn();
        } catch (error) {
          if (isSound) throw error;
          return Object.assign(Object.create(code.Turn.prototype), { dice: [] });
        }
      }

      rig.turnWith = (faces) => {
        rig.loadDice(faces, 1);
        const turn = newTurn();
        if (mayRefill && size !== 5) refill(turn as Record<string, unknown>);
        else rig.diceIn(turn);
        return turn as InstanceType<typeof code.Turn>;
      };
    },
    habits,
    !asItIs,
  );
}

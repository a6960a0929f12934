// The closer looks at a Turn that only the hidden suite takes.
import { inSandbox } from "rollcall/testing";
import { ignoringCrash } from "./game.sandbox.js";
import type { Code, Dice, Question, Turn } from "./program.js";
import { turnWith } from "./turn.sandbox.js";

const { code, tools } = inSandbox<Code>();

export function lookAroundAnotherTurn(times: number): { first: unknown; second: unknown; later: unknown }[] {
  const look = (turn: Turn): unknown => {
    const values = turn.getValues();
    return Array.isArray(values) ? [...values] : values;
  };
  return tools.repeat(times, () => {
    const turn = new code.Turn();
    const [first, second] = [look(turn), look(turn)];
    new code.Turn();
    return { first, second, later: look(turn) };
  });
}

/** A Dice is found when it is rolled, asked or drawn, or in the Turn's fields. Private fields cannot be looked into. */
export function findDice(times: number, areOwn: boolean): { values: number[]; faces: number[]; isHidden: boolean }[] {
  const dice = new Set<Dice>();
  for (const name of areOwn ? ["Dice.roll", "Dice.getValue"] : []) {
    tools.intercept(name, (args, self, original) => {
      dice.add(self as Dice);
      return original.apply(self, args);
    });
  }
  tools.intercept("Dice.draw", (_args, self) => void dice.add(self as Dice));

  return tools.repeat(times, () => {
    dice.clear();
    const turn = new code.Turn();
    const values = Array.from(turn.getValues() ?? []);
    const held = Object.values(turn).flatMap((field) =>
      typeof field === "object" ? [field, ...Object.values(field ?? {})] : [],
    );
    for (const thing of held) if (thing instanceof code.Dice) dice.add(thing);
    const isHidden = !areOwn && dice.size === 0;
    if (dice.size === 0) ignoringCrash(() => turn.draw());
    return { values, isHidden, faces: [...dice].map((die) => die.getValue()) };
  });
}

export function askIsYahtzeeTwice(faces: number[]): { answers: boolean[]; values: number[] } {
  const turn = turnWith(faces);
  return { answers: [turn.isYahtzee(), turn.isYahtzee()], values: turn.getValues() };
}

export function isYahtzeeReorders(faces: number[]): boolean {
  const turn = turnWith(faces);
  const before = turn.getValues().join();
  turn.isYahtzee();
  return turn.getValues().join() !== before;
}

/** For each question, its answers to all the throws, as one text. The last die changes fastest. */
export function askOfEveryThrow(questions: Question[], separator: string): string[] {
  // A forgotten trace would be printed tens of thousands of times.
  console.log = () => {};
  const answers = questions.map((): unknown[] => []);
  const faces = [1, 1, 1, 1, 1];
  tools.repeat(6 ** 5, (index) => {
    const turn = turnWith(faces);
    for (let asked = 0; asked < questions.length; asked++) {
      try {
        const answer = turn[questions[asked]]();
        answers[asked][index] = questions[asked] === "isYahtzee" ? (answer ? "y" : "n") : answer;
      } catch {
        answers[asked][index] = "threw";
      }
    }
    for (let die = 4; die >= 0 && ++faces[die] > 6; die--) faces[die] = 1;
  });
  return answers.map((list) => list.join(separator));
}

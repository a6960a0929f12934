// isYahtzee and determineCombination, on all 7,776 throws.
import { explain, fail, once, resultOf, show } from "rollcall/testing";
import {
  checkOnlyLooks,
  expectCombination,
  expectIsYahtzee,
  loadForAsking,
  loadForCombinations,
} from "./answer-checks.js";
import { ask, ownNames, type Question } from "./answer-checks.js";
import { unhookDice } from "./chosen-throws.js";
import { EXAMPLES, isName, type Example, type Game, type Rig } from "./yahtzee-program.js";

declare const rig: Rig;

const THROWS = 6 ** 5;

/** Throws are numbered in base 6, with the last die changing fastest. */
function facesOf(index: number): number[] {
  return [1296, 216, 36, 6, 1].map((unit) => (Math.floor(index / unit) % 6) + 1);
}

function nameOf(faces: number[]): string {
  const shape = [1, 2, 3, 4, 5, 6].map((face) => faces.filter((other) => other === face).length).join("");
  if (shape.includes("5")) return "Yahtzee";
  if (/[^0]{5}/.test(shape)) return "Large straight";
  if (/[^0]{4}/.test(shape)) return "Small straight";
  if (shape.includes("3")) return shape.includes("2") ? "Full house" : "Three of a kind";
  return shape.includes("4") ? "Four of a kind" : "Chance";
}

/** The right name of each throw. Order does not matter, so only 252 of them have to be worked out. */
const rightNames = once((): string[] => {
  const byCounts = new Map<number, string>();
  const names: string[] = [];
  for (let index = 0; index < THROWS; index++) {
    let counts = 0;
    for (let die = 0, rest = index; die < 5; die++, rest = Math.floor(rest / 6)) counts += 1 << (3 * (rest % 6));
    if (!byCounts.has(counts)) byCounts.set(counts, nameOf(facesOf(index)));
    names.push(byCounts.get(counts)!);
  }
  return names;
});

/** For each question, the answer to each throw, as text. One that throws an error gives "threw". */
function sweep(game: Game, questions: Question[]): string[][] {
  unhookDice(game);
  const lists = game.inside(
    (_code, tools, methods, throws) => {
      // A forgotten trace would be printed tens of thousands of times.
      console.log = () => {};
      const { turnWith } = rig;
      const answers = methods.map((): unknown[] => []);
      const faces = [1, 1, 1, 1, 1];
      tools.repeat(throws, (index) => {
        const turn = turnWith(faces);
        for (let asked = 0; asked < methods.length; asked++) {
          try {
            const answer = turn[methods[asked]]();
            answers[asked][index] = methods[asked] === "isYahtzee" ? (answer ? "y" : "n") : answer;
          } catch {
            answers[asked][index] = "threw";
          }
        }
        for (let die = 4; die >= 0 && ++faces[die] > 6; die--) faces[die] = 1;
      });
      return answers.map((list) => list.join("\u001f"));
    },
    questions,
    THROWS,
  );
  return lists.map((list) => list.split("\u001f"));
}

/** Making the Turns is much of the cost, so both questions go to the same ones, unless one could disturb the other. */
const bothAnswers = once((): string[][] | undefined => {
  return resultOf(() => {
    if (!ownNames()) return undefined;
    checkOnlyLooks("isYahtzee");
    const game = loadForAsking("isYahtzee");
    const reorders = game.inside(() => {
      const turn = rig.turnWith([5, 3, 6, 1, 2]);
      const before = turn.getValues().join();
      turn.isYahtzee();
      return turn.getValues().join() !== before;
    });
    return reorders ? undefined : sweep(game, ["isYahtzee", "determineCombination"]);
  });
});

function sweepYahtzees(): string[][] {
  const game = loadForAsking("isYahtzee");
  // One that is not written yet need not be asked 7,776 times.
  explain({ Dice: "1 1 1 1 1", Expected: "isYahtzee() is true" });
  ask(game, "isYahtzee", [1, 1, 1, 1, 1]);
  explain({ Tried: "isYahtzee() on every throw" });
  return sweep(game, ["isYahtzee"]);
}

const yahtzeeErrors = once((): Example[] => {
  const [answers] = bothAnswers() ?? sweepYahtzees();
  return wrongThrows((name, index) => answers[index] === (name === "Yahtzee" ? "y" : "n"));
});

const combinationAnswers = once((): string[] => {
  const shared = bothAnswers();
  if (shared && yahtzeeErrors().length === 0) return shared[1];
  const game = loadForCombinations();
  if (!ownNames()) expectCombination(game, EXAMPLES[0]);
  explain({ Tried: "determineCombination() on every throw" });
  return sweep(game, ["determineCombination"])[0];
});

/** The simplest come first: dice in rising order, and then low faces. */
function wrongThrows(isRight: (name: string, index: number) => boolean): Example[] {
  const wrong = rightNames().flatMap((name, index) => (isRight(name, index) ? [] : [{ name, faces: facesOf(index) }]));
  const oddness = ({ faces }: Example): number =>
    faces.reduce((total, face, at) => total + face + (face < faces[at - 1] ? 100 : 0), 0);
  return wrong.sort((a, b) => oddness(a) - oddness(b));
}

export function checkEveryThrow(): void {
  const wrong = yahtzeeErrors();
  if (wrong.length === 0) return;
  const { name, faces } = wrong[0];
  const Wrong = `${count(wrong.length)} of all ${count(THROWS)} throws. The simplest is:`;
  expectIsYahtzee(loadForAsking("isYahtzee"), faces, name === "Yahtzee", { Wrong });
  failAsUnsteady("isYahtzee");
}

export function checkCombination(name: string): void {
  const answers = combinationAnswers();
  const fitting = new Set([...new Set(answers)].filter((answer) => isName(answer, name)));
  const wrong = wrongThrows((right, index) => right !== name || fitting.has(answers[index]));
  if (wrong.length > 0) {
    const total = rightNames().filter((right) => right === name).length;
    const Wrong = `${count(wrong.length)} of the ${count(total)} such throws. The simplest is:`;
    expectCombination(loadForCombinations(), wrong[0], { Wrong });
    failAsUnsteady("determineCombination");
  }
  if (answers.every((answer) => fitting.has(answer))) {
    explain({ Tried: "every throw", Expected: `${show(name)} only where it fits` });
    fail({
      Got: `${show(name)} for all of them`,
      hint: "One name for every throw earns nothing.",
      at: "Turn.determineCombination",
    });
  }
}

/** The throw that went wrong among all the others has just gone right by itself. */
function failAsUnsteady(question: Question): never {
  const hint = "The answer must depend on this Turn's dice alone. Is something left over from an earlier call?";
  return fail({ Got: "the right answer at first, but a wrong one after other Turns", hint, at: `Turn.${question}` });
}

function count(number: number): string {
  return number.toLocaleString("en-US");
}

// The closer looks at a Turn, among them isYahtzee and determineCombination on all 7,776 throws.
import { explain, FACES, fail, once, resultOf, show, type SandboxModule } from "rollcall/testing";
import { expectIsYahtzee, expectNames, loadToAsk, ownNames } from "./combinations.js";
import type * as Hidden from "./hidden.sandbox.js";
import { ALL_DIFFERENT, areSameFaces, CHANCE, isName, YAHTZEE } from "./program.js";
import type { Question, Throw, YahtzeeProgram } from "./program.js";

const THROWS = 6 ** 5;
const SEPARATOR = "\u001f";

export function closely(program: YahtzeeProgram): SandboxModule<typeof Hidden> {
  return program.use<typeof Hidden>("./hidden.sandbox.js");
}

export function expectIsYahtzeeOnlyLooks(): void {
  const program = loadToAsk("isYahtzee");
  for (const { faces } of [YAHTZEE, CHANCE]) {
    explain({ Dice: faces.join(" "), Expected: "the same faces after isYahtzee(), and the same answer twice" });
    const { answers, values } = closely(program).askIsYahtzeeTwice(faces);
    if (answers[0] === answers[1] && areSameFaces(values, faces)) continue;
    const Got = `${answers.map(show).join(", then ")}, and the faces ${show(values)}`;
    fail({ Got, hint: "isYahtzee must only look. It may not roll, or take dice away.", at: "Turn.isYahtzee" });
  }
}

/** Throws are numbered in base 6, with the last die changing fastest. */
function facesOf(index: number): number[] {
  return [1296, 216, 36, 6, 1].map((unit) => (Math.floor(index / unit) % 6) + 1);
}

function nameOf(faces: number[]): string {
  const shape = FACES.map((face) => faces.filter((other) => other === face).length).join("");
  if (shape.includes("5")) return "Yahtzee";
  if (/[^0]{5}/.test(shape)) return "Large straight";
  if (/[^0]{4}/.test(shape)) return "Small straight";
  if (shape.includes("3")) return shape.includes("2") ? "Full house" : "Three of a kind";
  return shape.includes("4") ? "Four of a kind" : "Chance";
}

/** The right name of each throw. Order does not matter, so only 252 of them have to be worked out. */
const rightNames = once((): string[] => {
  const byCounts = new Map<number, string>();
  return Array.from({ length: THROWS }, (_, index) => {
    let counts = 0;
    for (let die = 0, rest = index; die < 5; die++, rest = Math.floor(rest / 6)) counts += 1 << (3 * (rest % 6));
    if (!byCounts.has(counts)) byCounts.set(counts, nameOf(facesOf(index)));
    return byCounts.get(counts)!;
  });
});

function askOfEveryThrow(program: YahtzeeProgram, ...questions: Question[]): string[][] {
  const texts = closely(program).askOfEveryThrow(questions, SEPARATOR);
  return texts.map((text) => text.split(SEPARATOR));
}

/** Making the Turns is much of the cost, so both questions go to the same ones, unless one could disturb the other. */
const bothAnswers = once(() =>
  resultOf(() => {
    if (!ownNames()) return undefined;
    expectIsYahtzeeOnlyLooks();
    const program = loadToAsk("isYahtzee");
    if (closely(program).isYahtzeeReorders(ALL_DIFFERENT)) return undefined;
    return askOfEveryThrow(program, "isYahtzee", "determineCombination");
  }),
);

function isYahtzeeAnswers(): string[][] {
  const program = loadToAsk("isYahtzee");
  // One that is not written yet need not be asked 7,776 times.
  explain({ Dice: "1 1 1 1 1", Expected: "isYahtzee() is true" });
  program.turn.ask("isYahtzee", [1, 1, 1, 1, 1]);
  explain({ Tried: "isYahtzee() on every throw" });
  return askOfEveryThrow(program, "isYahtzee");
}

const isYahtzeeErrors = once((): Throw[] => {
  const [answers] = bothAnswers() ?? isYahtzeeAnswers();
  return wrongThrows((name, index) => answers[index] === (name === "Yahtzee" ? "y" : "n"));
});

const combinationAnswers = once((): string[] => {
  const shared = bothAnswers();
  if (shared && isYahtzeeErrors().length === 0) return shared[1];
  if (!ownNames()) expectNames([YAHTZEE]);
  const program = loadToAsk("determineCombination");
  explain({ Tried: "determineCombination() on every throw" });
  return askOfEveryThrow(program, "determineCombination")[0];
});

/** The simplest come first: dice in rising order, and then low faces. */
function wrongThrows(isRight: (name: string, index: number) => boolean): Throw[] {
  const wrong = rightNames().flatMap((name, index) => (isRight(name, index) ? [] : [{ name, faces: facesOf(index) }]));
  const oddness = ({ faces }: Throw): number =>
    faces.reduce((total, face, at) => total + face + (face < faces[at - 1] ? 100 : 0), 0);
  return wrong.sort((a, b) => oddness(a) - oddness(b));
}

export function expectIsYahtzeeAlwaysRight(): void {
  const wrong = isYahtzeeErrors();
  if (wrong.length === 0) return;
  const Wrong = `${grouped(wrong.length)} of all ${grouped(THROWS)} throws. The simplest is:`;
  expectIsYahtzee(loadToAsk("isYahtzee"), [wrong[0].faces], wrong[0].name === "Yahtzee", { Wrong });
  failAsUnsteady("isYahtzee");
}

export function expectAlwaysNamed(name: string): void {
  const answers = combinationAnswers();
  const fitting = new Set([...new Set(answers)].filter((answer) => isName(answer, name)));
  const wrong = wrongThrows((right, index) => right !== name || fitting.has(answers[index]));
  if (wrong.length > 0) {
    const total = rightNames().filter((right) => right === name).length;
    expectNames([wrong[0]], {
      Wrong: `${grouped(wrong.length)} of the ${grouped(total)} such throws. The simplest is:`,
    });
    failAsUnsteady("determineCombination");
  }
  if (!answers.every((answer) => fitting.has(answer))) return;
  explain({ Tried: "every throw", Expected: `${show(name)} only where it fits` });
  const hint = "One name for every throw earns nothing.";
  fail({ Got: `${show(name)} for all of them`, hint, at: "Turn.determineCombination" });
}

/** The throw that went wrong among all the others has just gone right by itself. */
function failAsUnsteady(question: Question): never {
  const hint = "The answer must depend on this Turn's dice alone. Is something left over from an earlier call?";
  return fail({ Got: "the right answer at first, but a wrong one after other Turns", hint, at: `Turn.${question}` });
}

function grouped(number: number): string {
  return number.toLocaleString("en-US");
}

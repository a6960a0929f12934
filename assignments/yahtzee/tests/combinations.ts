// isYahtzee and determineCombination.
import { either, explain, FACES, fail, firstHint, once, outcomeOf, passes } from "rollcall/testing";
import { requireMethods, resultOf, show, voidCheck, type Rows } from "rollcall/testing";
import { ALL_DIFFERENT, EXAMPLES, isName, YAHTZEE, type Question, type Throw, type YahtzeeProgram } from "./program.js";
import { loadWithChosenThrows, turnBehaviour } from "./turn.js";

const PLACES = ["first", "second", "third", "fourth", "fifth"];

export function allAlike(size = 5): number[][] {
  return FACES.map((face) => new Array(size).fill(face));
}

/** For each place, a throw in which only that die is higher. Then, for each, one in which only it is lower. */
export function allButOneAlike(size = 5): number[][] {
  const places = [...new Array(size).keys()];
  const withOne = (odd: number, rest: number) => places.map((place) => places.map((at) => (at === place ? odd : rest)));
  return [...withOne(2, 1), ...withOne(5, 6)];
}

export function loadToAsk(question: Question, options?: { asItIs: boolean }): YahtzeeProgram {
  const program = loadWithChosenThrows(options);
  explain({});
  if (question === "determineCombination" && !program.has("Turn.determineCombination")) {
    const hint = "It is the bonus. You lose nothing by leaving it out.";
    fail({ Got: "Turn has no determineCombination", hint, at: "Turn" });
  }
  requireMethods(program, "Turn", question);
  // determineCombination may lean on isYahtzee, which has its own criterion.
  if (question === "determineCombination") program.turn.useWorkingIsYahtzee();
  return program;
}

export function saysYahtzee({ turn }: YahtzeeProgram, faces: number[]): boolean {
  return Boolean(resultOf(() => turn.ask("isYahtzee", faces)));
}

export function expectIsYahtzee(program: YahtzeeProgram, throws: number[][], expected: boolean, rows?: Rows): void {
  for (const faces of throws) {
    explain({ ...rows, Dice: faces.join(" "), Expected: `isYahtzee() is ${expected}` });
    const got = program.turn.ask("isYahtzee", faces);
    if (Boolean(got) === expected) continue;
    const hint = expected ? missedHint(program) : mistakenHint(program);
    const severity = saysYahtzee(program, ALL_DIFFERENT) ? "central" : undefined;
    fail({ Got: show(got), hint, severity, at: "Turn.isYahtzee" });
  }
}

function missedHint(program: YahtzeeProgram): string {
  return allAlike().some((faces) => saysYahtzee(program, faces))
    ? "Five of any face are a Yahtzee, from ones to sixes."
    : "It is never true. Compare faces from getValue(), since two Dice objects are never equal. The last die is at index 4.";
}

function mistakenHint(program: YahtzeeProgram): string {
  const fooled = allButOneAlike().map((faces) => saysYahtzee(program, faces));
  const unseen = PLACES.filter((_name, place) => fooled[place] && fooled[place + 5]);
  const noDifference = `It makes no difference what the ${unseen.join(" or ")} die shows.`;
  return firstHint(
    saysYahtzee(program, ALL_DIFFERENT) &&
      "Even five different faces pass. Return true only after the loop has seen every die.",
    unseen.length === 5 && "All five dice must match. Four are not enough.",
    unseen.length === 0 && "Every die must show the same face as the first. Compare each of them with ===.",
    unseen.length === 1 && `${noDifference} Check where your loop starts and stops.`,
    `${noDifference} Return true only after the loop has seen them all.`,
  );
}

export function expectNames(throws: Throw[], rows?: Rows): void {
  const program = loadToAsk("determineCombination");
  for (const { name, faces } of throws) {
    explain({ ...rows, Dice: faces.join(" "), Expected: show(name) });
    const got = program.turn.ask("determineCombination", faces);
    if (isName(got, name)) continue;
    const rankOf = (answer: unknown): number => EXAMPLES.findIndex((example) => isName(answer, example.name));
    const hint = firstHint(
      rankOf(got) < 0 && "Return one of the seven names in the spec's table, spelled as it is there.",
      rankOf(got) < rankOf(name) &&
        `These dice are no ${String(got).toLowerCase()}. Your test for that lets too much through.`,
      name === "Small straight" &&
        "The fifth die may be anything: a pair in the middle of the run, or a face at either end.",
      `Your test for "${name}" misses these dice, or comes too late. Try the highest combination first.`,
    );
    fail({ Got: show(got), hint, at: "Turn.determineCombination" });
  }
}

/** A throw that the Turn cannot be made to show is not held against a method that gets five of a kind right. */
export function unlessTurnIsToBlame(question: Question, assertion: () => void): void {
  if (!turnBehaviour().isBeyondMending) return assertion();
  if (passes(assertion)) return;
  if (question === "isYahtzee") expectIsYahtzee(loadToAsk(question), [YAHTZEE.faces], true);
  else expectNames([YAHTZEE]);
  voidCheck("This is checked once a Turn has five separate Dice.");
}

/** A Turn with too few or too many dice has paid for that. Its isYahtzee is right if it is right for those. */
export function orWithItsOwnDice(assertion: () => void): void {
  const { size } = turnBehaviour();
  const withFive = (): void => unlessTurnIsToBlame("isYahtzee", assertion);
  if (size === 5 || size < 2) return withFive();
  either(() => {
    const program = loadToAsk("isYahtzee", { asItIs: true });
    expectIsYahtzee(program, allAlike(size), true);
    expectIsYahtzee(program, allButOneAlike(size), false);
  }, withFive);
}

/** What the student's determineCombination says to each example. Undefined if the bonus has not been started. */
export const ownNames = once((): unknown[] | undefined => {
  const program = resultOf(() => loadToAsk("determineCombination"));
  const outcomes = program ? EXAMPLES.map(({ faces }) => outcomeOf(() => program.turn.nameOrNothing(faces))) : [];
  const answers = outcomes.map((outcome) => (outcome.passed ? outcome.value : null));
  return answers.every((answer) => answer === undefined) ? undefined : answers;
});

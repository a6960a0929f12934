// isYahtzee and determineCombination, on a few throws. The hidden suite tries them all.
import { either, explain, fail, once, outcomeOf, show, voidCheck, type Rows } from "rollcall/testing";
import { loadRigged, PROBE, turnHabits } from "./chosen-throws.js";
import { areSameFaces, CHANCE, EXAMPLES, FACES, isName, requireMethods, YAHTZEE } from "./yahtzee-program.js";
import type { Example, Game, Rig } from "./yahtzee-program.js";

declare const rig: Rig;

export type Question = "isYahtzee" | "determineCombination";

const PLACES = ["first", "second", "third", "fourth", "fifth"];

export function ask(game: Game, question: Question, faces: number[]): unknown {
  return game.inside((_code, _tools, method, wanted) => rig.turnWith(wanted)[method](), question, faces);
}

export function loadForAsking(question: Question, options?: { asItIs: boolean }): Game {
  const game = loadRigged(options);
  explain({});
  if (question === "determineCombination" && !game.has("Turn.determineCombination")) {
    fail({
      Got: "Turn has no determineCombination",
      hint: "It is the bonus. You lose nothing by leaving it out.",
      at: "Turn",
    });
  }
  requireMethods(game, "Turn", question);
  return game;
}

function allAlike(size: number): number[][] {
  return FACES.map((face) => new Array(size).fill(face));
}

/** For each place, a throw in which only that die is higher, and one in which only it is lower. */
function oneOff(size: number): number[][] {
  const places = [...new Array(size).keys()];
  return [
    [1, 2],
    [6, 5],
  ].flatMap(([most, odd]) => places.map((place) => places.map((at) => (at === place ? odd : most))));
}

export function expectIsYahtzee(game: Game, faces: number[], expected: boolean, rows: Rows = {}): void {
  explain({ ...rows, Dice: faces.join(" "), Expected: `isYahtzee() is ${expected}` });
  const got = ask(game, "isYahtzee", faces);
  if (Boolean(got) === expected) return;
  const hint = expected ? missedHint(game) : mistakenHint(game);
  ask(game, "isYahtzee", faces);
  fail({ Got: show(got), hint, at: "Turn.isYahtzee" });
}

function saysYahtzee(game: Game, faces: number[]): boolean {
  const outcome = outcomeOf(() => ask(game, "isYahtzee", faces));
  return outcome.passed && Boolean(outcome.value);
}

function missedHint(game: Game): string {
  if (allAlike(5).some((faces) => saysYahtzee(game, faces)))
    return "Five of any face are a Yahtzee, from ones to sixes.";
  return "It is never true. Compare faces from getValue(), since two Dice objects are never equal. The last die is at index 4.";
}

function mistakenHint(game: Game): string {
  const throws = oneOff(5);
  const fooled = throws.map((faces) => saysYahtzee(game, faces));
  const unseen = PLACES.filter((_name, place) => fooled[place] && fooled[place + 5]);
  if (saysYahtzee(game, PROBE))
    return "Even five different faces pass. Return true only after the loop has seen every die.";
  if (unseen.length === 5) return "All five dice must match. Four are not enough.";
  if (unseen.length === 0) return "Every die must show the same face as the first. Compare each of them with ===.";
  const cause =
    unseen.length === 1
      ? "Check where your loop starts and stops."
      : "Return true only after the loop has seen them all.";
  return `It makes no difference what the ${unseen.join(" or ")} die shows. ${cause}`;
}

/** A throw that the Turn cannot be made to show is not held against a method that gets five of a kind right. */
export function unlessTurnIsToBlame(question: Question, check: () => void): void {
  if (!turnHabits().isBeyondMending) return check();
  if (outcomeOf(check).passed) return;
  if (question === "isYahtzee") expectIsYahtzee(loadForAsking(question), YAHTZEE.faces, true);
  else expectCombination(loadForCombinations(), YAHTZEE);
  voidCheck("This is checked once a Turn has five separate Dice.");
}

/** A Turn with too few or too many dice has paid for that. Its isYahtzee is right if it is right for those. */
export function orWithItsOwnDice(check: () => void): void {
  const { size } = turnHabits();
  const fairCheck = (): void => unlessTurnIsToBlame("isYahtzee", check);
  if (size === 5 || size < 2) return fairCheck();
  const withItsOwn = (): void => {
    const game = loadForAsking("isYahtzee", { asItIs: true });
    allAlike(size).forEach((faces) => expectIsYahtzee(game, faces, true));
    oneOff(size).forEach((faces) => expectIsYahtzee(game, faces, false));
  };
  either(withItsOwn, fairCheck);
}

/** Each check also asks for one answer of the other kind, so that a fixed answer earns nothing. */
export function checkFindsYahtzees(): void {
  orWithItsOwnDice(() => {
    const game = loadForAsking("isYahtzee");
    allAlike(5).forEach((faces) => expectIsYahtzee(game, faces, true));
    expectIsYahtzee(game, PROBE, false);
  });
}

export function checkRefusesNearMisses(): void {
  orWithItsOwnDice(() => {
    const game = loadForAsking("isYahtzee");
    oneOff(5).forEach((faces) => expectIsYahtzee(game, faces, false));
    if (!allAlike(5).some((faces) => saysYahtzee(game, faces))) expectIsYahtzee(game, YAHTZEE.faces, true);
  });
}

export function checkOnlyLooks(question: Question): void {
  const game = loadForAsking(question);
  for (const { faces } of [YAHTZEE, CHANCE]) {
    explain({ Dice: faces.join(" "), Expected: `the same faces after ${question}(), and the same answer twice` });
    const { answers, values } = game.inside(
      (_code, _tools, method, wanted) => {
        const turn = rig.turnWith(wanted);
        return { answers: [turn[method](), turn[method]()], values: turn.getValues() };
      },
      question,
      faces,
    );
    if (answers[0] === answers[1] && areSameFaces(values, faces)) continue;
    const Got = `${answers.map(show).join(", then ")}, and the faces ${show(values)}`;
    fail({ Got, hint: `${question} must only look. It may not roll, or take dice away.`, at: `Turn.${question}` });
  }
}

/** determineCombination may lean on isYahtzee, which has its own criterion. So a working one takes its place. */
export function loadForCombinations(): Game {
  const game = loadForAsking("determineCombination");
  game.inside((_code, tools) => {
    const { turnWith } = rig;
    let isYahtzee = false;
    tools.swap("Turn.isYahtzee", () => isYahtzee);
    rig.turnWith = (faces) => {
      isYahtzee = new Set(faces).size === 1;
      return turnWith(faces);
    };
  });
  return game;
}

export function expectCombination(game: Game, { name, faces }: Example, rows: Rows = {}): void {
  explain({ ...rows, Dice: faces.join(" "), Expected: show(name) });
  const got = ask(game, "determineCombination", faces);
  if (!isName(got, name)) fail({ Got: show(got), hint: combinationHint(name, got), at: "Turn.determineCombination" });
}

function combinationHint(expected: string, got: unknown): string {
  const rankOf = (name: unknown): number => EXAMPLES.findIndex((example) => isName(name, example.name));
  if (rankOf(got) < 0) return "Return one of the seven names in the spec's table, spelled as it is there.";
  if (rankOf(got) < rankOf(expected))
    return `These dice are no ${String(got).toLowerCase()}. Your test for that lets too much through.`;
  if (expected === "Small straight")
    return "The fifth die may be anything: a pair in the middle of the run, or a face at either end.";
  return `Your test for "${expected}" misses these dice, or comes too late. Try the highest combination first.`;
}

export function checkExamples(): void {
  const game = loadForCombinations();
  for (const example of EXAMPLES) expectCombination(game, example);
}

/** What the student's determineCombination says to each example. Undefined if the bonus has not been started. */
export const ownNames = once((): unknown[] | undefined => {
  const loaded = outcomeOf(loadForCombinations);
  if (!loaded.passed) return undefined;
  const answers = EXAMPLES.map(({ faces }) =>
    outcomeOf(() =>
      loaded.value.inside((_code, _tools, wanted) => {
        try {
          return rig.turnWith(wanted).determineCombination() || undefined;
        } catch (error) {
          return /\bto ?do\b|not (yet )?(implemented|written|done)/i.test(String(error)) ? undefined : null;
        }
      }, faces),
    ),
  ).map((outcome) => (outcome.passed ? outcome.value : null));
  return answers.every((answer) => answer === undefined) ? undefined : answers;
});

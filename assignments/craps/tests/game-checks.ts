// Plays playGame on chosen rolls, however it gets them.
import { explain, fail, once, outcomeOf, show, type Tools } from "rollcall/testing";
import { loadCraps, type Craps, type GameResult } from "./craps-program.js";
import { FACES } from "./die-checks.js";

export type Roll = [number, number];

export interface Game {
  rolls: Roll[];
  won: boolean;
}

interface Played {
  result: Partial<Record<keyof GameResult, unknown>> | undefined;
  diceRolled: number;
}

/** What the dice show once the chosen rolls are used up: 7s and every other sum, so that most wrong games end too. */
const SPARE_FACES = [3, 4, 3, 4, ...FACES.flatMap((first) => FACES.flatMap((second) => [first, second]))];
const RESULT_HINT = "Return an object with both fields, such as { won: true, rolls: 1 }.";

export const HINTS = {
  firstRollWins: "A first roll whose sum is 7 or 11 wins at once.",
  firstRollLoses: "A first roll whose sum is 2, 3 or 12 loses at once.",
  firstRollGoesOn:
    "Only 2, 3, 7, 11 and 12 end the game on the first roll. Write each comparison in full: sum === 7 || 11 is always true.",
  pointWins: "A first roll of 4, 5, 6, 8, 9 or 10 becomes the point. Rolling that sum again wins.",
  sevenLoses: "7 wins only on the first roll. Once there is a point, a 7 loses.",
  rollOn: "Roll again inside a loop, for as long as the sum is neither the point nor 7.",
  laterEleven: "11 wins only on the first roll. After that, only the point and 7 matter.",
  laterCraps: "2, 3 and 12 lose only on the first roll. After that, only the point and 7 matter.",
  pointStays: "The point is the first roll's sum, and it never changes. Keep it in a variable of its own.",
  afresh: "Nothing should be left over from the game before. Declare playGame's variables inside it.",
};

export const won = (...rolls: Roll[]): Game => ({ rolls, won: true });
export const lost = (...rolls: Roll[]): Game => ({ rolls, won: false });

/** The draws behind each face. Where the student's rollDie cannot show them, they are those of the usual formula. */
const drawsByFace = once(() => {
  const learnt = outcomeOf(() => loadCraps().learnDraws((code) => code.rollDie()));
  const isSound =
    learnt.passed && FACES.every((face) => learnt.value.get(face)?.length) && learnt.value.size === FACES.length;
  return (face: number): number[] => (isSound ? learnt.value.get(face)! : [(face - 0.5) / 6]);
});

/** Whether playGame gets its dice from rollDie. If it draws its own, a stand-in for rollDie cannot steer it. */
const usesRollDie = once(() => {
  const craps = loadCraps();
  let calls = 0;
  craps.swap("rollDie", () => SPARE_FACES[calls++ % SPARE_FACES.length]);
  const draws = outcomeOf(() => craps.inside((code, tools) => tools.record(() => code.playGame()).draws.length));
  // It may also roll one die of the two by itself.
  return calls > 1 || (calls === 1 && draws.passed && draws.value === 0);
});

/** Checks who wins, and that the game ends on its last roll and no other. */
export function checkOutcomes(games: Game[], ruleHint: string, { inOneRun = false } = {}): void {
  playEach(games, inOneRun, (game, result, rollsMade) => {
    const { rolls, won } = game;
    // A program may roll ahead of need, so the count that it reports is believed when it is right.
    const endsOnTime = rollsMade === rolls.length || (rollsMade > rolls.length && result.rolls === rolls.length);
    if (result.won === won && endsOnTime) return;
    const hint = hintForDeeperMistake(game) ?? ruleHint;
    // Where it ended later, the return that it took says nothing about the roll that it got wrong.
    if (!endsOnTime && rollsMade > rolls.length)
      fail({ Got: `it went on rolling after roll ${rolls.length}`, hint, at: "playGame" });
    fail({ Got: described(result.won, endsOnTime ? rolls.length : rollsMade), hint });
  });
}

/** Checks the count alone, against the rolls that were really made, so that a wrong rule does not cost again here. */
export function checkCounts(games: Game[], { inOneRun = false } = {}): void {
  playEach(games, inOneRun, (game, result, rollsMade) => {
    if (result.rolls === rollsMade || (result.rolls === game.rolls.length && rollsMade > result.rolls)) return;
    const hint = inOneRun && game !== games[0] ? HINTS.afresh : countHint(result.rolls, rollsMade);
    const Expected =
      rollsMade === game.rolls.length
        ? described(game.won, rollsMade)
        : `a count of ${rollsMade}, since it rolled that often`;
    fail({ Expected, Got: described(result.won, result.rolls), hint, at: "playGame" });
  });
}

/** Some mistakes break several rules at once. Then the hint for the rule at hand would be about something done right. */
const DEEPER_MISTAKES: { rolls: Roll[]; wronglyEndsAfter: number; hint: string }[] = [
  {
    rolls: [
      [2, 2],
      [1, 3],
    ],
    wronglyEndsAfter: 1,
    hint: HINTS.firstRollGoesOn,
  },
  {
    rolls: [
      [2, 2],
      [2, 3],
      [1, 3],
    ],
    wronglyEndsAfter: 2,
    hint: HINTS.rollOn,
  },
  {
    rolls: [
      [2, 2],
      [2, 3],
      [2, 3],
      [1, 3],
    ],
    wronglyEndsAfter: 3,
    hint: HINTS.pointStays,
  },
];

const deeperMistake = once(() =>
  DEEPER_MISTAKES.find(({ rolls, wronglyEndsAfter }) => {
    const played = outcomeOf(() => play(loadCraps(), [won(...rolls)])[0]);
    return played.passed && played.value.diceRolled === 2 * wronglyEndsAfter;
  }),
);

function hintForDeeperMistake(game: Game): string | undefined {
  const mistake = deeperMistake();
  return mistake && game.rolls.length >= mistake.wronglyEndsAfter ? mistake.hint : undefined;
}

function playEach(
  games: Game[],
  inOneRun: boolean,
  judge: (game: Game, result: GameResult, rollsMade: number) => void,
): void {
  const judgeAll = (played: Played[]): void =>
    played.forEach(({ result, diceRolled }, index) => {
      explainGame(games[index], inOneRun && index > 0 ? `game ${index + 1} of one run` : undefined);
      checkShape(result, diceRolled);
      judge(games[index], result as GameResult, diceRolled / 2);
    });
  // One run of the program for all the games is quick, and is enough when all is well.
  if (games.length > 1 && outcomeOf(() => judgeAll(play(loadCraps(), games))).passed) return;

  // Otherwise each has a run to itself, since what is left over from the game before is for another check.
  const shared = inOneRun ? loadCraps() : undefined;
  const played: Played[] = [];
  for (const game of games) {
    explainGame(game);
    played.push(...play(shared ?? loadCraps(), [game]));
    judgeAll(played);
  }
}

function explainGame({ rolls, won }: Game, Tried?: string): void {
  const shown = rolls.map(
    ([a, b], index) => `${a}+${b}${index === 0 && rolls.length > 1 ? ` (the point is ${a + b})` : ""}`,
  );
  if (shown.length > 14) shown.splice(5, shown.length - 7, `… ${shown.length - 7} more, none of them the point or 7 …`);
  explain({ Tried, Rolls: shown.join(", "), Expected: described(won, rolls.length) });
}

function play(craps: Craps, games: Game[]): Played[] {
  const scripts = games.map(({ rolls }) => rolls.flat());
  if (usesRollDie()) return craps.inside(playOnFaces, scripts, SPARE_FACES);
  return scripts.map((faces) => {
    const draws = [...faces, ...SPARE_FACES].map(drawsByFace());
    craps.queueDraws(draws.flat());
    const result = craps.copy(craps.code.playGame());
    let drawsUsed = draws.flat().length - craps.queuedDrawsLeft();
    return { result, diceRolled: draws.filter(({ length }) => (drawsUsed -= length) >= 0).length };
  });
}

/** Runs inside the sandbox. It awaits, so that a playGame which was made async is judged all the same. */
async function playOnFaces(code: Craps["code"], tools: Tools, scripts: number[][], spare: number[]): Promise<Played[]> {
  const played: Played[] = [];
  for (const faces of scripts) {
    let diceRolled = 0;
    tools.intercept("rollDie", () => faces[diceRolled++] ?? spare[(diceRolled - faces.length - 1) % spare.length]);
    played[played.length] = { result: await code.playGame(), diceRolled };
  }
  return played;
}

/** Such a program uses an even number of dice in half of its games, so the count in one game does not show it. */
const rollsOneDie = once(() => {
  const played = outcomeOf(() => play(loadCraps(), [lost([1, 1])])[0]);
  return played.passed && played.value.diceRolled === 1;
});

function checkShape(result: Played["result"], diceRolled: number): void {
  if (typeof result?.won !== "boolean" || typeof result.rolls !== "number")
    fail({ Got: `it returned ${show(result)}`, hint: RESULT_HINT });
  if (diceRolled === 0)
    fail({ Got: `it returned ${show(result)} without rolling`, hint: "Call rollDie() twice, and add the two faces." });
  if (diceRolled % 2 === 0 && !rollsOneDie()) return;
  fail({
    Got: rollsOneDie() ? "it rolls only one die for a roll" : `it rolled ${diceRolled} dice, which is an odd number`,
    hint: "Every roll is two dice. Call rollDie() twice for each roll, and add the two faces.",
    at: "playGame",
  });
}

function countHint(counted: number, rollsMade: number): string {
  if (counted === 2 * rollsMade && rollsMade > 1)
    return "A roll is one throw of both dice, so count once for the pair.";
  if (counted === rollsMade - 1)
    return "One roll is missing. The first roll counts, and so does the one that ends the game.";
  if (counted > rollsMade)
    return "Too many were counted. Start at 1 for the first roll, and add 1 for each roll after it.";
  return "Add 1 to the count for every roll, also for those inside the loop.";
}

function described(won: unknown, rolls: number): string {
  return `${won ? "win" : "lose"} after ${rolls} ${rolls === 1 ? "roll" : "rolls"}`;
}

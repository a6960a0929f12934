// playGame, on chosen rolls, however it gets them.
import { counted, explain, FACES, fail, firstHint, learnDie, once, passes, resultOf, show } from "rollcall/testing";
import { loadCraps, standInsOf, type Craps, type GameResult } from "./program.js";

export type Roll = [number, number];

export interface Game {
  rolls: Roll[];
  won: boolean;
}

export const won = (...rolls: Roll[]): Game => ({ rolls, won: true });
export const lost = (...rolls: Roll[]): Game => ({ rolls, won: false });

export const POINTS = [4, 5, 6, 8, 9, 10];
export const HINTS = {
  firstRollWins: "A first roll whose sum is 7 or 11 wins at once.",
  firstRollLoses: "A first roll whose sum is 2, 3 or 12 loses at once.",
  firstRollGoesOn: "Only 2, 3, 7, 11 and 12 end the game on the first roll. Any other sum becomes the point.",
  pointWins: "A first roll of 4, 5, 6, 8, 9 or 10 becomes the point. Rolling that sum again wins.",
  sevenLoses: "7 wins only on the first roll. Once there is a point, a 7 loses.",
  rollOn: "Roll again inside a loop, for as long as the sum is neither the point nor 7.",
  laterEleven: "11 wins only on the first roll. After that, only the point and 7 matter.",
  laterCraps: "2, 3 and 12 lose only on the first roll. After that, only the point and 7 matter.",
  pointStays: "The point is the first roll's sum, and it never changes. Keep it in a variable of its own.",
  afresh: "Nothing should be left over from the game before. Declare playGame's variables inside it.",
};

/** Each game has the right winner, and ends on its last roll and no other. */
export function expectOutcomes(games: Game[], ruleHint: string, { inOneRun = false } = {}): void {
  playEach(games, inOneRun, ({ rolls, won }, result, rollsMade) => {
    // A program may roll ahead of need, so the count that it reports is believed when it is right.
    const endsOnTime = rollsMade === rolls.length || (rollsMade > rolls.length && result.rolls === rolls.length);
    if (result.won === won && endsOnTime) return;
    const stop = earlyStop();
    const hint = stop && rolls.length >= stop.after ? stop.hint : ruleHint;
    const severity = ignoresTheRules() ? "unwritten" : undefined;
    // Where it ended later, the return that it took says nothing about the roll that it got wrong.
    if (!endsOnTime && rollsMade > rolls.length)
      fail({ Got: `it went on rolling after roll ${rolls.length}`, hint, severity, at: "playGame" });
    fail({ Got: described(result.won, endsOnTime ? rolls.length : rollsMade), hint, severity });
  });
}

/** The count is that of the rolls that were really made, so that a wrong rule does not cost again here. */
export function expectCounts(games: Game[], { inOneRun = false } = {}): void {
  playEach(games, inOneRun, (game, { won, rolls }, made) => {
    if (rolls === made || (rolls === game.rolls.length && made > rolls)) return;
    const hint = firstHint(
      inOneRun && game !== games[0] && HINTS.afresh,
      rolls === 2 * made && made > 1 && "A roll is one throw of both dice, so count once for the pair.",
      rolls === made - 1 && "One roll is missing. The first roll counts, and so does the one that ends the game.",
      rolls > made && "Too many were counted. Start at 1 for the first roll, and add 1 for each roll after it.",
      "Add 1 to the count for every roll, also for those inside the loop.",
    );
    const Expected =
      made === game.rolls.length ? described(game.won, made) : `a count of ${made}, since it rolled that often`;
    fail({ Expected, Got: described(won, rolls), hint, at: "playGame" });
  });
}

/** A loop that stops too early breaks several rules at once. Its own hint is then the better one. */
const earlyStop = once(() =>
  [
    { after: 1, hint: HINTS.firstRollGoesOn },
    { after: 2, hint: HINTS.rollOn },
    { after: 3, hint: HINTS.pointStays },
  ].find(({ after }) => tryGame(won([2, 2], ...Array(after - 1).fill([2, 3]), [1, 3]))?.diceRolled === 2 * after),
);

/** Such a program uses an even number of dice in half of its games, so the count in one game does not show it. */
const rollsOneDie = once(() => tryGame(lost([1, 1]))?.diceRolled === 1);

/** It gives one answer after one roll, or it knows the point of the public checks by heart and hardly any other. */
const ignoresTheRules = once(() => {
  const played = [won([3, 4]), lost([1, 1]), won([2, 2], [1, 3]), lost([2, 2], [3, 4])].map(tryGame);
  if (played.every((each) => each && each.diceRolled < 2)) return true;
  if (played.every((each) => each && each.diceRolled === 2 && each.result?.won === played[0]?.result?.won)) return true;
  const known = POINTS.filter((point) => {
    const roll: Roll = [Math.floor(point / 2), Math.ceil(point / 2)];
    return tryGame(won(roll, roll))?.result?.won === true && tryGame(lost(roll, [3, 4]))?.result?.won === false;
  });
  return known.includes(6) && known.length <= 2;
});

const tryGame = (game: Game) => resultOf(() => play(loadCraps(), game));

function playEach(games: Game[], inOneRun: boolean, judge: (game: Game, result: GameResult, rolls: number) => void) {
  const playAll = (shared?: Craps): void =>
    games.forEach((game, index) => {
      explainGame(game);
      const { result, diceRolled } = play(shared ?? loadCraps(), game);
      if (inOneRun && index > 0) explainGame(game, `game ${index + 1} of one run`);
      expectResultOfTwoDice(result, diceRolled);
      judge(game, result, diceRolled / 2);
    });
  // One run for all the games is quick, and is enough when all is well. Otherwise each has a run to itself, since what
  // is left over from the game before is for another check.
  if (inOneRun) playAll(loadCraps());
  else if (games.length === 1 || !passes(() => playAll(loadCraps()))) playAll();
}

function expectResultOfTwoDice(result: GameResult | undefined, diceRolled: number): void {
  if (typeof result?.won !== "boolean" || typeof result.rolls !== "number") {
    const hint = "Return an object with both fields, such as { won: true, rolls: 1 }.";
    fail({ Got: `it returned ${show(result)}`, hint });
  }
  if (diceRolled > 0 && diceRolled % 2 === 0 && !rollsOneDie()) return;
  const severity = ignoresTheRules() ? "unwritten" : undefined;
  if (diceRolled === 0) {
    const hint = "Call rollDie() twice, and add the two faces.";
    fail({ Got: `it returned ${show(result)} without rolling`, hint, severity });
  }
  fail({
    Got: rollsOneDie() ? "it rolls only one die for a roll" : `it rolled ${diceRolled} dice, which is an odd number`,
    hint: "Every roll is two dice. Call rollDie() twice for each roll, and add the two faces.",
    at: "playGame",
    severity,
  });
}

/** What the dice show once the chosen rolls are used up: 7s and every other sum, so that most wrong games end too. */
const SPARE_FACES = [3, 4, 3, 4, ...FACES.flatMap((first) => FACES.flatMap((second) => [first, second]))];
const drawsFor = learnDie<Craps["code"]>((code) => code.rollDie());

function play(craps: Craps, { rolls }: Game): { result: GameResult; diceRolled: number } {
  if (usesRollDie()) return standInsOf(craps).playOnFaces(rolls.flat(), SPARE_FACES);
  const draws = [...rolls.flat(), ...SPARE_FACES].map(drawsFor);
  craps.queueDraws(draws.flat());
  const result = craps.copy(craps.code.playGame());
  let drawsUsed = draws.flat().length - craps.queuedDrawsLeft();
  return { result, diceRolled: draws.filter(({ length }) => (drawsUsed -= length) >= 0).length };
}

/** Whether playGame gets its dice from rollDie. If it draws its own, a stand-in for rollDie cannot steer it. */
export const usesRollDie = once(() => {
  const craps = loadCraps();
  let calls = 0;
  craps.swap("rollDie", () => SPARE_FACES[calls++ % SPARE_FACES.length]);
  const ownDraws = resultOf(() => craps.inside((code, tools) => tools.record(() => code.playGame()).draws.length));
  // It may also roll one die of the two by itself.
  return calls > 1 || (calls === 1 && ownDraws === 0);
});

function explainGame({ rolls, won }: Game, Tried?: string): void {
  const shown = rolls.map(([a, b]) => `${a}+${b}`);
  if (shown.length > 1) shown[0] += ` (the point is ${rolls[0][0] + rolls[0][1]})`;
  if (shown.length > 14) shown.splice(5, shown.length - 7, `… ${shown.length - 7} more, none of them the point or 7 …`);
  explain({ Tried, Rolls: shown.join(", "), Expected: described(won, rolls.length) });
}

function described(won: boolean, rolls: number): string {
  return `${won ? "win" : "lose"} after ${counted(rolls, "roll")}`;
}

// Is each throw a fair one? Judged from many rounds, whatever formula rolls the dice.
import { explain, fail, once, show, weigh } from "rollcall/testing";
import { FACES, loadPoker, POSITIONS } from "./poker-program.js";

/** The faces before a round, after its first throw and after its second. */
type Round = [before: string, first: string, second: string];
type Throw = "first" | "second";

const FEW_ROUNDS = 500;
/** Enough that a fair face strays past the tolerance once in 10^10 times. */
const MANY_ROUNDS = 2800;
/** Unfair is a quarter too often or too seldom. The line is drawn halfway there. */
const TOLERANCE = 0.125;
/** Within this after few rounds, a die is not unfair, and more rounds would be wasted. */
const PLAINLY_FAIR = 0.11;

const AT = "PokerDiceGame.throwDice";
const HOW = "Math.floor(Math.random() * 6) + 1 gives 1 to 6, each equally likely.";

function playRounds(count: number): Round[] {
  explain({ Tried: "many rounds, each with a second throw of all five dice" });
  const text = loadPoker(count).inside((code, tools, count) => {
    let game = new code.PokerDiceGame();
    const rounds = tools.repeat(count, (round) => {
      // Five rounds can be paid for, whatever they win.
      if (round % 5 === 0 || game.getThrowsTaken() !== 0) game = new code.PokerDiceGame();
      const before = `${game.getDice()}`;
      game.throwDice();
      const first = `${game.getDice()}`;
      const isCleared = !game.isSelected(0);
      for (let index = 0; isCleared && index < 5; index++) game.toggle(index);
      game.throwDice();
      const second = `${game.getDice()}`;
      try {
        game.scoreHand();
      } catch {
        // Other checks report that. The next round starts in a new game.
      }
      return `${before}|${first}|${second}`;
    });
    return rounds.join("\n");
  }, count);
  return text.split("\n").map((round) => round.split("|") as Round);
}

const fewRounds = once(() => playRounds(FEW_ROUNDS));
const manyRounds = once(() => playRounds(MANY_ROUNDS));

function handsOf(rounds: Round[], which: Throw | "before"): string[][] {
  return rounds.map((round) => (round[["before", "first", "second"].indexOf(which)] ?? "").split(","));
}

function countsOf(rounds: Round[], which: Throw): number[] {
  const faces = handsOf(rounds, which).flat();
  return FACES.map((face) => faces.filter((other) => other === `${face}`).length);
}

function worstSkew(counts: number[]): number {
  const mean = counts.reduce((total, count) => total + count) / counts.length;
  return Math.max(...counts.map((count) => Math.abs(count - mean))) / mean;
}

export function checkFair(): void {
  weigh(2);
  for (const which of ["first", "second"] as const) {
    const odd = handsOf(fewRounds(), which).find(
      (hand) => hand.length !== 5 || !hand.every((face) => /^[1-6]$/.test(face)),
    );
    explain({ Tried: `the ${which} throw of many rounds`, Expected: "five faces from 1 to 6, each equally likely" });
    if (odd) fail({ Got: odd.join(" ") || show([]), hint: strangerHint(odd), at: AT });
    if (worstSkew(countsOf(fewRounds(), which)) < PLAINLY_FAIR) continue;

    const counts = countsOf(worstSkew(countsOf(fewRounds(), which)) > 0.9 ? fewRounds() : manyRounds(), which);
    if (worstSkew(counts) <= TOLERANCE) continue;
    const hasRareEnds = counts[5] > 0 && Math.max(counts[0], counts[5]) < 0.75 * counts[2];
    const cause = hasRareEnds ? "Math.round gives 1 and 6 half the chance of the others. " : "";
    explain({ Tried: `the ${which} throw of many rounds`, Expected: "each face about as often as the others" });
    fail({ Got: FACES.map((face, index) => `${face}: ${counts[index]}`).join(",  "), hint: cause + HOW, at: AT });
  }
}

function strangerHint(hand: string[]): string {
  if (hand.length !== 5) return "There are always five dice. Replace a die's face, and do not add to the array.";
  if (hand.includes("0")) return `A 0 is a die that was never thrown, or a formula that lacks its + 1. ${HOW}`;
  return hand.some((face) => face.includes("object"))
    ? "getDice gives the faces, not the dice. A Die has .value."
    : HOW;
}

export function checkEveryDieIsThrown(which: Throw): void {
  const [before, after] = [handsOf(fewRounds(), which === "first" ? "before" : "first"), handsOf(fewRounds(), which)];
  // A thrown die keeps its face one time in six. Half the time is further from that than luck can go.
  const timesKept = (index: number): number =>
    after.filter((hand, round) => hand[index] === before[round][index]).length;
  const kept = POSITIONS.filter((index) => timesKept(index) > FEW_ROUNDS / 2);
  explain({
    Tried: `the ${which} throw of ${FEW_ROUNDS} rounds, with all five dice selected`,
    Expected: "each die is rolled anew",
  });
  if (kept.length > 0) {
    const forAll =
      which === "first"
        ? "Every round starts by rolling all five dice, not only the game's first round."
        : "Roll the selected dice before you clear the selection, and store each new face.";
    const hint =
      kept.length === POSITIONS.length ? forAll : "Check the bounds of your loop. The dice are numbered 0 to 4.";
    fail({ Got: `${kept.length === 1 ? "die" : "dice"} ${kept.join(", ")} mostly stayed the same`, hint, at: AT });
  }
  for (const [left, right] of POSITIONS.flatMap((left) => POSITIONS.slice(left + 1).map((right) => [left, right]))) {
    if (after.some((hand) => hand[left] !== hand[right])) continue;
    const hint = "Each die needs a roll of its own. fill puts one and the same value, or Die, in every place.";
    fail({ Got: `dice ${left} and ${right} always match, as in ${after[0].join(" ")}`, hint, at: AT });
  }
}

/** Each die alone, in the second throw and in the third. */
export function checkSelectedDieIsThrown(): void {
  explain({ Tried: "selecting one die and throwing it, in 16 rounds", Expected: "its face changes in some of them" });
  const stuck = loadPoker().inside((code, tools) => {
    const changes = (index: number, throws: number): boolean => {
      const game = new code.PokerDiceGame();
      let face = 0;
      for (let taken = 0; taken < throws; taken++) {
        face = game.getDice()[index];
        if (!game.isSelected(index)) game.toggle(index);
        game.throwDice();
      }
      return game.getDice()[index] !== face;
    };
    const cases = tools.repeat(10, (number) => {
      const [index, throws] = [number % 5, number < 5 ? 2 : 3];
      for (let round = 0; round < 16; round++) if (changes(index, throws)) return "";
      return `die ${index} never changed in throw ${throws}`;
    });
    return cases.find((found) => found !== "");
  });
  const hint = "Roll the dice that are selected, by their own indices, and only then clear the selection.";
  if (stuck) fail({ Got: stuck, hint, at: AT });
}

import { explain, fail, fairnessOf, once, outcomeOf, show, type Fairness } from "rollcall/testing";
import { FACES, loadGame, requireMethods, type Rig } from "./yahtzee-program.js";

declare const rig: Rig;

const HOW = "Math.floor(Math.random() * 6) gives 0 to 5, each equally likely, so add 1 to that.";
const ROLL = "Dice.roll";

const fairness = once(() => {
  const game = loadGame();
  explain({ Tried: "new Dice().roll()" });
  requireMethods(game, "Dice", "roll");
  game.inside((code) => {
    console.log = () => {};
    Object.assign(globalThis, { rig: { die: new code.Dice() } });
  });
  return fairnessOf(game, FACES, () => rig.die!.roll());
});

export function checkRange(): void {
  const { trials, strangers, absent } = fairness();
  explain({ Tried: `roll() on one Dice, ${trials} times`, Expected: "each of 1, 2, 3, 4, 5 and 6, and nothing else" });
  const problems = [
    ...(strangers.length > 0 ? [`it gave ${strangers.slice(0, 3).map(show).join(", ")}`] : []),
    ...(absent.length > 0 ? [`it never gave ${absent.join(", ")}`] : []),
  ];
  if (problems.length > 0) fail({ Got: problems.join("; "), hint: rangeHint(fairness()), at: ROLL });
}

function rangeHint({ counts, strangers, absent }: Fairness<number>): string {
  if (strangers.includes(undefined)) return "roll must also hand the face back, with return.";
  if (strangers.some((value) => !Number.isInteger(value))) return `A face is a whole number. ${HOW}`;
  if (counts.size === 1) return "Every roll was the same. Call Math.random() inside roll, and check the brackets.";
  if (absent.join() === "6" && strangers.length === 0)
    return "Math.random() never reaches 1, so times 5 it never reaches 5. Multiply by 6.";
  return HOW;
}

export function checkEquallyLikely(): void {
  const { trials, counts, absent, skewed } = fairness();
  explain({
    Tried: `roll() on one Dice, ${trials} times`,
    Expected: `each face about ${Math.round(trials / 6)} times`,
  });
  if (skewed.length + absent.length > 0) {
    const hasRareEnds = [1, 6].every((end) => counts.get(end)! < 0.75 * counts.get(3)!);
    const hint = hasRareEnds ? `Math.round gives the two ends half the chance of the others. ${HOW}` : HOW;
    fail({ Got: FACES.map((face) => `${face}: ${counts.get(face) ?? 0}`).join(",  "), hint, at: ROLL });
  }

  const [first, second] = ["one run", "another"].map((seed) =>
    loadGame(seed).inside((code, tools) => {
      const die = new code.Dice();
      return tools.repeat(150, () => die.roll());
    }),
  );
  const hasRepeats = first.some((face, index) => face === first[index - 1]);
  if (hasRepeats && first.join() !== second.join()) return;
  explain({ Tried: "150 rolls in each of two runs of the program", Expected: "rolls that cannot be foretold" });
  const Got = `${hasRepeats ? "both times" : "never the same face twice running:"} ${first.slice(0, 12).join(", ")} …`;
  fail({ Got, hint: "Let Math.random() alone decide each roll.", at: ROLL });
}

export function checkRemembers(): void {
  const game = loadGame();
  explain({ Tried: "roll(), then getValue() twice", Expected: "the same number all three times" });
  requireMethods(game, "Dice", "roll", "getValue");
  const tries = game.inside((code, tools) => {
    const die = new code.Dice();
    return tools.repeat(30, () => [die.roll(), die.getValue(), die.getValue()]);
  });
  // A roll that returns nothing has failed checkRange. Here it need only have left a face behind.
  const changing = tries.find(([, first, second]) => first !== second);
  const wrong = changing ?? tries.find(([rolled, first]) => first !== (rolled ?? first ?? 0));
  if (!wrong) return;
  const hint = changing
    ? "getValue must not roll. It only returns the face that roll has kept."
    : "roll must keep the face in a field, as in this.value = …, and return that same number. getValue returns the field.";
  const [rolled, first, second] = wrong.map(show);
  fail({ Got: `roll() gave ${rolled}, then getValue() gave ${first} and ${second}`, hint, at: "Dice.getValue" });
}

export function checkKeepsItsOwnFace(): void {
  explain({ Tried: "one Dice is rolled, and then another", Expected: "the first keeps its face" });
  const game = loadGame();
  requireMethods(game, "Dice", "roll", "getValue");
  const tries = game.inside((code, tools) =>
    tools.repeat(30, () => {
      const die = new code.Dice();
      die.roll();
      const [before, again] = [die.getValue(), die.getValue()];
      new code.Dice().roll();
      return { before, again, after: die.getValue() };
    }),
  );
  // A face that changes by itself, or never does, says nothing about sharing.
  const isSteady = tries.every(({ before, again }) => before === again);
  if (!isSteady || new Set(tries.map(({ before }) => before)).size === 1) {
    checkRemembers();
    checkRange();
  }
  const wrong = tries.find(({ before, after }) => before !== after);
  if (!wrong) return;
  const hint = "Each Dice needs a field of its own. A static field, or a variable outside the class, is shared by all.";
  fail({ Got: `it changed from ${show(wrong.before)} to ${show(wrong.after)}`, hint, at: "Dice" });
}

/** Whether the other classes can be checked with the student's own Dice. A slight bias does not get in their way. */
export const isDiceSound = once((): boolean => {
  const outcome = outcomeOf(() => {
    const { result: rolls, draws } = loadGame().inside((code, tools) => {
      const die = new code.Dice();
      const { result, draws } = tools.record(() => tools.repeat(300, () => die.roll()));
      return { result, draws: draws.length };
    });
    checkRemembers();
    checkKeepsItsOwnFace();
    const isCommon = (face: number): boolean => rolls.filter((rolled) => rolled === face).length >= 15;
    const hasRepeats = rolls.some((face, index) => face === rolls[index - 1]);
    return draws >= rolls.length && hasRepeats && rolls.every((face) => FACES.includes(face)) && FACES.every(isCommon);
  });
  return outcome.passed && outcome.value;
});

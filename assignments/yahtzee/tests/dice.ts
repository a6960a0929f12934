// Dice.roll and Dice.getValue.
import { codeHas, explain, FACES, fail, fairnessFrom, firstHint, hasRareEnds, once, passes } from "rollcall/testing";
import { requireMethods, resultOf, show, showFaceCounts, type Failure, type Fairness } from "rollcall/testing";
import { loadProgram, type YahtzeeProgram } from "./program.js";

const HOW = "Math.floor(Math.random() * 6) gives 0 to 5, each equally likely, so add 1 to that.";

export const manyRolls = once(() => {
  const program = loadProgram();
  explain({ Tried: "new Dice().roll()" });
  requireMethods(program, "Dice", "roll");
  return fairnessFrom(FACES, program.dice.tallyRolls);
});

/** Whether getValue shows all six faces and keeps each. If so, the game plays right whatever roll returns. */
export const keepsItsFaces = once((): boolean => {
  const looks = resultOf(() => loadProgram().dice.rollAndLookTwice(150)) ?? [];
  const kept = new Set(looks.map(([, first, second]) => (first === second ? first : undefined)));
  return kept.size === FACES.length && FACES.every((face) => kept.has(face));
});

function severityOf({ counts, unexpected }: Fairness<number>): Failure["severity"] {
  if (unexpected.length > 0 && keepsItsFaces()) return "design";
  return counts.size === 1 && unexpected.length === 0 ? "unwritten" : undefined;
}

export function expectOnlyFaces(rolls: Fairness<number>): void {
  const { trials, counts, unexpected, absent } = rolls;
  explain({ Tried: `roll() on one Dice, ${trials} times`, Expected: "each of 1, 2, 3, 4, 5 and 6, and nothing else" });
  const problems = [
    unexpected.length > 0 && `it gave ${unexpected.slice(0, 3).map(show).join(", ")}`,
    absent.length > 0 && `it never gave ${absent.join(", ")}`,
  ].filter(Boolean);
  if (problems.length === 0) return;
  const hint = firstHint(
    unexpected.includes(undefined) && "roll must also hand the face back, with return.",
    !unexpected.every(Number.isInteger) && `A face is a whole number. ${HOW}`,
    counts.size === 1 && "Every roll was the same. Call Math.random() inside roll, and check the brackets.",
    absent.join() === "6" && unexpected.length === 0 && `It never gives a 6. Math.random() is always below 1. ${HOW}`,
    HOW,
  );
  fail({ Got: problems.join("; "), hint, severity: severityOf(rolls), at: "Dice.roll" });
}

export function expectEvenCounts(rolls: Fairness<number>): void {
  const { trials, counts, absent, skewed } = rolls;
  if (skewed.length + absent.length === 0) return;
  explain({
    Tried: `roll() on one Dice, ${trials} times`,
    Expected: `each face about ${Math.round(trials / 6)} times`,
  });
  const hint =
    hasRareEnds(counts) && codeHas(/Math\.round/)
      ? `Math.round gives the two ends half the chance of the others. ${HOW}`
      : HOW;
  fail({ Got: showFaceCounts(counts), hint, severity: severityOf(rolls), at: "Dice.roll" });
}

export function expectUnpredictable(first: number[], second: number[]): void {
  if (hasRepeats(first) && first.join() !== second.join()) return;
  explain({
    Tried: `${first.length} rolls in each of two runs of the program`,
    Expected: "rolls that cannot be foretold",
  });
  const Got = `${hasRepeats(first) ? "both times" : "never the same face twice running:"} ${first.slice(0, 12).join(", ")} …`;
  fail({ Got, hint: "Let Math.random() alone decide each roll.", at: "Dice.roll" });
}

function hasRepeats(faces: number[]): boolean {
  return faces.some((face, index) => face === faces[index - 1]);
}

export function expectRemembersFace(): void {
  const program = loadProgram();
  explain({ Tried: "roll(), then getValue() twice", Expected: "the same number all three times" });
  requireMethods(program, "Dice", "roll", "getValue");
  const tries = program.dice.rollAndLookTwice(30);
  // A roll that returns nothing has failed another check. Here it need only have left a face behind.
  const changing = tries.find(([, first, second]) => first !== second);
  const wrong = changing ?? tries.find(([rolled, first]) => first !== (rolled ?? first ?? 0));
  if (!wrong) return;
  const hint = changing
    ? "getValue must not roll. It only returns the face that roll has kept."
    : "roll must keep the face in a field, as in this.value = …, and return that same number. getValue returns the field.";
  const [rolled, first, second] = wrong.map(show);
  fail({ Got: `roll() gave ${rolled}, then getValue() gave ${first} and ${second}`, hint, at: "Dice.getValue" });
}

export function expectOwnFace(): void {
  explain({ Tried: "one Dice is rolled, and then another", Expected: "the first keeps its face" });
  const program = loadProgram();
  requireMethods(program, "Dice", "roll", "getValue");
  const tries = program.dice.lookAroundAnotherRoll(30);
  // A face that changes by itself, or never does, says nothing about sharing.
  if (tries.some(({ before, again }) => before !== again) || new Set(tries.map(({ before }) => before)).size === 1) {
    expectRemembersFace();
    expectOnlyFaces(manyRolls());
  }
  const wrong = tries.find(({ before, after }) => before !== after);
  if (!wrong) return;
  const hint = "Each Dice needs a field of its own. A static field, or a variable outside the class, is shared by all.";
  fail({ Got: `it changed from ${show(wrong.before)} to ${show(wrong.after)}`, hint, at: "Dice" });
}

/** Whether the other classes can be checked with the student's own Dice. A slight bias does not get in their way. */
export const isDiceSound = once((): boolean => {
  const rolled = resultOf(() => loadProgram().dice.roll(300));
  if (!rolled || !passes(expectRemembersFace, expectOwnFace)) return false;
  const { faces, drawsTaken } = rolled;
  const isCommon = (face: number): boolean => faces.filter((other) => other === face).length >= 15;
  const isRandom = drawsTaken >= faces.length && hasRepeats(faces);
  return isRandom && faces.every((face) => FACES.includes(face)) && FACES.every(isCommon);
});

const layout = once(() => {
  const after = (rolls: number) => resultOf(() => loadProgram().dice.findLayout(rolls));
  return after(20) ?? after(0) ?? { fields: [], getters: [], rollsWhenMade: false };
});

export function useStandInDice(program: YahtzeeProgram, kind: "fair" | "loaded"): void {
  program.dice.useStandIns(kind, layout());
}

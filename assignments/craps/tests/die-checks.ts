import { explain, fail, fairnessOf, show } from "rollcall/testing";
import { loadCraps } from "./craps-program.js";

export const FACES = [1, 2, 3, 4, 5, 6];
const HOW = "Math.floor(Math.random() * 6) gives 0 to 5, each equally likely. Add 1 to that.";

/** Enough that a face is missed by chance less than once in 10^20 times. */
const QUICK_ROLLS = 300;

type Counts = Map<unknown, number>;

export function checkRange(): void {
  expectOnlyFaces(
    loadCraps().tally(QUICK_ROLLS, (code) => code.rollDie()),
    QUICK_ROLLS,
  );
}

export function checkEquallyLikely(): void {
  const { trials, counts, skewed } = fairnessOf(loadCraps(), FACES, (code) => code.rollDie());
  expectOnlyFaces(counts, trials);
  if (skewed.length === 0) return;
  const hasRareEnds = [1, 6].every((end) => counts.get(end)! < 0.75 * counts.get(3)!);
  fail({
    Expected: `each face about ${Math.round(trials / 6)} times`,
    Got: FACES.map((face) => `${face}: ${counts.get(face)}`).join(",  "),
    hint: hasRareEnds ? `Math.round gives the two ends half the chance of the others. ${HOW}` : HOW,
    at: "rollDie",
  });
}

function expectOnlyFaces(counts: Counts, trials: number): void {
  explain({ Tried: `rollDie(), ${trials} times`, Expected: "each of 1, 2, 3, 4, 5 and 6, and nothing else" });
  const strangers = strangersIn(counts);
  const absent = FACES.filter((face) => !counts.has(face));
  const problems = [
    strangers.length > 0 &&
      `it gave ${strangers.slice(0, 3).map(show).join(", ")}${strangers.length > 3 ? " and more" : ""}`,
    absent.length > 0 && `it never gave ${absent.join(", ")}`,
  ].filter(Boolean);
  if (problems.length > 0) fail({ Got: problems.join("; "), hint: rangeHint(counts), at: "rollDie" });
}

/** A die that counts 1, 2, 3… gives each face equally often, but the same way in every run. */
export function checkUnpredictable(): void {
  const [first, second] = ["one run", "another"].map((seed) =>
    loadCraps(seed).inside((code, tools) => tools.repeat(200, () => code.rollDie())),
  );
  explain({ Tried: "200 rolls in each of two runs of the program", Expected: "rolls that cannot be foretold" });
  const Got = `${first.slice(0, 12).map(show).join(", ")} …`;
  const hint = "Call Math.random() inside rollDie, so that every roll is a new one.";
  if (first.every((face, index) => Object.is(face, second[index]))) fail({ Got: `both times ${Got}`, hint });
  const repeats = first.filter((face, index) => index > 0 && face === first[index - 1]).length;
  if (repeats === first.length - 1) checkRange();
  if (repeats === 0 && FACES.includes(first[0])) fail({ Got: `never the same face twice running: ${Got}`, hint });
  if (!first.some((face) => FACES.includes(face))) checkRange();
}

function strangersIn(counts: Counts): unknown[] {
  return [...counts.keys()].filter((result) => !FACES.includes(result as number));
}

function rangeHint(counts: Counts): string {
  const strangers = strangersIn(counts);
  if (strangers.includes(undefined)) return "rollDie must hand its number back with return, on every path.";
  if (strangers.some((value) => typeof value !== "number"))
    return `rollDie must return a number, not ${show(strangers[0])}.`;
  if (strangers.some((value) => !Number.isInteger(value))) return `A face is a whole number. ${HOW}`;
  if (counts.has(12)) return "rollDie rolls one die. Let playGame call it twice and add the two.";
  if (counts.size === 1)
    return `Every roll was the same. Check the brackets, and that each roll calls Math.random(). ${HOW}`;
  if (counts.has(0) && !counts.has(6)) return "Your faces run from 0 to 5. Add 1.";
  if (counts.size === 5 && !counts.has(6))
    return "Math.random() is always below 1, so times 5 never reaches 5. Multiply by 6.";
  return HOW;
}

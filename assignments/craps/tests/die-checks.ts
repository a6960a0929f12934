import { explain, fail, fairnessOf, once, show, type Fairness } from "rollcall/testing";
import { loadCraps } from "./craps-program.js";

export const FACES = [1, 2, 3, 4, 5, 6];
const HOW = "Math.floor(Math.random() * 6) gives 0 to 5, each equally likely. Add 1 to that.";

const fairness = once(() => fairnessOf(loadCraps(), FACES, (code) => code.rollDie()));

export function checkRange(): void {
  const { trials, strangers, absent } = fairness();
  explain({ Tried: `rollDie(), ${trials} times`, Expected: "each of 1, 2, 3, 4, 5 and 6, and nothing else" });
  const problems = [
    strangers.length > 0 &&
      `it gave ${strangers.slice(0, 3).map(show).join(", ")}${strangers.length > 3 ? " and more" : ""}`,
    absent.length > 0 && `it never gave ${absent.join(", ")}`,
  ];
  if (problems.some(Boolean))
    fail({ Got: problems.filter(Boolean).join("; "), hint: rangeHint(fairness()), at: "rollDie" });
}

export function checkEquallyLikely(): void {
  const { trials, counts, absent, skewed } = fairness();
  explain({ Tried: `rollDie(), ${trials} times`, Expected: `each face about ${Math.round(trials / 6)} times` });
  if (skewed.length === 0 && absent.length === 0) return;
  const hasRareEnds = [1, 6].every((end) => counts.get(end)! < 0.75 * counts.get(3)!);
  const roundHint = `Math.round gives the two ends half the chance of the others. ${HOW}`;
  fail({
    Got: FACES.map((face) => `${face}: ${counts.get(face) ?? 0}`).join(",  "),
    hint: absent.length > 0 ? rangeHint(fairness()) : hasRareEnds ? roundHint : HOW,
    at: "rollDie",
  });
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
  if (repeats === first.length - 1) fail({ Got, hint });
  if (repeats === 0 && FACES.includes(first[0])) fail({ Got: `never the same face twice running: ${Got}`, hint });
  if (!first.some((face) => FACES.includes(face))) fail({ Got, hint: rangeHint(fairness()) });
}

function rangeHint({ counts, strangers, absent }: Fairness<number>): string {
  const [commonest] = strangers;
  if (strangers.includes(undefined)) return "rollDie must hand its number back with return, on every path.";
  if (strangers.some((value) => typeof value !== "number"))
    return `rollDie must return a number, not ${show(commonest)}.`;
  if (strangers.some((value) => !Number.isInteger(value))) return `A face is a whole number. ${HOW}`;
  if (counts.has(12)) return "rollDie rolls one die. Let playGame call it twice and add the two.";
  if (counts.size === 1)
    return `Every roll was the same. Check the brackets, and that each roll calls Math.random(). ${HOW}`;
  if (counts.has(0) && absent.includes(6)) return "Your faces run from 0 to 5. Add 1.";
  if (absent.join() === "6") return "Math.random() is always below 1, so times 5 never reaches 5. Multiply by 6.";
  return HOW;
}

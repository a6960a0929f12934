// rollDie.
import { explain, FACES, fail, firstHint, show } from "rollcall/testing";
import { loadCraps } from "./program.js";

export const HOW_TO_ROLL = "Math.floor(Math.random() * 6) gives 0 to 5, each equally likely. Add 1 to that.";

/** By default it rolls so often that a face is missed by chance less than once in 10^20 times. */
export function expectFacesOneToSix(
  rolls = 300,
  counts: Map<unknown, number> = loadCraps().tally(rolls, (code) => code.rollDie()),
): void {
  explain({ Tried: `rollDie(), ${rolls} times`, Expected: "each of 1, 2, 3, 4, 5 and 6, and nothing else" });
  const others = [...counts.keys()].filter((result) => !FACES.includes(result as number));
  const absent = FACES.filter((face) => !counts.has(face));
  const problems = [
    others.length > 0 && `it gave ${others.slice(0, 3).map(show).join(", ")}${others.length > 3 ? " and more" : ""}`,
    absent.length > 0 && `it never gave ${absent.join(", ")}`,
  ].filter(Boolean);
  if (problems.length === 0) return;

  const hint = firstHint(
    others.includes(undefined) && "rollDie must hand its number back with return, on every path.",
    others.some((value) => typeof value !== "number") && `rollDie must return a number, not ${show(others[0])}.`,
    others.some((value) => !Number.isInteger(value)) && `A face is a whole number. ${HOW_TO_ROLL}`,
    counts.has(12) && "rollDie rolls one die. Let playGame call it twice and add the two.",
    counts.size === 1 &&
      `Every roll was the same. Check the brackets, and that each roll calls Math.random(). ${HOW_TO_ROLL}`,
    counts.has(0) && !counts.has(6) && "Your faces run from 0 to 5. Add 1.",
    counts.size === 5 && !counts.has(6) && `It never gives a 6. Math.random() is always below 1. ${HOW_TO_ROLL}`,
    HOW_TO_ROLL,
  );
  // With one face, every game is the same.
  const severity = counts.size === 1 ? "unplayable" : absent.length + others.length > 2 ? "central" : undefined;
  fail({ Got: problems.join("; "), hint, at: "rollDie", severity });
}

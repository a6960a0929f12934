// These run only when you grade. A course's secret seed changes what `chooser` chooses.
import { chooser, fail, fairnessOf, rule } from "rollcall/testing";
import { expectCount, expectResultLine, loadProgram } from "./program.js";

describe("tossCoin", () => {
  test("tossCoin is fair", () => {
    rule("coin");
    const { isFair, counts, trials } = fairnessOf(loadProgram(), ["heads", "tails"], (code) => code.tossCoin());
    if (isFair) return;
    fail({
      Tried: `${trials} tosses`,
      Expected: `about ${trials / 2} heads, and as many tails`,
      Got: `${counts.get("heads") ?? 0} heads and ${counts.get("tails") ?? 0} tails`,
      hint: "Math.random() is below 0.5 half of the time.",
    });
  });
});

describe("countHeads", () => {
  test("countHeads gives 0 for no tosses", () => {
    rule("count", "minor");
    expectCount([], 0);
  });

  test("countHeads counts any tosses", () => {
    rule("count");
    const choose = chooser("tosses");
    const heads = choose.between(4, 9);
    expectCount(choose.shuffle([...Array(heads).fill("heads"), "tails", "tails", "tails"]), heads);
  });
});

describe("main", () => {
  test("main works for any number", () => {
    rule("result");
    expectResultLine(chooser("main").between(20, 99), 17);
  });
});

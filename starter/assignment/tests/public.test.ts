// Students run these checks themselves. Each top-level describe is a criterion of assignment.yaml.
import { explain, fail, printed, rule, weigh } from "rollcall/testing";
import { expectCount, expectResultLine, loadProgram } from "./program.js";

describe("tossCoin", () => {
  test("tossCoin gives heads and tails", () => {
    rule("coin", "central");
    explain({ Tried: "100 tosses", hint: 'Return "heads" or "tails", in small letters, depending on Math.random().' });
    const counts = loadProgram().tally(100, (code) => code.tossCoin());
    expect([...counts.keys()].sort()).toEqual(["heads", "tails"]);
  });
});

describe("countHeads", () => {
  test("countHeads counts the heads", () => {
    rule("count");
    expectCount(["heads", "tails", "heads"], 2);
  });
});

describe("main", () => {
  test("main asks, and prints the result", () => {
    rule("result");
    expectResultLine(10, 6);
  });

  test("the whole program runs, with your own functions", () => {
    rule("playable");
    weigh(0);
    const program = loadProgram();
    program.type("10");
    explain({ Typed: 10, Expected: "a result" });
    program.run();
    if (!/\d/.test(program.output)) fail({ Got: printed(program.transcript), at: "main" });
  });
});

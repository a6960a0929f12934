// Students run these checks themselves. Each top-level describe is a criterion of assignment.yaml.
import { explain } from "rollcall/testing";
import { expectCount, expectResultLine, loadProgram } from "./program.js";

describe("tossCoin", () => {
  test("tossCoin gives heads and tails", () => {
    explain({ Tried: "100 tosses", hint: 'Return "heads" or "tails", in small letters, depending on Math.random().' });
    const counts = loadProgram().tally(100, (code) => code.tossCoin());
    expect([...counts.keys()].sort()).toEqual(["heads", "tails"]);
  });
});

describe("countHeads", () => {
  test("countHeads counts the heads", () => expectCount(["heads", "tails", "heads"], 2));
});

describe("main", () => {
  test("main asks, and prints the result", () => expectResultLine(10, 6));
});

// Students run these checks themselves. Each top-level describe is a criterion of assignment.yaml.
import { explain, load } from "rollcall/testing";
import type * as Code from "../starter/my-assignment.js";
import { checkCount, checkProgram } from "./checks.js";

describe("tossCoin", () => {
  test("tossCoin gives heads and tails", () => {
    explain({ Tried: "100 tosses", hint: 'Return "heads" or "tails", in small letters, depending on Math.random().' });
    const counts = load<typeof Code>().tally(100, (code) => code.tossCoin());
    expect([...counts.keys()].sort()).toEqual(["heads", "tails"]);
  });
});

describe("countHeads", () => {
  test("countHeads counts the heads", () => checkCount(["heads", "tails", "heads"], 2));
});

describe("main", () => {
  test("main asks, and prints the result", () => checkProgram(10, 6));
});

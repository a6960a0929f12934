import { dependsOn, passes, withStandInsOrOwn } from "../../../grader/engine/testing/blame.js";
import { finishCheck } from "../../../grader/engine/testing/current.js";
import { CheckFailure, explain, weigh } from "../../../grader/engine/testing/failure.js";

const failing = (message) => () => {
  throw new CheckFailure({ message });
};

test("passes says whether every attempt does", () => {
  expect(passes(() => false)).toBe(true);
  expect(passes(() => 1, failing("no"))).toBe(false);
});

test("a bug in the suite is not taken for a failing program", () => {
  expect(() => passes(() => undefined.length)).toThrow(TypeError);
});

test("the student's own functions can save a check, but never word its failure", () => {
  expect(withStandInsOrOwn(failing("stand-ins"), () => "own")).toBe("own");
  expect(() => withStandInsOrOwn(failing("stand-ins"), failing("own"))).toThrow("stand-ins");
});

test("a check fails as the one that it depends on, and otherwise keeps its own rows and weight", () => {
  expect(() => dependsOn(failing("first things first"))).toThrow("first things first");
  explain({ Tried: "mine", hint: "my hint" });
  dependsOn(() => {
    weigh(3);
    explain({ Tried: "theirs" });
  });
  expect(finishCheck()).toMatchObject({ rows: { Tried: "mine" }, hint: "my hint", weight: undefined });
});

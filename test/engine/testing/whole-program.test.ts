import { currentCheck, finishCheck } from "../../../grader/engine/testing/current.js";
import { CheckFailure } from "../../../grader/engine/testing/failure.js";
import { expectEveryRun } from "../../../grader/engine/testing/whole-program.js";

function verdictWhenFailing(...seeds) {
  currentCheck().pricing = { rule: "playable" };
  try {
    expectEveryRun((seed) => {
      if (seeds.includes(seed)) throw new CheckFailure({ message: `run ${seed}` });
    });
    return "passed";
  } catch (error) {
    return `${error.message}: ${finishCheck().pricing.severity ?? "as the rule says"}`;
  }
}

test("a program that goes wrong in few runs is only fragile", () => {
  expect(verdictWhenFailing()).toBe("passed");
  expect(verdictWhenFailing(1)).toBe("run 1: fragile");
  expect(verdictWhenFailing(0, 2)).toBe("run 0: as the rule says");
});

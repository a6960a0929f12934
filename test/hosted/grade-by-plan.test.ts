import path from "node:path";
import { temporaryFolder } from "../support/folders.js";
import { packageRoot } from "../support/package-root.js";
import { gradeByPlan } from "../../grader/hosted/grade-by-plan.js";

jest.mock("../../grader/host/create-engine.js", () => ({
  createEngine: () => ({
    examineAndLocate: async () => ({ status: "graded", notes: [], flags: [], verdicts: [], doubts: ["Too slow."] }),
    close: async () => {},
  }),
}));

test("a score that rests on a time limit is not given to a platform", async () => {
  const rubric = { criteria: [], voided: [], mustPass: [], extraLint: [] };
  const plan = { assignment: path.join(packageRoot, "assignments/craps"), rubric, hiddenChecks: "full" };
  await expect(gradeByPlan(plan, temporaryFolder({ "craps.ts": "" }), ["all"])).rejects.toThrow("Too slow.");
});

import type { Report } from "../../grader/student/report.js";
import { remarks } from "../../grader/student/wording.js";

test("a check gives the course's notices and the grader's notes, but says nothing of points", () => {
  const reason = "The program cannot be played, so it earns at most 55";
  const result = {
    status: "graded",
    notes: ["main was not exported.", `${reason}: -13 points.`],
    adjustments: [{ reason, points: -13 }],
  };
  const report = { notices: ["Due on Friday."], missingFiles: [], result } as unknown as Report;
  expect(remarks(report)).toEqual(["Due on Friday.", "Note: main was not exported."]);
});

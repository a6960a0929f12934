import fs from "node:fs";
import path from "node:path";
import { findAssignment } from "../../../grader/host/load-assignment.js";
import { gradeClass } from "../../../grader/class/grade/grade-class.js";
import { temporaryFolder } from "../../support/folders.js";
import { REFERENCE } from "./programs.js";

test("when the grader fails on a lone submission, staff are told why and the student only that it did", async () => {
  const cause = "The hidden suite could not be loaded.";
  const input = path.join(temporaryFolder({ "s1/craps.ts": REFERENCE }), "s1");
  const outFolder = temporaryFolder();
  await gradeClass({ assignment: findAssignment("craps"), input, outFolder }, () =>
    Promise.resolve({ status: "error", notes: [cause], flags: [cause], sources: [], verdicts: [] }),
  );

  // The report's script has the words for every case, so it is left out.
  const [report, page] = ["report.html", "feedback/s1.html"].map(
    (name) => fs.readFileSync(path.join(outFolder, name), "utf8").split("<script>")[0],
  );
  expect(report).toContain("The grader failed, so there is no score");
  expect(report).toContain(cause);
  expect(report).not.toMatch(/NaN|undefined<|Nothing\. Every/);
  expect(page).toContain("Not graded");
  expect(page).not.toContain(cause);
});

// fixtures/old-zip-names is what release 0797234 wrote for a zip of made-up students, whose names are in three old
// encodings. That release read them in other ways than this one does. Never renew it.
import fs from "node:fs";
import path from "node:path";
import { remove } from "../../../grader/util/files/remove.js";
import { temporaryFolder } from "../../support/folders.js";
import { grade } from "../grade/grading.js";

test.each([[[]], [["record.json"]]])("marks and a replacement stay with their students, without %j", async (lost) => {
  const folder = temporaryFolder();
  fs.cpSync(path.join(__dirname, "fixtures", "old-zip-names"), folder, { recursive: true });
  const [input, courseFile, outFolder] = ["class.zip", "course.yaml", "results"].map((name) => path.join(folder, name));
  for (const name of lost) remove(path.join(outFolder, name));

  const { submissions, warnings } = await grade(input, { courseFile, outFolder });
  expect(submissions.map(({ id, criteria }) => [id, criteria.at(-1)?.score])).toEqual([
    ["José", 1],
    ["æΓπñÑ¡Γ 2", 2],
    ["ѧԱ 4", 3],
  ]);
  expect(submissions[0].notes).toContain("Staff put emailed.ts in place of what was first handed in.");
  expect(submissions.flatMap(({ flags }) => flags).join()).not.toMatch(/has changed|other files/);
  expect(warnings).toEqual([]);
});

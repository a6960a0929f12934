import fs from "node:fs";
import path from "node:path";
import type { Locate } from "../../../grader/class/grade/class-search.js";
import { gradeClass } from "../../../grader/class/grade/grade-class.js";
import { readResults } from "../../../grader/class/store/results-folder.js";
import { rollcall } from "../../support/cli.js";
import { temporaryFolder } from "../../support/folders.js";
import { assignment, examine, grade, locate, scoresOf, snapshotOf } from "./grading.js";
import { RIGHT } from "./made-up-class.js";

const FIVE_SIDES = RIGHT.replace("SIDES = 6", "SIDES = 5");
const LINE = RIGHT.split("\n").findIndex((line) => line.includes("SIDES = 6")) + 1;

function classroom() {
  const root = temporaryFolder({
    "class/s001/craps.ts": RIGHT,
    "class/s002/craps.ts": FIVE_SIDES,
    "class/s003/craps.ts": FIVE_SIDES,
    "names.yaml": "formatVersion: 1\nhiddenChecks: names\n",
  });
  return { root, input: path.join(root, "class"), outFolder: path.join(root, "results") };
}

test("scores are written and told before the search, which runs once for the same work and is then stored", async () => {
  const { input, outFolder } = classroom();
  const events: unknown[] = [];
  const watched: Locate = (job) => {
    events.push(readResults(outFolder).result.submissions.map(({ score }) => score));
    return locate(job);
  };
  const graded = await gradeClass({ assignment, input, outFolder, locate: watched }, examine, {
    onScores: async (scored) => void events.push(scoresOf(scored)),
  });
  expect(events).toEqual([scoresOf(graded), Object.values(scoresOf(graded))]);
  const lines = readResults(outFolder).result.submissions.map(({ firstStep }) => firstStep?.line);
  expect(lines).toEqual([undefined, LINE, LINE]);
  expect(fs.readFileSync(path.join(outFolder, "feedback", "s002.html"), "utf8")).toContain("5 looks off by one");

  const before = snapshotOf(outFolder);
  await grade(input, { outFolder, locate: () => Promise.reject(new Error("It searched again.")) });
  expect(snapshotOf(outFolder)).toEqual(before);
});

test("a search that fails loses no score, and is tried again next time", async () => {
  const { input, outFolder } = classroom();
  const failed = await grade(input, { outFolder, locate: async () => undefined });
  const again = await grade(input, { outFolder, locate });
  expect(scoresOf(failed)).toEqual(scoresOf(again));
  expect([failed, again].map(({ submissions }) => submissions[1].firstStep?.line === LINE)).toEqual([false, true]);
});

test("where hidden checks are kept back, the search is given none", async () => {
  const { root, input } = classroom();
  const given = new Set<string>();
  const { submissions } = await grade(input, {
    courseFile: path.join(root, "names.yaml"),
    locate(job) {
      for (const { visibility } of [...job.failures, ...job.passes]) given.add(visibility);
      return locate(job);
    },
  });
  expect([...given]).toEqual(["public"]);
  expect(submissions[1].diagnoses).toMatchObject([{ line: LINE, visibility: "public" }]);
});

test("--no-locate skips the search, and gives the same score", () => {
  const file = path.join(classroom().input, "s002", "craps.ts");
  const [located, skipped] = [[], ["--no-locate"]].map(
    (flags) => JSON.parse(rollcall(["grade", "craps", file, "--json", ...flags]).stdout).submissions[0],
  );
  expect(located.firstStep).toMatchObject({ file: "craps.ts", line: LINE });
  expect(skipped.diagnoses).toBeUndefined();
  expect(skipped.criteria).toEqual(located.criteria);
});

import { loadAssignment } from "../../../grader/host/load-assignment.js";
import { temporaryFolder } from "../../support/folders.js";
import { craps, engine, grade, jobFor, reference, startingWith } from "../grading.js";

const withEstimate = (
  games: number,
) => `${startingWith("outputGameStats", `console.log("Expect", estimate(${games}));`)}
/** Estimates the chance of winning. */
function estimate(games: number): number {
  let wins = 0;
  for (let i = 0; i < games; i++) if (playGame().won) wins++;
  return wins / games;
}`;

test.each([
  ["a 100,000-game estimate", withEstimate(100_000)],
  ["a counted pause", startingWith("outputGameResult", "for (let i = 0; i < 5000000; i++) { /* a pause */ }")],
  ["a timed pause", startingWith("outputGameResult", "const end = Date.now() + 500; while (Date.now() < end) {}")],
])("a right program with %s gets full marks", async (_what, source) => {
  expect(await grade(source)).toMatchObject({ score: 100, flags: [] });
});

test("points that are lost to an assignment's own budget are flagged, with the place", async () => {
  const folder = temporaryFolder({
    "assignment.yaml": `{ formatVersion: 1, title: Slow, summary: Slow, stepBudget: 1000000,
      files: [{ name: craps.ts, declares: [outputGameStats] }], criteria: [{ id: ends, title: It ends, points: 1 }] }`,
    "starter/craps.ts": craps.texts["starter/craps.ts"],
    "tests/public.test.ts": `import { load } from "rollcall/testing";
      describe("ends", () => test("it ends", () => void load().code.outputGameStats(2, 1)));`,
  });
  const flagsOf = async (source: string) =>
    (await engine.examine({ ...jobFor(source), assignment: loadAssignment(folder) })).flags;
  expect(await flagsOf(withEstimate(100_000))).toEqual([
    expect.stringMatching(/only for being slow.* craps\.ts:\d+: estimate was still at work/),
  ]);
  expect(await flagsOf(reference)).toEqual([]);
  expect(await flagsOf(startingWith("outputGameStats", "while (games > 0) wins++;"))).toEqual([]);
});

import { readKeptFiles } from "../../../grader/class/record/kept-files.js";
import { attempt, COURSE, madeUpTerm, program } from "../term/made-up-term.js";

const course = "course.yaml";
const withRule = (rule, more = "") => ({
  [course]: `${COURSE}attempts: ${rule}\nassignments:\n  lab1:\n    due: 2026-03-02\n${more}`,
});
const folders = (name, scores) =>
  Object.fromEntries(Object.entries(scores).map(([id, score]) => [`${name}/${id}/lab.ts`, program(score)]));

test("a download of only resubmissions keeps the class and the earlier code, and the first download undoes nothing", async () => {
  const { grade, at, read } = madeUpTerm({
    [course]: "scoring: shares",
    ...folders("one", { s1: 50, s2: 60, s3: 70 }),
    ...folders("two", { s1: 90, s2: 30 }),
  });
  await grade("one", { course });
  const { scores, results, said } = await grade("two");
  expect(scores).toEqual({ s1: 90, s2: 30, s3: 70 });
  expect(said).toContain("their earlier work counts: s3.");
  const [first, second] = results.s1.attempts;
  expect(readKeptFiles(at("results/lab1"), first.files)).toEqual([{ path: "lab.ts", text: program(50) }]);
  expect([second.fixed.length, second.broken, second.counts]).toEqual([4, [], true]);
  expect(read("results/lab1/submissions/s1/lab.ts")).toBe(program(90));

  expect((await grade("one")).scores).toEqual(scores);
  expect((await grade("one", { course, fresh: true })).scores).toEqual({ s1: 50, s2: 60, s3: 70 });
  expect(JSON.parse(read("results/lab1/attempts.json")).setAside).toHaveLength(5);
});

test("work that is changed back in one place is the latest attempt", async () => {
  const { grade, write } = madeUpTerm({ [course]: "scoring: shares" });
  const seen = [];
  for (const score of [50, 90, 50, 50]) {
    write(folders("one", { s1: score, s2: 60, s3: 70 }));
    const { results } = await grade("one", { course });
    seen.push([results.s1.score, results.s1.attempts?.length]);
  }
  expect(seen).toEqual([
    [50, undefined],
    [90, 2],
    [50, 3],
    [50, 3],
  ]);
});

describe.each([
  ["latest", { s1: 80, s2: 70, s3: 40, s4: 90 }],
  ["best", { s1: 80, s2: 90, s3: 80, s4: 90 }],
  ["{ earnBack: 50 }", { s1: 65, s2: 90, s3: 40, s4: 80 }],
])("with attempts: %s", (rule, expected) => {
  const first = (folder) => ({
    ...attempt(folder, "s1", "02 10", 50),
    ...attempt(folder, "s2", "02 10", 90),
    ...attempt(folder, "s3", "01 10", 80),
    ...attempt(folder, "s4", "01 10", 10),
    ...attempt(folder, "s4", "02 10", 70),
  });
  const second = (folder) => ({
    ...attempt(folder, "s1", "04 10", 100),
    ...attempt(folder, "s2", "05 10", 100),
    ...attempt(folder, "s3", "02 10", 40),
    ...attempt(folder, "s4", "03 10", 100),
  });

  test("each counts after its own lateness, however the attempts are spread over downloads", async () => {
    for (const order of [["one", "two"], ["two", "one"], ["both"], ["one", "both", "two"]]) {
      const { grade } = madeUpTerm({
        ...withRule(rule),
        ...first("one"),
        ...second("two"),
        ...first("both"),
        ...second("both"),
      });
      let scores;
      for (const download of order) ({ scores } = await grade(download, { course }));
      expect([order, scores]).toEqual([order, expected]);
    }
  });
});

test("the best attempt is the one that is shown, and a pair's attempts are taken together", async () => {
  const { grade, read } = madeUpTerm({
    ...withRule("best", "    groups: [[s1, s2]]\n"),
    ...attempt("one", "s1", "02 10", 90),
    ...attempt("one", "s2", "05 10", 100),
  });
  const { scores, results } = await grade("one", { course });
  expect(scores).toEqual({ s1: 90, s2: 90 });
  expect(read(`results/lab1/submissions/${results.s1.handInId}/lab.ts`)).toBe(program(90));
  expect(results.s2.notes.join()).toContain("Attempt 1 of 2 counts");
});

test("a later attempt with nothing to grade replaces nothing", async () => {
  const { grade } = madeUpTerm({
    ...withRule("latest"),
    ...attempt("one", "s1", "02 10", 90),
    "two/Lab_s1_attempt_2026-03-09-10-00-00_lab.ts": "// Sorry.",
  });
  await grade("one", { course });
  expect((await grade("two")).results.s1).toMatchObject({
    score: 90,
    flags: [expect.stringContaining("nothing to grade")],
  });
});

describe("on Canvas, which gives no times", () => {
  const downloads = { "one/studentone_11_901_lab.ts": program(80), "two/studentone_LATE_11_902_lab.ts": program(100) };

  test("a sheet that has only the latest time leaves the earlier attempt its own", async () => {
    const { grade, write } = madeUpTerm({ ...withRule("best", "    submissionTimes: times.csv\n"), ...downloads });
    write({ "times.csv": "user_id,submitted_at\n11,2026-03-03T15:00:00Z\n" });
    expect((await grade("one", { course })).scores).toEqual({ 11: 70 });
    write({ "times.csv": "user_id,submitted_at\n11,2026-03-06T15:00:00Z\n" });
    const { results } = await grade("two");
    expect(results[11].attempts.map(({ score, counts }) => [score, counts])).toEqual([
      [70, true],
      [60, false],
    ]);
  });

  test("a typed days late is about the attempt that it was typed for", async () => {
    const { grade, write } = madeUpTerm({ ...withRule("best"), ...downloads });
    await grade("one", { course });
    expect((await grade("two")).scores).toEqual({ 11: 100 });
    write({ "results/lab1/marks/ta.csv": "id,days late\n11,3\n" });
    for (let run = 1; run <= 2; run++)
      expect((await grade(undefined)).results[11]).toMatchObject({ score: 80, flags: [] });
  });
});

test("another student's Moodle work under a known number is in doubt", async () => {
  const { grade } = madeUpTerm({
    "one/Student One_11_assignsubmission_file/lab.ts": program(80),
    "two/Learner Two_11_assignsubmission_file/lab.ts": program(90),
  });
  await grade("one");
  for (let run = 1; run <= 2; run++)
    expect((await grade("two")).results[11].doubts).toEqual([expect.stringContaining("--fresh")]);
});

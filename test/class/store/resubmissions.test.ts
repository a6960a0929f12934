// Later downloads that say less than the first did: no times, only some students, or only one of a pair.
import { attempt, COURSE, madeUpTerm, program } from "../term/made-up-term.js";

const course = "course.yaml";
const withRule = (rule, more = "") => ({
  [course]: `${COURSE}attempts: ${rule}\nassignments:\n  lab1:\n    due: 2026-03-02\n${more}`,
});
const EARN_BACK = "{ earnBack: 50 }";

describe("a pair's attempts are taken together", () => {
  const PAIR = "    groups: [[s1, s2]]\n";

  test.each([
    ["best", 90, 50, 90],
    [EARN_BACK, 50, 100, 70],
  ])("where both hand in the same resubmission, with attempts: %s", async (rule, first, second, expected) => {
    const { grade } = madeUpTerm({
      ...withRule(rule, PAIR),
      ...attempt("one", "s1", "02 10", first),
      ...attempt("one", "s2", "03 10", second),
      ...attempt("one", "s1", "05 10", second),
    });
    expect((await grade("one", { course })).scores).toEqual({ s1: expected, s2: expected });
  });

  test("where the one who handed in the latest work then sends only a note", async () => {
    const { grade } = madeUpTerm({
      ...withRule("latest", PAIR),
      ...attempt("one", "s1", "01 10", 50),
      ...attempt("one", "s2", "02 10", 90),
      "two/Lab_s2_attempt_2026-03-04-10-00-00_lab.ts": "// I worked with s1.",
    });
    await grade("one", { course });
    expect((await grade("two", { shape: "class" })).scores).toEqual({ s1: 90, s2: 90 });
  });
});

describe("resubmissions that staff collected in a folder", () => {
  const files = {
    ...attempt("one", "s1", "02 10", 50),
    ...attempt("one", "s2", "04 10", 50),
    "two/s1/lab.ts": program(100),
    "two/s2/lab.ts": program(100),
  };

  test("earn only a share back, and are flagged for having no time", async () => {
    const { grade } = madeUpTerm({ ...withRule(EARN_BACK), ...files });
    await grade("one", { course });
    const { scores, results } = await grade("two");
    expect(scores).toEqual({ s1: 75, s2: 55 });
    expect(results.s2.flags).toEqual([expect.stringContaining("as late as the one before")]);
  });

  test("do not displace later work when they are graded again", async () => {
    const { grade } = madeUpTerm({ ...withRule("latest"), ...files, ...attempt("three", "s1", "03 10", 80) });
    for (const download of ["one", "two", "three"]) await grade(download, { course, shape: "class" });
    expect((await grade("two")).scores.s1).toBe(70);
  });
});

describe("a time from a sheet stays with its attempt", () => {
  const SHEET = "    submissionTimes: times.csv\n";
  const downloads = {
    "one/studentone_11_901_lab.ts": program(80),
    "one/studenttwo_LATE_12_902_lab.ts": program(100),
    "two/studentone_LATE_11_903_lab.ts": program(100),
  };

  test("when the newer sheet has only those who resubmitted", async () => {
    const { grade, write } = madeUpTerm({ ...withRule("latest", SHEET), ...downloads });
    write({ "times.csv": "id,submitted\n11,2026-03-02 10:00\n12,2026-03-04 10:00\n" });
    await grade("one", { course });
    write({ "times.csv": "id,submitted\n11,2026-03-03 10:00\n" });
    const { scores, said } = await grade("two");
    expect(scores).toEqual({ 11: 90, 12: 80 });
    expect(said).toMatch(/times\.csv no longer has a row for .*12/);
  });

  test("when an earlier attempt turns up later", async () => {
    const { grade, write } = madeUpTerm({ ...withRule("best", SHEET), ...downloads });
    write({ "times.csv": "id,submitted\n11,2026-03-07 10:00\n" });
    await grade("two", { course });
    const { results } = await grade("one");
    expect(results[11].attempts.map(({ score }) => score)).toEqual([80, 50]);
  });
});

import fs from "node:fs";
import { readScoreLog } from "../../../grader/class/store/score-log.js";
import { attempt, COURSE, madeUpTerm, program } from "../term/made-up-term.js";

const DUE = `${COURSE}assignments:\n  lab1:\n    due: 2026-03-02\n`;
const course = "course.yaml";
const lateClass = (more = {}) =>
  madeUpTerm({ [course]: DUE, ...attempt("one", "s1", "02 10", 100), ...attempt("one", "s2", "04 10", 100), ...more });

describe("a results folder", () => {
  test("uses the download and the course that it remembers, says so, and drops them when asked", async () => {
    const { grade, write } = lateClass();
    await grade("one", { course });
    write(attempt("one", "s3", "03 10", 50));
    const again = await grade(undefined);
    expect(again.scores).toEqual({ s1: 100, s2: 80, s3: 40 });
    expect(again.said).toMatch(/Using --course \S*course\.yaml, as in the last run\./);

    expect((await grade("one", { noCourse: true })).scores.s2).toBe(100);
    expect((await grade("one")).scores.s2).toBe(100);
  });

  test("examines again after a change to a helper that the suites share with other assignments", async () => {
    const { grade, write, examine } = lateClass({
      "lab1/tests/hidden.test.ts": 'import "../../shared/checks.js";',
      "shared/checks.ts": 'import "./numbers.js";',
      "shared/numbers.ts": "export const GOAL = 20;",
    });
    await grade("one");
    await grade("one");
    expect(examine).toHaveBeenCalledTimes(1);
    write({ "shared/numbers.ts": "export const GOAL = 21;" });
    await grade("one");
    expect(examine).toHaveBeenCalledTimes(2);
  });

  test("refuses to go on without a course file that has gone", async () => {
    const { grade, remove } = lateClass();
    await grade("one", { course });
    remove(course);
    await expect(grade("one")).rejects.toThrow(/course\.yaml, which is not there now.*--no-course/);
  });

  test("is scored again after a move, with no download and nothing examined", async () => {
    const first = lateClass();
    await first.grade("one", { course });
    const { at, grade, write, examine } = madeUpTerm({ [course]: DUE.replace("03-02", "03-03") });
    fs.renameSync(first.at("results"), at("results"));
    first.remove("one");
    write({ "results/lab1/marks/marks.csv": "id,works\ns1,77\n" });
    expect((await grade(undefined, { quick: true })).scores).toEqual({ s1: 77, s2: 90 });
    expect((await grade(undefined)).said).toContain("is not there now");
    expect(examine).not.toHaveBeenCalled();
  });

  test("does not fill in an export again, but keeps the times and the excuses that it gave", async () => {
    const heading = "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Last modified (submission)";
    const { grade, read } = madeUpTerm({
      [course]: DUE,
      "one/Student One_11_assignsubmission_file/lab.ts": program(100),
      "one/Student Two_12_assignsubmission_file/lab.ts": program(100),
      "export.csv":
        `${heading}\nParticipant 11,Student One,one@example.edu,Submitted,,100,"Tuesday, 3 March 2026, 9:00 AM"\n` +
        "Participant 12,Student Two,two@example.edu,Submitted,EX,100,-\n",
    });
    const first = await grade("one", { course, gradebook: "export.csv" });
    const again = await grade(undefined);
    expect(again.submissions).toEqual(first.submissions);
    expect([again.scores[11], again.results[12].excused]).toEqual([90, true]);
    expect(again.said).toContain("is not filled in again");
    expect(read("results/lab1/import/moodle.csv")).not.toContain("Email address");
  });

  test("makes two runs take turns, and is not blocked by a run that was killed", async () => {
    const { grade, write, at } = lateClass();
    await grade("one", { course });
    write({ [`results/lab1/.running-${2 ** 22 + 1}-killed`]: "", ...attempt("two", "s3", "02 10", 30) });
    write(attempt("three", "s4", "02 10", 40));
    await Promise.all([grade("two"), grade("three")]);
    expect((await grade(undefined)).scores).toEqual({ s1: 100, s2: 80, s3: 30, s4: 40 });
    expect(fs.readdirSync(at("results/lab1")).filter((name) => name.startsWith(".running"))).toEqual([]);
  });
});

describe("the log", () => {
  test("is only added to, and says why each score moved", async () => {
    const { grade, read, write, edit, at } = lateClass();
    await grade("one", { course });
    const opening = read("results/lab1/score-log.jsonl");
    edit(course, "03-02", "03-03");
    await grade(undefined);
    write({ "results/lab1/marks/ta.csv": "id,works\ns1,95\n" });
    await grade(undefined);
    await grade(undefined);

    expect(read("results/lab1/score-log.jsonl").startsWith(opening)).toBe(true);
    const log = readScoreLog(at("results/lab1"));
    expect(log.map(({ id, before, after, why }) => [id, before, after, why])).toEqual([
      ["s1", undefined, 100, "first graded"],
      ["s2", undefined, 80, "first graded"],
      ["s2", 80, 90, expect.stringMatching(/^the deadline moved to Tue 3 Mar 2026/)],
      ["s1", 100, 95, "now: works 95 from ta.csv (works 100 → 95)"],
    ]);
    expect(log.every(({ date }) => !Number.isNaN(Date.parse(date)))).toBe(true);
  });

  test("has a change once, though the run that made it ended before its record", async () => {
    const { grade, read, write, edit, at } = lateClass();
    await grade("one", { course });
    const record = read("results/lab1/record.json");
    edit(course, "03-02", "03-03");
    await grade(undefined);
    write({ "results/lab1/record.json": record });
    await grade(undefined);
    expect(readScoreLog(at("results/lab1")).map(({ after }) => after)).toEqual([100, 80, 90]);
  });
});

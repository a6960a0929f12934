import fs from "node:fs";
import { snapshotOf } from "../grade/snapshot.js";
import { attempt, COURSE, madeUpTerm, program } from "./made-up-term.js";

// The labs are listed out of order, and are due on the 2nd, the 9th and the 16th.
const LABS = `assignments:
  lab3: { due: 2026-03-16, download: d3 }
  lab1: { due: 2026-03-02, download: d1 }
  lab2: { due: 2026-03-09, download: d2 }
`;

function threeLabs(policy, work) {
  const entries = Object.entries<string[]>(work).flatMap(([id, labs]) =>
    labs.flatMap((text, index) => {
      const [day, score] = text.split(":");
      return text ? attempt(`d${index + 1}`, id, `${day} 10`, score) : [];
    }),
  );
  const roster = Object.keys(work).map((id, index) => `${id},Student ${id},${"AB"[index % 2]}\n`);
  return madeUpTerm({
    "course.yaml": `${COURSE}roster: roster.csv\n${policy}\n${LABS}`,
    "roster.csv": `username,name,section\n${roster.join("")}`,
    ...Object.assign({}, ...entries),
  });
}

describe("grace days", () => {
  const work = { s1: ["04:100", "11:100", "17:100"], s2: ["02:100", "09:100", "17:100"] };
  const scoresIn = ({ by }) => by(({ cells, graceDaysLeft }) => [...cells.map(({ score }) => score), graceDaysLeft]);

  test("are spent in the order of deadlines, and come back when a deadline moves", async () => {
    const { term, edit, read } = threeLabs("graceDays: 3", work);
    expect(scoresIn(await term())).toEqual({ s1: [100, 90, 90, 0], s2: [100, 100, 100, 2] });
    expect(read("results/lab1/feedback/s1.html")).toContain("1 of 3 grace days left");

    edit("course.yaml", "03-02", "03-04");
    expect(scoresIn(await term()).s1).toEqual([100, 100, 100, 0]);
  });

  test("are the same for grade alone, even where the earlier folders are not there", async () => {
    const { term, grade, remove } = threeLabs("graceDays: 3", work);
    await term();
    expect((await grade(undefined, { id: "lab2" })).scores.s1).toBe(90);
    remove("results/lab1");
    expect((await grade(undefined, { id: "lab2", quick: true })).scores.s1).toBe(90);
  });

  test("are not spent on excused work, nor beyond an assignment's limit", async () => {
    const { term, edit } = threeLabs("graceDays: 3", work);
    edit("course.yaml", "download: d1", "download: d1, excused: [s1]");
    edit("course.yaml", "download: d2", "download: d2, maxGraceDays: 1");
    expect(scoresIn(await term()).s1).toEqual([null, 90, 100, 1]);
  });
});

test("the percentage follows weights, drops the lowest, and leaves out excused work", async () => {
  const { term, edit, read } = threeLabs("dropLowest: 1", {
    s1: ["02:50", "09:80", "16:100"],
    s2: ["02:0", "", "16:90"],
    s3: ["02:60", "09:70", ""],
  });
  edit("course.yaml", "download: d3", "download: d3, weight: 3, excused: [s3]");
  const { percents, by, term: view } = await term();
  expect(percents).toEqual({ s1: 95, s2: 67.5, s3: 70 });
  expect(by(({ cells }) => cells.map(({ status }) => status))).toMatchObject({
    s2: ["graded", "missing", "graded"],
    s3: ["graded", "graded", "excused"],
  });
  expect([view.sections, view.assignments.map(({ weight }) => weight)]).toEqual([
    ["A", "B"],
    [20, 20, 60],
  ]);
  expect(read("term/term.csv")).toContain("s1,Student s1,50,80,100,230,95,lab1,A\r\n");
});

test("a score that is held back leaves the percentage open, and work that is not due counts neither way", async () => {
  const { term, edit, write } = threeLabs("", { s1: ["02:50", "09:80", "16:100"], s2: ["02:60", "09:80", ""] });
  edit("course.yaml", "2026-03-16", "2999-03-16");
  write({ "results/lab1/marks/a.csv": "id,works\ns1,10\n", "results/lab1/marks/b.csv": "id,works\ns1,20\n" });
  expect((await term()).percents).toEqual({ s1: null, s2: 70 });
});

test("it finds who is missing work or falling, and mistakes that persist, and tells no student a hidden one", async () => {
  const steady = ["02:100", "09:100", "16:90"];
  const { term, read } = threeLabs("hiddenChecks: count", {
    s1: ["02:90", "09:90", "16:50"],
    s2: ["02:100", "", "16:90"],
    s3: steady,
    s4: steady,
  });
  const { by, term: view } = await term();
  expect(by(({ concerns }) => concerns.map(({ kind }) => kind))).toEqual({
    s1: ["falling"],
    s2: ["missing"],
    s3: [],
    s4: [],
  });
  expect(view.persistentMistakes).toMatchObject([{ text: "Secret hint 10.", counts: [1, 1, 4], students: ["s1"] }]);
  expect(read("term/students/s1.html")).not.toMatch(/secret|hidden check|Student s2/i);
});

test("only what changed is redone", async () => {
  const { term, at, edit, write, remove, examine } = threeLabs("graceDays: 1", {
    s1: ["02:50", "09:80", "17:100"],
    s2: ["02:60", "09:80", "16:100"],
  });
  const first = await term();
  const before = snapshotOf(at(""));
  const second = await term();
  expect([second.redone, second.percents]).toEqual([[], first.percents]);
  expect(snapshotOf(at(""))).toEqual(before);

  const changes: [() => void, string[]][] = [
    [() => write({ "results/lab2/marks/marks.csv": "id,works\ns1,85\n" }), ["lab2"]],
    [() => edit("course.yaml", "download: d1", "download: d1, weight: 2"), []],
    [() => edit("course.yaml", "03-16", "03-15"), ["lab3"]],
    [() => remove("results/lab1/feedback/s2.html"), ["lab1"]],
    [() => write(attempt("d2", "s1", "10 10", 100)), ["lab2", "lab3"]],
    [() => edit("roster.csv", "Student s1", "Student One"), ["lab1", "lab2", "lab3"]],
  ];
  examine.mockClear();
  for (const [change, redone] of changes) {
    change();
    expect([String(change), (await term()).redone]).toEqual([String(change), redone]);
  }
  expect(examine).toHaveBeenCalledTimes(1);
  remove("term/students/s1.html");
  await term();
  expect(fs.existsSync(at("term/students/s1.html"))).toBe(true);
});

test("an assignment with no download yet is left out, and a slip in the course file is named", async () => {
  const { term, edit, at } = threeLabs("", { s1: ["02:50", "09:80"], s2: ["02:60", "09:80"] });
  fs.mkdirSync(at("d3"));
  const { percents, warnings } = await term();
  expect([percents, warnings]).toEqual([{ s1: 65, s2: 70 }, [expect.stringMatching(/^lab3 is past its deadline/)]]);

  edit("course.yaml", "download: d2", "download: d2, results: results/lab1");
  await expect(term()).rejects.toThrow(/line 9: .*results folder of lab1 too/);
  edit("course.yaml", /lab2: .*/, "other: { download: d2 }");
  await expect(term()).rejects.toThrow('line 9: There is no assignment "other"');
});

test("an own copy of a built-in assignment beside the course file is the one that is graded", async () => {
  const { term, read, write } = madeUpTerm({
    "course.yaml": `${COURSE}assignments: { craps: { due: 2026-03-02, download: d1 } }`,
    ...attempt("d1", "s1", "02 10", 70),
  });
  write({ "assignments/craps/assignment.yaml": read("lab1/assignment.yaml") });
  const graded = await term();
  expect([graded.term.assignments[0].title, graded.percents]).toEqual(["Lab 1", { s1: 70 }]);
});

test("an assignment is graded again when the faults for students' tests change", async () => {
  const faults = "lab1/samples/student-tests/faults.yaml";
  const { term, edit } = madeUpTerm({
    "course.yaml": `${COURSE}assignments: { lab1: { download: d1, studentTests: 10 } }`,
    "lab1/reference/lab.ts": program(100),
    [faults]: "formatVersion: 1\nrules: [{ title: Gives 100, faults: [{ name: it is 1, find: 100, replace: 1 }] }]",
    ...attempt("d1", "s1", "02 10", 70),
  });
  await term();
  expect((await term()).redone).toEqual([]);
  edit(faults, "replace: 1 ", "replace: 2 ");
  expect((await term()).redone).toEqual(["lab1"]);
});

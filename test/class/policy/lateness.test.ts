import { handIn, term } from "./made-up-class.js";

const course = ({ due = "2026-03-02 23:59", late = "{ percent: 10 }", more = "", zone = "America/Chicago" } = {}) =>
  `${zone && `timeZone: ${zone}`}\nlate: ${late}\nassignments:\n  dice:\n    due: ${due}\n    ${more}\n`;
const graded = (options, examined) => term({ "course.yaml": course(options) }).grade(examined);
const at = (submittedAt, fields = {}) => handIn("s1", { submittedAt, ...fields });

test("the deadline is echoed back with its zone", async () => {
  const { said } = await graded({ due: "2026-03-02 11:59 PM" }, [at("2026-03-01T10:00:00")]);
  expect(said).toBe(
    "Due Mon 2 Mar 2026, 23:59 America/Chicago (UTC-06:00). Late work loses 10% of the maximum for each started day.",
  );
});

test.each([
  [{ zone: "" }, /line 5: .*has no time zone\. Add a line such as "timeZone: /],
  [{ zone: "CST" }, /line 1: "CST" is not a time zone's full name/],
  [{ zone: "America/Chicgo" }, /Did you mean "America\/Chicago"/],
  [{ due: "03/02/2026" }, /line 5: .*Write it like 2026-03-02 23:59/],
  [{ due: "2026-02-30" }, /not on the calendar/],
  [{ due: "2026-03-08 02:30" }, /the clocks go forward/],
  [{ due: "2026-11-01 01:30" }, /End it with -05:00 or -06:00/],
])("%j is not guessed at", async (options, message) => {
  await expect(graded(options, [])).rejects.toThrow(message);
});

test.each([
  ["2026-03-02T23:59:59", {}, 100],
  ["2026-03-03T00:00:00", {}, 90],
  ["2026-03-03T05:59:00Z", {}, 100],
  ["2026-03-02T22:00:00-08:00", {}, 90],
  ["2026-03-03T23:59:30", {}, 90],
  ["2026-03-04T00:00:00", {}, 80],
  ["2026-04-04T00:00:00", {}, 0],
  ["2026-03-02T18:00:00", { due: "2 Mar 2026 17:00" }, 90],
  ["2026-03-02T18:00:00", { due: "March 2, 2026, 6:00 PM" }, 100],
  ["2026-03-02T18:00:00", { due: "2026/03/01", more: "extensions:" }, 90],
  ["2026-03-02T18:00:00", { due: "2026-03-02" }, 100],
  ["2026-03-02T18:00:00Z", { due: "2026-03-02T23:00:00+05:30", zone: "" }, 90],
  ["2026-11-01T23:30:00", { due: "2026-10-31 23:59" }, 90],
  ["2026-03-09T00:30:00", { due: "2026-03-07 23:59" }, 80],
  ["2026-03-03T00:14:00", { late: "{ percent: 10, graceMinutes: 15 }" }, 100],
  ["2026-03-03T02:30:00", { late: "{ percent: 1.5, per: hour }" }, 95.5],
  ["2026-03-09T00:00:00", { late: "{ percent: 10, maxPercent: 30 }" }, 70],
  ["2026-03-09T00:00:00", { late: "{ percent: 25, per: once }" }, 75],
  ["2026-03-05T00:00:00", { late: "{ percent: 1, zeroAfterDays: 2 }" }, 0],
  ["2026-03-04T12:00:00", { more: "extensions: { s1: 2 days }" }, 100],
  ["2026-03-04T12:00:00", { more: "extensions: { S1: 2026-03-03 12:00 }" }, 90],
  ["2026-03-02T12:00:00", { more: "extensions: { s1: 2026-02-01 }" }, 100],
  [undefined, { more: "submitted: { s1: 2026-03-04 08:00 }" }, 80],
])("work handed in at %s under %j earns %d", async (time, options, score) => {
  expect((await graded(options, [at(time)])).scores.s1).toBe(score);
});

test("the penalty may be a share of the score", async () => {
  const late = at("2026-03-03T01:05:00", { fails: ["is fair"] });
  const { results } = await graded({ late: "{ percent: 10, of: score }" }, [late]);
  expect(results.s1.score).toBe(63);
  expect(results.s1.notes).toEqual(["Handed in 1 hour 6 minutes late, which costs 10% of the score: -7 points."]);
});

test("a deadline that moves after grading changes the penalty", async () => {
  const { grade, write } = term({ "course.yaml": course() });
  const examined = [at("2026-03-04T12:00:00")];
  expect((await grade(examined)).scores.s1).toBe(80);
  write("course.yaml", course({ due: "2026-03-04 23:59" }));
  expect((await grade(examined)).scores.s1).toBe(100);
});

test("lateness that the download does not state is reported, and a marks sheet supplies it", async () => {
  const { grade, write } = term({ "course.yaml": course() });
  const examined = [handIn("s1", { late: true }), handIn("s2", { late: false }), handIn("s3")];
  const { scores, results, said } = await grade(examined);
  expect(scores).toEqual({ s1: 100, s2: 100, s3: 100 });
  expect(results.s1.flags[0]).toContain("does not say how late");
  expect(said).toContain("does not say when s1, s3 handed in, so lateness costs them nothing.");
  write("out/marks/late.csv", "id,days late\ns1,2\ns3,0\n");
  const again = await grade(examined);
  expect(again.scores).toEqual({ s1: 80, s2: 100, s3: 100 });
  expect(again.said).not.toContain("does not say");
});

test("each part has its own deadline and extensions", async () => {
  const { grade } = term({
    "course.yaml": `
timeZone: UTC
late: { percent: 10 }
assignments:
  parted:
    due: { A: 2026-03-02, B: 2026-03-09 }
    extensions: { s2: { A: 3 days } }`,
  });
  const examined = ["s1", "s2"].map((id) => handIn(id, { submittedAt: "2026-03-04T12:00:00Z" }));
  expect((await grade(examined, { id: "parted", part: "A" })).scores).toEqual({ s1: 8, s2: 10 });
  expect((await grade(examined, { id: "parted", part: "B" })).scores).toEqual({ s1: 90, s2: 90 });
  expect((await grade(examined, { id: "parted" })).said).toContain("grade each with --part");
});

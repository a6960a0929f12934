import { handIn, term } from "./made-up-class.js";

const onCanvas = (id, fields = {}) => handIn(id, { platform: "canvas", userId: id, late: false, ...fields });
const two = [handIn("s1"), handIn("s2")];
const DUE = "timeZone: America/Chicago\nlate: { percent: 10 }\nassignments:\n  dice:\n    due: 2026-03-02\n";

describe("the instructor's sheet", () => {
  const course = { "course.yaml": "instructorMarks: instructor.csv\n" };

  test("outranks markers, whose other disagreements stay unsettled", async () => {
    const { results } = await term({
      ...course,
      "out/marks/a.csv": "id,roll\ns1,50\ns2,50\n",
      "out/marks/b.csv": "id,roll\ns1,60\ns2,60\n",
      "out/marks/instructor.csv": "id,roll\ns1,70\n",
    }).grade(two);
    expect([results.s1.score, results.s1.unsettled, results.s2.unsettled]).toEqual([80, undefined, true]);
  });

  test("is made blank, and a marker's override cannot hide what is in it", async () => {
    const { grade, read, write } = term({ ...course, "out/marks/a.csv": "id,override\ns1,50\n" });
    await grade(two);
    expect(read("out/marks/instructor.csv")).toBe("id,wow,adjustment,reason,override,comment\r\n");
    write("out/marks/instructor.csv", "id,roll\ns1,70\n");
    expect((await grade(two)).results.s1.unsettled).toBe(true);
  });

  test("is not passed over in silence when it is beside the course file", async () => {
    await expect(term({ ...course, "instructor.csv": "id,roll\ns1,70\n" }).grade(two)).rejects.toThrow(
      "Move instructor.csv into",
    );
  });
});

describe("an adjustment", () => {
  test("adds to those with other reasons, counts once, and is explained", async () => {
    const { grade, read } = term({
      "out/marks/a.csv": "id,adjustment,reason\ns1,-4,No header\ns1,+1.5,Regrade\ns2,-5,Copied\n",
      "out/marks/b.csv": "id,adjustment,reason,override\ns1,-4,No header,\ns2,,,80\n",
    });
    const { scores, results } = await grade(two);
    expect(scores).toEqual({ s1: 97.5, s2: 75 });
    expect(results.s1.notes).toContain("Adjusted (No header): -4 points.");
    expect(read("out/gradebook.csv")).toContain("staff adjustment");
  });

  test.each([
    ["id,adjustment\ns1,2\n", /line 2: An adjustment needs a reason/],
    ["id,adjustment,reason\ns1,two,Regrade\n", /line 2: "two" under adjustment is not a number/],
  ])("is refused as %j", async (sheet, message) => {
    await expect(term({ "out/marks/a.csv": sheet }).grade(two)).rejects.toThrow(message);
  });
});

test("an extension for every assignment holds unless the assignment's own is later", async () => {
  const course = `extensions: { s1: 1 day, s2: 1 day }\n${DUE}    extensions: { s2: 2 days }\n`;
  const late = ["s1", "s2", "s3"].map((id) => handIn(id, { submittedAt: "2026-03-04T12:00:00" }));
  expect((await term({ "course.yaml": course }).grade(late)).scores).toEqual({ s1: 90, s2: 100, s3: 80 });
});

test("a typed days late that cancels an extension gets a warning", async () => {
  const { scores, said } = await term({
    "course.yaml": `${DUE}    extensions: { s1: 2 days, s2: 2 days }\n`,
    "out/marks/a.csv": "id,days late\ns1,2\ns2,0\ns3,2\n",
  }).grade([...two, handIn("s3")]);
  expect(scores).toEqual({ s1: 80, s2: 100, s3: 80 });
  expect(said).toContain('A typed "days late" cancels the extension of s1.');
});

test("missing: zero gives 0 to all but the excused and those who still have time", async () => {
  const { grade, read } = term({
    "course.yaml": `missing: zero\nroster: roster.csv\n${DUE}    excused: [13]\n    extensions: { 14: 2999-01-01 }\n`,
    "roster.csv": "Student,ID,Section\nOne,11,A\nTwo,12,A\nThree,13,B\nFour,14,B\n",
  });
  await grade([onCanvas("11")]);
  expect(read("out/import/canvas.csv")).toBe("Student,ID,Section,Dice\r\nOne,11,,100\r\nTwo,12,,0\r\n");
});

test.each([
  [undefined, 100],
  [["s1"], 0],
])("a partner keeps the score unless a resubmission says who wrote it: %j", async (authors, score) => {
  const { grade } = term({ "course.yaml": "roster: roster.csv\n", "roster.csv": "id\ns1\ns2\n" });
  const earlier = [handIn("s1", { authors: ["s1", "s2"] })];
  expect((await grade([{ ...handIn("s1", { fingerprint: "second", authors }), earlier }])).scores.s2).toBe(score);
});

describe("a sheet of times", () => {
  const graded = (times) =>
    term({ "course.yaml": `${DUE}    submissionTimes: times.csv\n`, "times.csv": times }).grade([
      onCanvas("11", { late: true }),
      onCanvas("12", { late: true }),
    ]);

  test.each([
    "id,submitted\n11,2026-03-03 00:30\n12,2026-03-13 12:00\n",
    "user_id,submitted_at\n11,2026-03-03T06:30:00Z\n12,2026-03-13 17:00:00 UTC\n",
    'ID,Submission Date\n11,"Mar 3, 2026 at 12:30am"\n12,"Mar 13, 2026 at 12:00pm"\n',
    'id,Last modified (submission)\n11,"Tuesday, 3 March 2026, 12:30 AM"\n12,"Friday, 13 March 2026, 12:00 PM"\n',
    "id,time\n11,3/3/26 0:30\n12,3/13/26 12:00\n",
    "id;time\n11;03.03.2026 00:30\n12;13.03.2026 12:00\n",
  ])("is read as %j", async (times) => {
    const { submissions } = await graded(times);
    expect(submissions.map(({ daysLate }) => daysLate)).toEqual([1, 11]);
  });

  test.each([
    ["id,submitted\n11,3/4/2026 10:00\n", /line 2: 3\/4\/2026 may have the day or the month first/],
    ["id,submitted\n11,yesterday\n", /line 2: "yesterday" is not a time/],
    ["id,assignment,submitted\n11,Lab 1,2026-03-03\n11,Lab 2,2026-03-09\n", /times of 2 assignments/],
  ])("is refused as %j", (times, message) => expect(graded(times)).rejects.toThrow(message));

  test("names a row that is nobody's", async () => {
    expect((await graded("id,submitted\n99,2026-03-03\n")).said).toContain("no single student here: 99");
  });
});

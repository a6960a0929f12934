import { handIn, term } from "./made-up-class.js";

const roster = "\ufeffid,name,email\n001,Student One,one@example.edu\n002,Student Two,\n003,Student Three,\n";
const withRoster = (more = "", text = roster) =>
  term({ "course.yaml": `roster: roster.csv\n${more}`, "roster.csv": text });
const unfair = { fails: ["is fair"] };

test("the roster shows who handed in nothing, and who is not in it", async () => {
  const { results, said } = await withRoster().grade([handIn("one"), handIn("2"), handIn("visitor")]);
  expect(results.one).toMatchObject({ rosterId: "001", name: "Student One", score: 100 });
  expect(results["2"].rosterId).toBe("002");
  expect(results["003"]).toMatchObject({ status: "missing", score: 0, notes: ["Handed in nothing."] });
  expect(said).toContain("graded all the same: visitor");
  expect(Object.keys(results)).toHaveLength(4);
});

test("a roster's ids lose the .0 that a tool gave them", async () => {
  const { results } = await withRoster("", "id,name\n41.0,Student One\n42.0,Student Two\n").grade([handIn("41")]);
  expect(Object.keys(results)).toEqual(["41", "42"]);
  expect(results["41"].rosterId).toBe("41");
});

test("a Moodle participant number is not taken for a roster id", async () => {
  const { submissions } = await withRoster("", "id,name\n1,Student One\n2,Student Two\n").grade([
    handIn("1", { platform: "moodle", userId: "1", name: "Two, Student" }),
  ]);
  expect(submissions.map(({ id, rosterId, status }) => [id, rosterId, status])).toEqual([
    ["1", "2", "graded"],
    ["1 (roster)", "1", "missing"],
  ]);
});

test("namesakes are not guessed between", async () => {
  const { results } = await withRoster("", "id,name\na,Student One\nb,Student One\n").grade([
    handIn("55", { platform: "moodle", name: "Student One" }),
  ]);
  expect(results["55"].rosterId).toBeUndefined();
  expect(results["55"].flags).toEqual(["Matches no single student in the roster."]);
});

test("Canvas's squeezed names and cloned repositories' folders are matched", async () => {
  const { results } = await withRoster().grade([
    handIn("4021", { platform: "canvas", userId: "4021", name: "twostudent" }),
    handIn("dice-one"),
  ]);
  expect([results["4021"].rosterId, results["dice-one"].rosterId]).toEqual(["002", "001"]);
});

test.each([
  ["id,name\n1.23457E+11,Student One\n", /line 2: A spreadsheet has rounded an id/],
  ["id,name\n1,Student One\n1,Student Two\n", /line 3: The id 1 is also on line 2/],
  ["id,name\n", /lists no student/],
])("the roster %j is refused", async (text, message) => {
  await expect(withRoster("", text).grade([])).rejects.toThrow(message);
});

test("a group shares its work, and YAML may drop an id's zeros", async () => {
  const { scores, results } = await withRoster("groups: [[001, Student Two]]").grade([handIn("001", unfair)]);
  expect(scores).toEqual({ "001": 70, "002": 70, "003": 0 });
  expect(results["002"]).toMatchObject({ status: "graded", handInId: "001" });
});

test("a group's latest work counts, and where none is the latest each member keeps their own", async () => {
  const { grade } = withRoster("groups: [[001, 002]]");
  const pair = (first, second) => [
    handIn("001", { ...unfair, submittedAt: first }),
    handIn("002", { fingerprint: "other", submittedAt: second }),
  ];
  expect((await grade(pair("2026-03-02T10:00:00", "2026-03-01T10:00:00"))).scores["002"]).toBe(70);
  for (const time of [undefined, "2026-03-02T10:00:00"]) {
    const { scores, results } = await grade(pair(time, time));
    expect(scores).toMatchObject({ "001": 70, "002": 100 });
    expect(results["001"].flags[0]).toContain("handed in different work");
  }
});

test("a group member who is not in the roster is an error", async () => {
  await expect(withRoster("groups: [[001, Student Twoo]]").grade([handIn("001")])).rejects.toThrow(
    /line 2: "Student Twoo" is not in the roster\. Did you mean "Student Two"/,
  );
});

test("each member of a Gradescope group gets a result", async () => {
  const members = [{ sid: "001" }, { email: "two@example.edu" }];
  const { scores } = await term().grade([handIn("001", { platform: "gradescope", sid: "001", members, ...unfair })]);
  expect(scores).toEqual({ "001": 70, "two@example.edu": 70 });
});

test("a named partner shares the score only if they handed in nothing", async () => {
  const authors = ["Student One", "student two", "Student Three"];
  const { scores, results } = await withRoster().grade([handIn("001", { authors, ...unfair }), handIn("003")]);
  expect(scores).toEqual({ "001": 70, "002": 70, "003": 100 });
  expect(results["002"].flags[0]).toContain("named as a partner by Student One (001)");
});

test("a student's id may be the name of a property that every object has", async () => {
  const { results } = await term().grade([handIn("constructor"), handIn("s2")]);
  expect(Object.values(results)).toMatchObject([
    { id: "constructor", aliases: ["constructor"], score: 100 },
    { id: "s2", score: 100 },
  ]);
});

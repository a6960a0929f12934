import { handIn, term } from "./made-up-class.js";

const examined = [handIn("007", { fails: ["is fair"] }), handIn("012")];
const withSheets = (sheets) =>
  term(Object.fromEntries(Object.entries(sheets).map(([name, text]) => [`out/marks/${name}`, text])));

test("marks in the blank sheet count, after a spreadsheet has dropped zeros, and are never overwritten", async () => {
  const { grade, read, write, exists } = term();
  await grade(examined);
  expect(read("out/marks/marks.csv")).toMatch(/^id,name,wow \(out of 2\),override,comment,version\r\n007,,,,,v1-/);
  const saved = read("out/marks/marks.csv").replaceAll(",", ";").replace("007;;;;", "7;;1,5;;=Neat");
  write("out/marks/marks.csv", saved);
  const { results } = await grade(examined);
  expect(results["007"]).toMatchObject({ score: 71.5, comments: ["=Neat"], flags: [] });
  expect(read("out/marks/marks.csv")).toBe(saved);
  expect(read("out/gradebook.csv")).toContain(`007,,graded,71.5,100,10,60,1.5,,,,,"'=Neat",`);
  expect(exists("out/marks/marks-2.csv")).toBe(false);
});

test("a sheet that is saved while the class is being examined counts, and is not overwritten", async () => {
  const { grade, read, write } = term();
  await grade(examined);
  const saved = read("out/marks/marks.csv").replace("007,,,", "007,,2,");
  const { scores } = await grade([...examined, handIn("013")], {
    meanwhile: () => write("out/marks/marks.csv", saved),
  });
  expect(scores["007"]).toBe(72);
  expect(read("out/marks/marks.csv")).toBe(saved);
  expect(read("out/marks/marks-2.csv")).toMatch(/version\r\n013,[^\n]*\n$/);
});

test("markers' sheets merge, and a conflict is reported and left out", async () => {
  const { grade } = withSheets({
    "a.csv": "id,wow,roll,comment\n007,1,80,Good\n012,1,,\n",
    "b.csv": "ID\tWow\tComments\n7\t1.0\tTidy\n12\t2\t\n",
    "~$a.xlsx": "a lock file",
  });
  const { results, said } = await grade(examined);
  expect(results["007"]).toMatchObject({ score: 91, comments: ["Good", "Tidy"] });
  expect(results["012"]).toMatchObject({ score: 100, unsettled: true });
  expect(results["012"].flags[0]).toMatch(/wow disagree: 1 \(.*a\.csv, line 3\) and 2 \(.*b\.csv, line 3\)/);
  expect(said).toContain("Marks sheets disagree about 012");
});

test("an override whose submission has changed is flagged until it is marked again", async () => {
  const { grade, read, write } = term();
  await grade(examined);
  write("out/marks/marks.csv", read("out/marks/marks.csv").replace("007,,,,", "007,,,85,"));
  const changed = [handIn("007", { fingerprint: "second" }), examined[1]];
  const { results } = await grade(changed);
  expect(results["007"]).toMatchObject({ score: 85, flags: [expect.stringContaining("changed since its override")] });
  write("out/marks/marks-2.csv", read("out/marks/marks-2.csv").replace("007,,,,", "007,,,95,"));
  expect((await grade(changed)).results["007"]).toMatchObject({ score: 95, flags: [] });
});

test("so is one in a sheet with no version column, on every later run", async () => {
  const { grade, write } = term();
  await grade(examined);
  write("out/marks/own.csv", "id,override\n007,85\n012,50\n");
  const changed = [handIn("007", { fingerprint: "second" }), examined[1]];
  await grade(changed);
  const { submissions } = await grade(changed);
  expect(submissions.map(({ flags }) => flags.length)).toEqual([1, 0]);
});

test("an override of 0 counts, and an override settles a failure of the grader", async () => {
  const { grade } = withSheets({ "a.csv": "id,override\ns1,0\ns2,40\n" });
  const { scores } = await grade([handIn("s1"), handIn("s2", { status: "error" }), handIn("s3", { status: "error" })]);
  expect(scores).toEqual({ s1: 0, s2: 40, s3: null });
});

test("a group shares marks, and a member's own come first", async () => {
  const { grade, write } = withSheets({ "a.csv": "id,wow\ns1,2\ns3,1\n" });
  write("course.yaml", "groups: [[s1, s2, s3]]");
  expect((await grade([handIn("s1")])).scores).toEqual({ s1: 102, s2: 102, s3: 101 });
});

test("a heading may be typed in full-width characters", async () => {
  const { scores } = await withSheets({ "a.csv": "id,ｗｏｗ （out of 2）\n007,2\n" }).grade([handIn("007")]);
  expect(scores["007"]).toBe(102);
});

test("marks that reach nobody are reported", async () => {
  const { said } = await withSheets({ "a.csv": "id,overide,wow\n007,50,\n099,,1\n" }).grade(examined);
  expect(said).toContain('Column "overide" is not read. Did you mean "override"?');
  expect(said).toMatch(/line 3: No student here is "099"/);
});

test.each([
  ["id,wow\n007,3\n", /line 2: "3" under wow is not a number from 0 to 2/],
  ["id,override\n007,85%\n", /line 2: "85%" under override/],
  ["id,wow\n,1\n", /line 2: These marks name no student/],
  ["id,wow,Wow\n007,1,2\n", /two columns for "wow"/],
  ["id,wow\n7,1\n", /line 2: "7" may be any of 007, 7/],
  ["id,wow,version\n007,1,v2-00\n", /newer rollcall/],
  ["PK\x03\x04", /is a workbook/],
])("the sheet %j is refused", async (text, message) => {
  await expect(withSheets({ "a.csv": text }).grade([...examined, handIn("7")])).rejects.toThrow(message);
});

test.each([
  ["Sample Student", 50],
  ["Student, Sample A.", 50],
  ["Other Student", 100],
])("a row for Sample Student's id with the name %s leaves the score at %i", async (name, score) => {
  const { grade } = withSheets({ "marks.csv": `id,name,override\ns1,"${name}",50\n` });
  const { results } = await grade([handIn("s1", { name: "Sample Student" })]);
  expect([results.s1.score, results.s1.doubts?.length ?? 0]).toEqual([score, score === 50 ? 0 : 1]);
});

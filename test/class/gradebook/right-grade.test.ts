import { summaryOf } from "../../../grader/class/term/folder-summary.js";
import { joinTerm as joinSummaries } from "../../../grader/class/term/join-term.js";
import { handIn, term } from "../policy/made-up-class.js";

const joinTerm = (folders) => joinSummaries(folders.map((folder) => summaryOf(folder)));

const on = (platform, id, name, fields = {}) => handIn(id, { platform, name, userId: id, ...fields });
const unfair = { fails: ["is fair"] };
const roster = (text) => ({ "course.yaml": "roster: roster.csv", "roster.csv": text });
const rosterIds = ({ submissions }) => submissions.filter(({ handInId }) => handInId).map(({ rosterId }) => rosterId);

async function folderOf(id, examined, files = {}) {
  const { submissions } = await term(files).grade(examined, { id });
  return { folder: id, assignment: id, platform: examined[0].handIn.platform, results: submissions };
}
const rowsOf = ({ table }) => table.slice(1).map((row) => row.join());

describe("a name in another order", () => {
  test("is another student, and each of the two finds their own row", async () => {
    const { grade } = term(roster("id,name\na,Sam Lee\nb,Ana Quill\n"));
    expect(rosterIds(await grade([on("moodle", "1", "Lee Sam"), on("moodle", "2", "Ana Quill")]))).toEqual([
      undefined,
      "b",
    ]);
    const both = term(roster("id,name\na,Sam Lee\nb,Lee Sam\n"));
    expect(rosterIds(await both.grade([on("moodle", "1", "Lee Sam"), on("moodle", "2", "Sam Lee")]))).toEqual([
      "b",
      "a",
    ]);
  });

  test("is the same student where a whole list has that order", async () => {
    const { grade } = term(roster("id,name\na,Lee Sam\nb,Quill Ana\n"));
    expect(rosterIds(await grade([on("moodle", "1", "Sam Lee"), on("moodle", "2", "Ana Quill")]))).toEqual(["a", "b"]);
  });
});

describe("Moodle's worksheet", () => {
  const worksheet = (first, headings = "Identifier,Full name,Email address,Grade,Maximum grade") =>
    `${headings}\nParticipant ${first},Sam Lee,one@example.edu,,100\nParticipant ${first + 1},Sam Lee,two@example.edu,,100\n`;
  const namesakes = (first) => [on("moodle", `${first}`, "Sam Lee", unfair), on("moodle", `${first + 1}`, "Sam Lee")];

  test.each([undefined, "ID,Vollständiger Name,E-Mail-Adresse,Bewertung,Bestwertung"])(
    "tells namesakes apart in a roster, with the headings %s",
    async (headings) => {
      const files = roster("id,name,email\nb,Sam Lee,two@example.edu\na,Sam Lee,one@example.edu\n");
      const { submissions } = await term({ ...files, "export.csv": worksheet(5, headings) }).grade(namesakes(5));
      expect(submissions.map(({ rosterId, score }) => [rosterId, score])).toEqual([
        ["a", 70],
        ["b", 100],
      ]);
    },
  );

  test("tells them apart in a term", async () => {
    const joined = joinTerm([
      await folderOf("dice", namesakes(5), { "export.csv": worksheet(5) }),
      await folderOf("parted", namesakes(8), { "export.csv": worksheet(8) }),
    ]);
    expect([rowsOf(joined), joined.warnings]).toEqual([["5,Sam Lee,70,70,140", "6,Sam Lee,100,100,200"], []]);
  });

  test("holds back a student who has the name of one in the roster, but another email", async () => {
    const files = roster("id,name,email\na,Sam Lee,other@example.edu\n");
    const { grade, read } = term({ ...files, "export.csv": worksheet(5) });
    const { results } = await grade([on("moodle", "5", "Sam Lee")]);
    expect(results["5"].doubts).toEqual([expect.stringMatching(/May be Sam Lee \(a\).*one@example\.edu/)]);
    expect(read("out/import/moodle.csv")).toBe(worksheet(5));
  });

  test("gets markers' comments as text, once, after what Moodle already has", async () => {
    const sheet = (grade, comment) =>
      `Identifier,Full name,Grade,Maximum grade,Feedback comments\nParticipant 5,Sam Lee,${grade},100,${comment}\n`;
    const marks = 'id,comment\n5,"=Use a < b,\nand ""c"""\n';
    const { grade, read, write } = term({ "export.csv": sheet("", "Seen"), "out/marks/a.csv": marks });
    await grade([on("moodle", "5", "Sam Lee")]);
    expect(read("out/import/moodle.csv")).toBe(sheet(100, '"Seen<br>&#61;Use a &#60; b,<br>and ""c"""'));

    const exportedAgain = sheet(100, '"Seen =Use a < b, and ""c"""');
    write("export.csv", exportedAgain);
    expect((await grade([on("moodle", "5", "Sam Lee")])).said).toBe("");
    expect(read("out/import/moodle.csv")).toBe(exportedAgain);
  });

  test("is not needed for comments, but the steps then say what is replaced", async () => {
    const { grade, read } = term({ "out/marks/a.csv": "id,comment\n5,Tidy\n" });
    expect((await grade([on("moodle", "5", "Sam Lee")])).steps).toContain("replaces grades and feedback comments");
    expect(read("out/import/moodle.csv")).toMatch(/,Feedback comments\r\nParticipant 5,Sam Lee,100,100,,Tidy\r\n$/);
  });

  test("gets the comments of the marking page too, each with its line", async () => {
    const { grade, read, write } = term({});
    const { version } = (await grade([on("moodle", "5", "Sam Lee")])).results["5"];
    const action = { at: "2026-03-04T10:15:02.120Z", by: "North", do: "annotate", student: "5", version, id: "a1" };
    const lines = [
      { formatVersion: 1, assignment: "dice" },
      { ...action, text: "Tidy", file: "dice.ts", line: 1 },
    ];
    write("out/marks/North.jsonl", lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
    await grade([on("moodle", "5", "Sam Lee")]);
    expect(read("out/import/moodle.csv")).toMatch(
      /,Feedback comments\r\nParticipant 5,Sam Lee,100,100,,dice.ts:1 {2}Tidy\r\n$/,
    );
  });

  test("gives a partner a page under their own number", async () => {
    const sheet =
      "Identifier,Full name,Grade,Maximum grade\nParticipant 5,Sam Lee,,100\nParticipant 6,Ana Quill,,100\n";
    const files = { ...roster("name\nSam Lee\nAna Quill\n"), "export.csv": sheet };
    const fields = { entries: ["Sam Lee_5_assignsubmission_file"], authors: ["Sam Lee", "Ana Quill"] };
    expect((await term(files).grade([on("moodle", "5", "Sam Lee", fields)])).feedbackNames).toEqual({
      "Sam Lee_5_assignsubmission_file/feedback.html": "5",
      "Participant_6_assignsubmission_file_/feedback.html": "Ana Quill",
    });
  });
});

describe("a marks row", () => {
  const examined = [on("canvas", "11", "quillana", { email: "aq@example.edu" }), on("canvas", "12", "quillbo")];
  const withRow = (text) => term({ "out/marks/a.csv": text }).grade(examined);

  test.each([
    ["a relative's name", "id,name,override\n11,Bo Quill,40\n", ["11", "12"]],
    ["a name that nobody here has", "id,name,override\n11,Cy Marsh,40\n", ["11"]],
    ["someone else's email", "id,email,override\n12,aq@example.edu,40\n", ["11", "12"]],
  ])("with %s is not used, and holds back whom it may mean", async (_, text, held) => {
    const { submissions, scores } = await withRow(text);
    expect(scores).toEqual({ 11: 100, 12: 100 });
    expect(submissions.filter(({ doubts }) => doubts).map(({ id }) => id)).toEqual(held);
  });

  test.each(["Ana Quill", '"Quill, Ana"', "Ana", "Annie Quill", ""])("may write the name as %s", async (name) => {
    expect((await withRow(`id,name,override\n11,${name},40\n`)).results["11"]).toMatchObject({ score: 40, flags: [] });
  });
});

describe("a score stays out of the import file and the term's total", () => {
  const outcome = async (files, examined) => {
    const { grade, read } = term(files);
    const { submissions } = await grade(examined);
    const { table } = joinTerm([{ folder: "out", assignment: "dice", platform: "canvas", results: submissions }]);
    return [read("out/import/canvas.csv").match(/\d+(?=\r\n)/g), table.slice(1).map((row) => row.at(-1))];
  };
  const three = (fields = {}) => ["11", "12", "13"].map((id) => on("canvas", id, `s${id}`, fields));

  test("until its manual criterion is marked, though extra credit need not be", async () => {
    const files = {
      "course.yaml": "assignments: { dice: { manual: [{ id: design, points: 5 }] } }",
      "out/marks/a.csv": "id,design,override\n12,0,\n13,,50\n",
    };
    expect(await outcome(files, three())).toEqual([
      ["100", "50"],
      [undefined, 100, 50],
    ]);
  });

  test("while its hand-in is in doubt, and has no override", async () => {
    const files = { "out/marks/a.csv": "id,wow,override\n12,1,\n13,,50\n" };
    expect(await outcome(files, three({ doubts: ["Whose?"] }))).toEqual([["50"], [undefined, undefined, 50]]);
  });

  test("where nothing says which of a group's programs counts", async () => {
    const examined = three().map((work, index) => ({ ...work, fingerprint: `${index}` }));
    expect(await outcome({ "course.yaml": "groups: [[11, 12]]" }, examined)).toEqual([
      ["100"],
      [undefined, undefined, 100],
    ]);
  });
});

test("an excused student's total is scaled up from the rest, whether or not they handed in", async () => {
  const examined = [on("canvas", "11", "one", unfair), on("canvas", "12", "two", unfair), on("canvas", "13", "three")];
  const files = { "export.csv": "Student,ID,Section,Dice (1)\none,11,X,EX\ntwo,12,X,EX\nthree,13,X,\n" };
  const joined = joinTerm([await folderOf("dice", examined.slice(1), files), await folderOf("parted", examined)]);
  expect(rowsOf(joined)).toEqual(["11,one,EX,70,140", "12,two,EX,70,140", "13,three,100,100,200"]);
  expect(joined.warnings).toEqual([expect.stringContaining("Excused")]);
});

test.each([
  ["Student,ID,Section,Dice (1)\none,11,X,B+\n", false],
  ["Student,ID,Section,Dice (1)\none,11,X,85%\n", false],
  ["Username,Dice [Total Pts: 100 Letter] |1\n11,\n", false],
  ["Username,Dice [Total Pts: 100 Score] |1\n11,Needs Grading\n", true],
  ["Student,ID,Section,Dice (1)\n,,,Manual Posting\none,11,X,\n", true],
])("the column of %j takes points: %s", async (sheet, takesPoints) => {
  const { grade, read } = term({ "export.csv": sheet });
  const { said } = await grade([handIn("11")]);
  const filled = read(`out/import/${sheet.startsWith("Student") ? "canvas" : "blackboard"}.csv`);
  expect([filled.endsWith(",100\n"), said === ""]).toEqual([takesPoints, takesPoints]);
});

test("an anonymous id that is all digits is nobody's number", async () => {
  const sheet = "Student,ID,Section,Dice (1)\none,12345,X,\n";
  const { grade, read } = term({ "course.yaml": "roster: export.csv", "export.csv": sheet });
  await grade([on("canvas", "12345", undefined, { anonymous: true })]);
  expect(read("out/import/canvas.csv")).toBe(sheet);
});

test("Brightspace's import takes the OrgDefinedId that a download gives", async () => {
  const { grade, read } = term();
  await grade([on("brightspace", "7", "Sam Lee", { sid: "0901" })]);
  expect(read("out/import/brightspace.csv")).toContain("#0901,,100,#");
});

test.each(["moodle", "brightspace"])("an id from %s never goes into Canvas's import file", async (other) => {
  const { grade, read } = term();
  const { said } = await grade([on("canvas", "4001", "leeana"), on(other, "4002", "Bo Kim", unfair)]);
  expect(read("out/import/canvas.csv")).toBe("Student,ID,Section,Dice\r\nleeana,4001,,100\r\n");
  expect(said).toContain("lacks Bo Kim (4002)");
});

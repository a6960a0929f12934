import { summaryOf } from "../../../grader/class/term/folder-summary.js";
import { joinTerm as joinSummaries } from "../../../grader/class/term/join-term.js";
import { handIn, term } from "../policy/made-up-class.js";

const joinTerm = (folders) => joinSummaries(folders.map((folder) => summaryOf(folder)));

const classOn = (platform) =>
  [
    ["11", "Student One", { fails: ["is fair"] }],
    ["12", "Student Two", {}],
    ["13", "Student Three", { status: "error" }],
  ].map(([id, name, fields]) =>
    handIn(id, { platform, name, [platform === "blackboard" ? "username" : "userId"]: id, ...fields }),
  );

describe("the instructor's own export", () => {
  const exports = {
    canvas: (one, two) =>
      "Student,ID,SIS Login ID,Section,Quiz (7),Lab 1: Dice (8),Current Score\r\n,,,,,Manual Posting,\r\n" +
      `    Points Possible,,,,5.00,100.00,(read only)\r\n"One, Student",11,a,X,5.00,${one},9\r\n` +
      `"Two, Student",12,b,X,EX,${two},9\r\n"Three, Student",13,c,X,,55.00,9\r\n"Four, Student",14,d,X,,12.00,9\r\n`,
    moodle: (one, two) =>
      'Identifier,"Full name",Grade,"Maximum Grade","Feedback comments"\n' +
      `"Participant 11","Student One",${one},100.00,\n"Participant 12","Student Two",${two},100.00,\n` +
      '"Participant 13","Student Three",55.00,100.00,\n',
    blackboard: (one, two) =>
      '"Last Name"\t"First Name"\t"Username"\t"Dice [Total Pts: 100 Score] |123"\n' +
      `"One"\t"Student"\t"11"\t"${one}"\n"Two"\t"Student"\t"12"\t"${two}"\n"Three"\t"Student"\t"13"\t"55"\n`,
    brightspace: (one, two) =>
      "OrgDefinedId,Last Name,First Name,Dice Points Grade <Numeric MaxPoints:100>,End-of-Line Indicator\n" +
      `#12,One,Student,${one},#\n#11,Two,Student,${two},#\n#99,Three,Student,55,#\n`,
  };

  test.each(Object.keys(exports))("from %s gets one column filled, and no 0 for a grader error", async (platform) => {
    const { grade, read } = term({ "export.csv": exports[platform]("", "1") });
    const { said } = await grade(classOn(platform));
    expect(read(`out/import/${platform}.csv`)).toBe(exports[platform]("70", "100"));
    expect(said).toContain("no score for Student Three (13), because the grader failed");
  });

  test("keeps an excused student excused", async () => {
    const { grade, read } = term({ "export.csv": exports.canvas("EX", "") });
    await grade(classOn("canvas"));
    expect(read("out/import/canvas.csv")).toBe(exports.canvas("EX", "100"));
  });

  test("from Moodle may be in another language, and is scaled, capped and never rounded up to full marks", async () => {
    const sheet = (one, two) =>
      "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert\n" +
      `Teilnehmer/in11,Student One,Ja,${one},"10,00",-\nTeilnehmer/in12,Student Two,Ja,${two},"10,00",-\n`;
    const { grade, read } = term({ "export.csv": sheet("", ""), "out/marks/a.csv": "id,override\n11,99.99\n12,102\n" });
    const { said } = await grade(classOn("moodle"));
    expect(read("out/import/moodle.csv")).toBe(sheet('"9,99"', "10"));
    expect(said).toMatch(/out of 10, not 100.*scaled/);
  });

  test("from Moodle gives groups and hand-in times", async () => {
    const sheet = (score) =>
      "Identifier,Full name,Group,Grade,Maximum Grade,Last modified (submission)\n" +
      `Participant 5,Student One,Team,${score},100,"Tuesday, 3 March 2026, 1:05 AM"\n` +
      `Participant 6,Student Two,Team,${score},100,"Tuesday, 3 March 2026, 1:05 AM"\nParticipant 7,Student Three,,,100,-\n`;
    const course = "timeZone: UTC\nlate: { percent: 10 }\nassignments: { dice: { due: 2026-03-02 } }";
    const { grade, read } = term({ "export.csv": sheet(""), "course.yaml": course });
    await grade([handIn("7", { platform: "moodle", userId: "7", name: "Team" })]);
    expect(read("out/import/moodle.csv")).toBe(sheet("90"));
  });

  test.each([
    ["canvas", "Student,ID,Section,Dice (1)\nStudent One,99,X,\n"],
    ["brightspace", "OrgDefinedId,Dice Points Grade,End-of-Line Indicator\n#11,,#\n"],
  ])("from %s gives no score to a namesake, or to the same number of another kind", async (platform, sheet) => {
    const { grade, read } = term({ "export.csv": sheet });
    expect((await grade(classOn(platform))).said).toMatch(/No single row of .* matches Student One/);
    expect(read(`out/import/${platform}.csv`)).toBe(sheet);
  });

  test("may have full-width brackets in its headings", async () => {
    const { grade, read } = term({ "export.csv": "Student,ID,Section,Dice （1）\nOne,11,X,\n" });
    await grade(classOn("canvas"));
    expect(read("out/import/canvas.csv")).toBe("Student,ID,Section,Dice （1）\nOne,11,X,70\n");
  });

  test("with two likely columns asks which", async () => {
    const { grade, read } = term({ "export.csv": "Student,ID,Section,Dice quiz (1),Dice lab (2)\nOne,11,X,,\n" });
    await expect(grade(classOn("canvas"))).rejects.toThrow(/several columns.*--column:\n {2}Dice quiz \(1\)/);
    const { said } = await grade(classOn("canvas"), { column: "dice lab" });
    expect(read("out/import/canvas.csv")).toContain("One,11,X,,70\n");
    expect(said).toMatch(/No single row of .* matches Student Two \(12\)/);
  });
});

test.each([
  ["canvas", "Student,ID,Section,Dice", "Student One,11,,70"],
  ["moodle", "Identifier,Full name,Grade,Maximum Grade,Last modified (grade)", "Participant 11,Student One,70,100,"],
  ["blackboard", "Username,Dice", "11,70"],
  ["brightspace", "OrgDefinedId,Username,Dice Points Grade,End-of-Line Indicator", "#0901,,70,#"],
])("without an export, %s gets an import file of its own", async (platform, headings, row) => {
  const { grade, read } = term({
    "course.yaml": "roster: roster.csv",
    "roster.csv": "OrgDefinedId,name\n#0901,Student One\n#0903,Student Three\n#0904,Student Four\n",
  });
  const [one, , failed] = classOn(platform);
  await grade([one, failed]);
  expect(read(`out/import/${platform}.csv`)).toBe(`${headings}\r\n${row}\r\n`);
  expect(read("out/gradebook.csv")).toContain("13,Student Three,0903,error,,100,,,");
});

test.each([
  [{ platform: "canvas", attachmentId: "99", entries: ["one_LATE_11_99_dice.ts"] }, "one_LATE_11_99_feedback.ts"],
  [
    { platform: "canvas", entries: ["one_11_98_a.pdf", "one_11_99_11_5_b.ZIP", "one_11_100_c.ts"] },
    "one_11_99_feedback.zip",
  ],
  [{ platform: "moodle", entries: ["One_11_assignsubmission_file_/"] }, "One_11_assignsubmission_file_/feedback.html"],
  [{ platform: "moodle", entries: ["One_11_assignsubmission_file"] }, "One_11_assignsubmission_file/feedback.html"],
  [
    { platform: "moodle", entries: ["One_11_assignsubmission_file_a.ts"] },
    "One_11_assignsubmission_file_feedback.html",
  ],
])("a feedback zip reuses the download's names: %j", async (fields, name) => {
  expect((await term().grade([handIn("11", fields)])).feedbackNames).toEqual({ [name]: "11" });
});

describe("a stray file that comes first in the class", () => {
  const examined = [handIn("0 emailed"), ...classOn("canvas")];

  test("does not stop the import file", async () => {
    const { grade, read } = term();
    await grade(examined);
    expect(read("out/import/canvas.csv")).toContain("Student One,11,,70");
  });

  test("does not let a namesake have a score", async () => {
    const sheet = "Student,ID,Section,Dice (1)\nStudent One,99,X,\n";
    const { grade, read } = term({ "export.csv": sheet });
    await grade(examined);
    expect(read("out/import/canvas.csv")).toBe(sheet);
  });
});

test("a Canvas roster does not pass a dropped student's score to a namesake", async () => {
  const sheet = (two) => `Student,ID,Section,Dice (1)\nStudent One,99,X,\nStudent Two,12,X,${two}\n`;
  const { grade, read } = term({ "course.yaml": "roster: export.csv", "export.csv": sheet("") });
  const { results } = await grade(classOn("canvas").slice(0, 2));
  expect(read("out/import/canvas.csv")).toBe(sheet("100"));
  expect(results["11"].flags).toEqual(["Matches no single student in the roster."]);
});

describe("a term's gradebook", () => {
  const work = async (id, part, examined) => {
    const { submissions } = await term().grade(examined, { id, part });
    return {
      folder: `${id}${part ?? ""}`,
      assignment: id,
      part,
      platform: examined[0].handIn.platform,
      results: submissions,
    };
  };

  test("joins assignments and parts, and leaves a total open after a grader error", async () => {
    const [one, two] = classOn("canvas");
    const { table, warnings } = joinTerm([
      await work("dice", undefined, classOn("canvas")),
      await work("parted", "A", [one, two]),
      await work("parted", "B", [one]),
    ]);
    expect(table[0].slice(2).join()).toBe(
      "dice (out of 100),parted A (out of 10),parted B (out of 90),parted (out of 100),total (out of 200)",
    );
    expect(table.slice(1).map((row) => row.join())).toEqual([
      "11,Student One,70,10,60,70,140",
      "12,Student Two,100,10,,10,110",
      "13,Student Three,,,,,",
    ]);
    expect(warnings[0]).toContain("Student Three (13)");
  });

  test("joins Moodle by name, but keeps Canvas's namesakes apart", async () => {
    const rowsOn = async (platform) => {
      const as = (id) => [handIn(id, { platform, name: "Student One" })];
      return (
        joinTerm([await work("dice", undefined, as("1")), await work("parted", undefined, as("2"))]).table.length - 1
      );
    };
    expect([await rowsOn("moodle"), await rowsOn("canvas")]).toEqual([1, 2]);
  });

  test("refuses to count one assignment twice", async () => {
    const dice = await work("dice", undefined, classOn("canvas"));
    expect(() => joinTerm([dice, { ...dice, folder: "again" }])).toThrow(/dice and again both grade Student One/);
  });
});

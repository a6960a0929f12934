import { handIn, term } from "../policy/made-up-class.js";

const folder = (name, id, fields = {}) =>
  handIn(id, { platform: "moodle", userId: id, name, entries: [`${name}_${id}_assignsubmission_file`], ...fields });
const withRoster = (roster) => ({ "course.yaml": "roster: roster.csv", "roster.csv": roster });
const MAY_BE_GROUPS = "If this is a Moodle group assignment";

describe("without the worksheet", () => {
  test.each([
    ["a name that says so", {}, [folder("Snake Eyes", "5"), folder("Gruppe 2", "6")]],
    [
      "the default group",
      {},
      [folder("Snake Eyes", "5"), handIn("Default", { entries: ["Default_assignsubmission_file"] })],
    ],
    ["a roster of other names", withRoster("id,name\n5,Student One\n"), [folder("Snake Eyes", "5")]],
  ])("groups that show by %s get no scores to import", async (_, files, examined) => {
    const { grade, exists } = term(files);
    const { said, feedbackNames } = await grade(examined);
    expect(exists("out/import/moodle.csv")).toBe(false);
    expect(feedbackNames).toMatchObject({ "Snake Eyes_5_assignsubmission_file/feedback.html": "5" });
    expect(said).toContain("Download the grading worksheet");
  });

  test.each([
    ["no roster", {}],
    ["a roster of numbers alone", withRoster("id\n5\n")],
  ])("with %s, folders that may be groups' are warned of", async (_, files) => {
    expect((await term(files).grade([folder("Snake Eyes", "5")])).said).toContain(MAY_BE_GROUPS);
  });

  test("folders that have the roster's names are not", async () => {
    const { grade, read } = term(withRoster('id,name\na,"One, Student"\n'));
    expect((await grade([folder("Student One", "5")])).said).not.toContain(MAY_BE_GROUPS);
    expect(read("out/import/moodle.csv")).toContain("Participant 5,");
  });
});

describe("with the worksheet", () => {
  // The group's number is that of a participant who is not in it, and who has a word of its name.
  const group = folder("Student Dice 1", "7", { fails: ["is fair"] });
  const sheets = {
    English: (score) =>
      "Identifier,Full name,Status,Group,Grade,Maximum Grade\n" +
      `Participant 5,Student One,-,Student_Dice: 1,${score},100\nParticipant 6,Student Two,-,Student_Dice: 1,${score},100\n` +
      "Participant 7,Student Three,-,Others,,100\n",
    German: (score) => sheets.English(score).replace(/.*/, "ID,Vollständiger Name,Status,Gruppe,Bewertung,Bestwertung"),
    "hidden names": (score) => sheets.English(score).replace(/Full name,|Student \w+,/g, ""),
  };

  test.each(Object.keys(sheets))(
    "the members alone get the score, and the page has the group's number: %s",
    async (kind) => {
      const { grade, read } = term({ "export.csv": sheets[kind]("") });
      const { said, feedbackNames } = await grade([group]);
      expect(read("out/import/moodle.csv")).toBe(sheets[kind]("70"));
      expect(feedbackNames).toEqual({ "Student Dice 1_7_assignsubmission_file/feedback.html": "7" });
      expect(said).not.toContain("group assignment");
    },
  );

  test("two groups with one name are not guessed between", async () => {
    const { grade, read } = term({ "export.csv": sheets.English("") });
    const { said } = await grade([group, folder("Student Dice 1", "8")]);
    expect(read("out/import/moodle.csv")).toBe(sheets.English(""));
    expect(said).toContain("Enter those scores on the platform yourself");
  });

  test("before Moodle 4.1, each member has a copy under their own number", async () => {
    const { grade } = term({ "export.csv": sheets.English("") });
    const { feedbackNames } = await grade([folder("Student Dice 1-Student Two", "6")]);
    expect(feedbackNames).toEqual({ "Student Dice 1-Student Two_6_assignsubmission_file/feedback.html": "6" });
  });
});

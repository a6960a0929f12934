import path from "node:path";
import { openDownload } from "../../../grader/class/downloads/open-download.js";
import { readSubmission } from "../../../grader/class/downloads/read-submission.js";
import { DOWNLOADS, madeUpClass, PDF, RIGHT, under, zip, type Files } from "../grade/made-up-class.js";
import { temporaryFolder } from "../../support/folders.js";
import { assignment, contentsOf, openZipOf } from "./opening.js";

const USES_DICE = `import { SIDES } from "./dice.js";\n${RIGHT}`;
const DICE = "export const SIDES = 6;";
const programs = (...names: string[]) => Object.fromEntries(names.map((name) => [name, RIGHT]));
const idsOf = ({ handIns }: Awaited<ReturnType<typeof openDownload>>) => handIns.map(({ handIn }) => handIn.id);

test.each<[string, Files]>([
  ["one file", programs("craps.ts")],
  ["a renamed file and a report", { "JdoeA12.ts": RIGHT, "essay.pdf": PDF, "answers.txt": "" }],
  ["a program in two files", { "game.ts": USES_DICE, "dice.ts": DICE }],
  ["a program with a folder of helpers", { "game.ts": `import "./parts/dice";\n${RIGHT}`, "parts/dice.ts": DICE }],
  ["a file that only passes another's on", { "craps.ts": 'export * from "./rules";', "rules.ts": RIGHT }],
  ["a program and its test", programs("game.ts", "game.test.ts")],
  ["src and dist", programs("src/craps.ts", "dist/craps.js", "tests/craps.test.ts")],
  ["source and its compiled form", programs("game.ts", "game.js")],
  ["drafts beside the program", programs("craps.ts", "craps (1).ts", "old/craps.ts", "backup/craps.ts")],
  ["two uploads of one file", programs("craps-1.ts", "craps-2.ts")],
  ["a second program beside the required one", programs("craps.ts", "mine.ts")],
  ["a folder and its zip", { "craps/craps.ts": RIGHT, "craps.zip": zip(programs("craps.ts")) }],
  ["a workspace", { "package.json": "{}", ...programs("craps/craps.ts", "spare/craps.ts"), "yahtzee/yahtzee.ts": "" }],
  ["a workspace's folders alone", { "craps/craps.ts": RIGHT, "yahtzee/yahtzee.ts": "", "poker-dice/model.ts": "" }],
  [
    "a workspace without this assignment",
    { "package.json": "{}", "yahtzee/yahtzee.ts": "", "poker-dice/model.ts": "" },
  ],
  ["a folder for each part", programs("Part A/craps.ts", "Part B/craps.ts")],
  ["a workspace with many experiments", { "rollcall/handout.json": "{}", ...programs("a/craps.ts", "b/craps.ts") }],
  ["a term's labs", { "lab1/hello.ts": "", "lab2/craps.ts": RIGHT, "lab3/cards.ts": "" }],
  ["a zip from submit", { "rollcall-submission.json": "{}", ...programs("a/craps.ts", "b/craps.ts") }],
  ["a folder and an essay", { "lab 2/craps.ts": RIGHT, "essay.pdf": PDF, "Screenshot 2026-03-02.png": "" }],
  ["another language", { "craps.cpp": "", "dice.h": "", "dice.cpp": "" }],
])("%s is one submission", async (_, files) => {
  for (const wrapper of ["", "my folder/"]) {
    const download = await openZipOf(under(wrapper, files), "s017.zip");
    expect([download.wholeClass, idsOf(download)]).toEqual([false, ["s017"]]);
  }
});

test.each<[string, Files, string[]]>([
  ["folders", programs("a/craps.ts", "b/src/craps.ts"), ["a", "b"]],
  ["files", programs("a.ts", "b.ts"), ["a", "b"]],
  ["numbers", programs("1.ts", "2.ts"), ["1", "2"]],
  ["files named for the assignment and the student", programs("craps_a.ts", "craps_b.ts"), ["craps_a", "craps_b"]],
  [
    "files named for the assignment and an id",
    programs("craps-4017.ts", "craps-4018.ts"),
    ["craps-4017", "craps-4018"],
  ],
  ["a mixture", { "a.ts": RIGHT, "b.ZIP": zip(programs("craps.ts")), "c.d/lab2.ts": RIGHT }, ["a", "b", "c.d"]],
  ["one program and an empty folder", { "a/craps.ts": RIGHT, "b/": "" }, ["a", "b"]],
  ["one program and other failures", { "a.ts": RIGHT, "b.ts": "", "c.cpp": "", "d.pdf": PDF }, ["a", "b", "c", "d"]],
  ["one program and a document named like it", { "s01.ts": RIGHT, "s02.pdf": PDF }, ["s01", "s02"]],
  ["a folder and a document", { "a/craps.ts": RIGHT, "b.pdf": PDF }, ["a", "b"]],
  ["no program at all", { "a/essay.pdf": PDF, "b/craps.cpp": "" }, ["a", "b"]],
  ["a stray file with the required name", programs("craps.ts", "a/craps.ts", "b/craps.ts"), ["a", "b", "craps"]],
  [
    "a class kept in a repository",
    { "package.json": "{}", "README.md": "", ...programs("a/craps.ts", "b/craps.ts") },
    ["a", "b"],
  ],
  ["folders with names like drafts", programs("copy/craps.ts", "original/craps.ts"), ["copy", "original"]],
  [
    "students with names like a project's folders",
    programs("a/craps.ts", "b/craps.ts", "out/craps.ts"),
    ["a", "b", "out"],
  ],
  [
    "a student who imports a classmate",
    { "a.ts": `import "./b";\n${RIGHT}`, ...programs("b.ts", "c.ts") },
    ["a", "b", "c"],
  ],
  [
    "dates in names, which are not Canvas's ids",
    programs("a_2025_10_x.ts", "b_2025_10_x.ts"),
    ["a_2025_10_x", "b_2025_10_x"],
  ],
  [
    "a folder for each section",
    programs("section 1/a.ts", "section 1/b.ts", "section 2/c.ts", "section 2/d.ts"),
    ["a", "b", "c", "d"],
  ],
  [
    "a download for each section",
    { "am.zip": zip(DOWNLOADS.canvas(madeUpClass(2))), "pm.zip": zip(DOWNLOADS.canvas(madeUpClass(4).slice(2))) },
    ["4001", "4002", "4003", "4004"],
  ],
  [
    "a download beside the course's files",
    { "lab.zip": zip(DOWNLOADS.moodle(madeUpClass(2))), "course.yaml": "" },
    ["4001", "4002"],
  ],
])("%s: a class", async (_, files, ids) => {
  for (const wrapper of ["", "my folder/"]) {
    const download = await openZipOf(under(wrapper, files));
    expect([download.wholeClass, idsOf(download)]).toEqual([true, ids]);
  }
});

test.each([
  ["s017", "craps.ts", "s017"],
  ["s017", "lab2.ts", "s017"],
  ["s017", "src/craps.ts", "s017"],
  ["s017", "craps/craps.ts", "s017"],
  ["monday", "s017/craps.ts", "s017"],
  ["submissions", "s017.ts", "s017"],
])("the folder %s with only %s belongs to %s", async (folder, file, id) => {
  const root = temporaryFolder(under(`${folder}/`, programs(file)));
  expect(idsOf(await openDownload(path.join(root, folder), assignment))).toEqual([id]);
});

test("two renamed files of a two-file assignment are one submission", async () => {
  const files = [
    { name: "model.ts", declares: ["Game"] },
    { name: "view.tsx", declares: ["GameView"] },
  ];
  const root = temporaryFolder({ "s017/Rules.ts": "class Game {}", "s017/Screen.tsx": "function GameView() {}" });
  expect(idsOf(await openDownload(path.join(root, "s017"), { ...assignment, files }))).toEqual(["s017"]);
});

test("other assignments' programs are not copies of it just for having a main", async () => {
  const files = [{ name: "view.tsx", declares: ["GameView", "main"] }];
  const root = temporaryFolder(under("s017/", { "package.json": "{}", ...programs("a/a.ts", "b/b.ts", "c/c.ts") }));
  expect(idsOf(await openDownload(path.join(root, "s017"), { ...assignment, files }))).toEqual(["s017"]);
});

test("staff can overrule the guess", async () => {
  expect(idsOf(await openZipOf(programs("a.ts", "b.ts"), "s017.zip", "one"))).toEqual(["s017"]);
  expect(idsOf(await openZipOf(programs("craps.ts", "mine.ts"), "given.zip", "class"))).toEqual(["craps", "mine"]);
});

test("--as class reaches the programs inside a wrapping folder, and leaves a class of one whole", async () => {
  const numbered = programs("monday/craps-1.ts", "monday/craps-2.ts");
  expect(idsOf(await openZipOf(numbered, "given.zip", "class"))).toEqual(["craps-1", "craps-2"]);
  const alone = { "s017/game.ts": USES_DICE, "s017/dice.ts": DICE };
  expect(idsOf(await openZipOf(alone, "given.zip", "class"))).toEqual(["s017"]);
});

test.each<[Files, boolean]>([
  [programs("craps-1.ts", "craps-2.ts"), true],
  [programs("craps.ts", "b.ts"), true],
  [programs("a.ts", "b.ts"), true],
  [{ "a/craps.ts": RIGHT, "b.pdf": PDF }, true],
  [programs("a/craps.ts", "b/craps.ts"), false],
  [programs("a.ts", "b.ts", "c.ts", "d.ts"), false],
  [{ "game.ts": USES_DICE, "dice.ts": DICE, "essay.pdf": PDF }, false],
])("a close call is known as one, unless staff have settled it: %#", async (files, isUncertain) => {
  expect((await openZipOf(files)).isCloseCall).toBe(isUncertain);
  expect((await openZipOf(files, "given.zip", "class")).isCloseCall).toBeFalsy();
});

test.each<[string, Files, string[]]>([
  ["CS 101 Syllabus.pdf", programs("a/craps.ts", "b/craps.ts"), ["a", "b"]],
  ["craps.pdf", programs("a.ts", "b.ts"), ["a", "b"]],
  ["Lab 2.docx", programs("a.ts", "b.ts"), ["a", "b"]],
  ["report.pdf", programs("a.ts", "b.ts"), ["a", "b"]],
  ["seating plan.png", { ...programs("s01.ts", "s02.ts", "s03.ts"), "s04.pdf": PDF }, ["s01", "s02", "s03", "s04"]],
  ["syllabus.pdf", DOWNLOADS.canvas(madeUpClass(1)), ["4001"]],
  ["seating plan.png", DOWNLOADS.moodle(madeUpClass(2)), ["4001", "4002"]],
])("%s is listed, and is no student", async (stray, files, ids) => {
  const download = await openZipOf({ ...files, [stray]: PDF });
  expect([idsOf(download), download.skipped.map(({ entry }) => entry)]).toEqual([ids, [stray]]);
});

test("a student's file in a class never brings a classmate's along", async () => {
  const files = { "a.ts": 'export * from "./b";', ...programs("b.ts", "c.ts") };
  expect(await contentsOf(openZipOf(files))).toEqual({ a: ["a.ts"], b: ["b.ts"], c: ["c.ts"] });
});

test("a file named alone brings what it imports, but nothing from above its folder", async () => {
  const main = 'import "./parts/dice.js";\nimport "../secret";';
  const root = temporaryFolder({
    "s/game.ts": main,
    "s/parts/dice.ts": 'import "../odds";',
    "s/odds.ts": "",
    "s/other.ts": "",
    "secret.ts": "",
  });
  const files = await readSubmission(path.join(root, "s", "game.ts"));
  expect(files.map((file) => file.path)).toEqual(["game.ts", "parts/dice.ts", "odds.ts"]);
});

test("in a workspace, the zip that submit left and the copy of rollcall are passed over", async () => {
  const files = {
    ...programs("craps/craps.ts", "rollcall/assignments/craps/starter/craps.ts"),
    "craps-submission.zip": zip(programs("craps.ts")),
  };
  expect(await contentsOf(openZipOf(files))).toEqual({ given: ["craps/craps.ts"] });
});

import fs from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { writeXlsx } from "hucre/xlsx";
import { handIn, term } from "./made-up-class.js";

const fixture = (name) => fs.readFileSync(path.join(__dirname, "fixtures", name));
const workbook = (...tabs) => writeXlsx({ sheets: tabs.map((tab, index) => ({ name: `T${index + 1}`, ...tab })) });
const examined = [handIn("007"), handIn("012")];
const withMarks = async (bytes) => term({ "out/marks/a.xlsx": await bytes }).grade(examined);
const withMark = (cell) =>
  withMarks(
    workbook({ rows: [["id", "comment", "wow"], ["007", "Two\nlines"], ["012"]], cells: new Map([["2,2", cell]]) }),
  );

test("a roster is read, and so is a marks sheet beside the CSV that was saved from it", async () => {
  const { grade } = term({
    "course.yaml": "roster: roster.xlsx",
    "roster.xlsx": fixture("roster.xlsx"),
    "out/marks/marks.xlsx": fixture("marks.xlsx"),
    "out/marks/marks.csv": "id,override\nana,50\n",
  });
  const { results, said } = await grade([handIn("ana")]);
  expect([results.ana, said]).toMatchObject([{ name: "Ana Quill", score: 50, flags: [] }, ""]);
});

test("each tab's marks count, and a tab that is not read is named", async () => {
  const { results, said } = await withMarks(
    workbook(
      { rows: [["Marks"], [], ["id", "wow", "comment"], [7, 0.1 + 0.2, "=Neat; tidy"]] },
      {
        rows: [
          ["id", "wow"],
          ["012", 2],
        ],
      },
      {
        rows: [
          ["id", "wow"],
          ["012", 1],
        ],
        hidden: true,
      },
    ),
  );
  expect(results).toMatchObject({ "007": { score: 100.3, comments: ["=Neat; tidy"] }, "012": { score: 102 } });
  expect(said).toMatch(/^\S+a\.xlsx, tab "T3" is not read[^\n]*$/);
});

test("a mark in a cell that spans two rows is for both", async () => {
  const merges = [{ startRow: 1, endRow: 2, startCol: 1, endCol: 1 }];
  const { scores } = await withMarks(workbook({ rows: [["id", "wow"], [7, 1], [12]], merges }));
  expect(scores).toEqual({ "007": 101, "012": 101 });
});

test("a formula counts by its result", async () => {
  expect((await withMark({ formula: "1+1", formulaResult: 2 })).scores["012"]).toBe(102);
  expect((await withMark({ formula: '""', formulaResult: "" })).scores["012"]).toBe(100);
});

test.each([
  ["85%", { value: 0.85, style: { numFmt: "0%" } }],
  ["2026-05-01", { value: new Date("2026-05-01T00:00:00Z"), style: { numFmt: "yyyy-mm-dd" } }],
  ["#N/A", { value: "#N/A", type: "error" }],
  ["=1+1", { formula: "1+1" }],
])("a cell that shows %s is not taken for a mark", async (text, cell) => {
  await expect(withMark(cell)).rejects.toThrow(`line 3: "${text}" under wow is not a number`);
});

test("an export is filled in as CSV", async () => {
  const rows = [
    ["Student", "ID", "Section", "Dice (1)"],
    ["Points Possible", null, null, 50],
    ["Émile, S", 11, "X"],
  ];
  const { grade, read } = term({ "export.csv": await workbook({ rows }) });
  await grade([handIn("11")]);
  expect(read("out/import/canvas.csv")).toBe(
    'Student,ID,Section,Dice (1)\r\nPoints Possible,,,50\r\n"Émile, S",11,X,50\r\n',
  );
});

test.each([
  ["unpacks to over 20 MB", () => zipSync({ "xl/workbook.xml": new Uint8Array(21 * 2 ** 20) }, { level: 1 })],
  ["cannot be read", () => fixture("marks.xlsx").subarray(0, 700)],
  ["save the table as .xlsx", () => Buffer.from("d0cf11e0a1b11ae1", "hex")],
  ["has no row of headings", () => workbook({ rows: [["a", "b"]] })],
])("a workbook is refused: %s", async (message, bytes) => {
  await expect(withMarks(bytes())).rejects.toThrow(message);
});

import fc from "fast-check";
import iconv from "iconv-lite";
import { cellNumber } from "../../../grader/class/policy/sheets/cell-text.js";
import { fillCells } from "../../../grader/class/policy/sheets/fill-cells.js";
import { parseSheet } from "../../../grader/class/policy/sheets/read-sheet.js";
import { countStudentColumns } from "../../../grader/class/policy/sheets/student-columns.js";
import { csvText } from "../../../grader/class/policy/sheets/write-sheet.js";

const kind = { scoreHeadings: countStudentColumns, advice: "It needs an id column." };
const parse = (contents) => parseSheet("class.csv", Buffer.from(contents), kind);
const valuesIn = (contents) => parse(contents).rows.map(({ values }) => values);

const fillColumn = (sheet, column, values) =>
  fillCells(sheet, new Map([...values].map(([row, value]) => [row, new Map([[column, value]])])));

const clean = 'id,name\n007,"Émile, Student"\n012,Student 012\n';

test.each([
  ["a byte order mark", `\ufeff${clean}`],
  ["UTF-16", iconv.encode(clean, "utf16le", { addBOM: true })],
  ["big-endian UTF-16 with no mark", iconv.encode(clean, "utf16be")],
  ["Windows-1252", iconv.encode(clean, "windows-1252")],
  ["semicolons", "id;name\r\n007;Émile, Student\r\n012;Student 012\r\n"],
  ["tabs and old Mac line ends", "id\tname\r007\tÉmile, Student\r012\tStudent 012"],
  ["a sep= line", "sep=;\nid;name\n007;Émile, Student\n012;Student 012\n"],
  ["title rows and blank rows", `Name,Spring class\n,\n\n${clean},\n\n`],
  ["spaces around values", 'id , name\n 007 , "Émile, Student" \n012, Student 012\n'],
  ["ids kept as text", 'id,name\n\'007,"Émile, Student"\n"=""012""",Student 012\n'],
  ["a delimiter after each row", 'id,name\n007,"Émile, Student",\n012,Student 012,\n'],
  ["repeated headings", 'id,name\n007,"Émile, Student"\nid,name\n012,Student 012\n'],
])("reads a sheet saved with %s", (_, contents) => {
  expect(valuesIn(contents)).toEqual([
    ["007", "Émile, Student"],
    ["012", "Student 012"],
  ]);
});

test("a sheet of one column may hold commas", () => {
  expect(valuesIn("name\nOne, Student\nTwo, Student\n")).toEqual([["One, Student"], ["Two, Student"]]);
});

test.each([
  ["an empty file", "", /is empty\. It needs an id column/],
  ["no headings", "1,2\n", /no row of headings/],
  ["an open quote", 'id,name\n1,"a\nb"\n2,"Student\n', /line 4: A quote/],
  ["a decimal comma with no quotes", "id,wow,comment\n1,2,\n2,1,5,\n", /line 3: The row has 4 cells under 3/],
])("%s is refused with the next step", (_, contents, message) => {
  expect(() => parse(contents)).toThrow(message);
});

test.each([
  ["1,5", undefined, 1.5],
  ["1.5", undefined, 1.5],
  ["1.000,50", undefined, 1000.5],
  ["1,000.50", undefined, 1000.5],
  ["1,250", undefined, undefined],
  ["1,250", 100, 1.25],
  ["4,5E+00", 100, 4.5],
  ["４．５", 100, 4.5],
  ["85%", 100, undefined],
  ["8/10", 100, undefined],
  ["", 100, undefined],
])("the cell %j, of at most %s, is %s", (text, most, number) => {
  expect(cellNumber(text, most)).toBe(number);
});

test("a formula is written as text and read back as it was", () => {
  const names = ["=SUM(A1)", "+1", "-x", "@a", "'=1", "a;=SUM(A1)", "=A1\n=A2"];
  const text = csvText([["name", "id"], ...names.map((name) => [name, -1])]);
  expect(text).toContain(`"'=SUM(A1)",-1`);
  expect(text).toContain('"a;=SUM(A1)"');
  expect(valuesIn(text).map(([name]) => name)).toEqual(names);
});

test.each(["utf8", "utf16le", "utf16be"])("filling a column keeps every other byte of %s", (encoding) => {
  const sheet = (a, b, c) =>
    iconv.encode(`Title\r\nid,name,x\r\n1,"É ""😀""\r\nb",${a}\n\n2, b ,"${b}"\r\n3,c${c}\r\n4,d,7.50`, encoding, {
      addBOM: true,
    });
  const read = parse(sheet("", "old", ""));
  const values = new Map(["9.5", "8", "7,5"].map((value, at) => [read.rows[at], value]));
  expect(Buffer.from(fillColumn(read, 2, values))).toEqual(sheet("9.5", "8", ',"7,5"'));
});

test("several cells of a short row are filled, with text in quotes", () => {
  const read = parse("id,a,b,c\n1\n");
  const cells = new Map([[read.rows[0], new Map().set(3, 'say "é"').set(1, "5")]]);
  expect(Buffer.from(fillCells(read, cells)).toString()).toBe('id,a,b,c\n1,5,,"say ""é"""\n');
});

test("filling a column keeps bytes that Windows-1252 does not define", () => {
  const sheet = (score) => Buffer.from(`id;name;x\n1;\xe9\x81;${score}\n`, "latin1");
  const read = parse(sheet(""));
  expect(Buffer.from(fillColumn(read, 2, new Map([[read.rows[0], "5"]])))).toEqual(sheet("5"));
});

test("filling a column keeps the bytes of a damaged letter in UTF-8", () => {
  const sheet = (score) => Buffer.from(`\xef\xbb\xbfid;name;x\n1;Ren\xe9;${score}\n2;\xc3\xa9;\n`, "latin1");
  const read = parse(sheet(""));
  expect(Buffer.from(fillColumn(read, 2, new Map([[read.rows[0], "5"]])))).toEqual(sheet("5"));
});

test("any input gives a table or a clear error", () => {
  const piece = fc.constantFrom("id", "name", ",", ";", "\t", '"', '""', "\n", "\r", " ", "sep=;", "é", "\ufeff", "7");
  const text = fc.array(piece, { maxLength: 40, size: "max" }).map((pieces) => pieces.join(""));
  const input = fc.oneof(
    fc.uint8Array({ maxLength: 100 }),
    text,
    text.map((body) => `id,name\n${body}`),
  );
  fc.assert(
    fc.property(input, (contents) => {
      let sheet;
      try {
        sheet = parse(contents);
      } catch (error) {
        expect(error).toMatchObject({ name: "UserError", message: expect.stringContaining("class.csv") });
        return;
      }
      for (const { values } of sheet.rows) expect(values).toHaveLength(sheet.headings.length);
      expect(Buffer.from(fillColumn(sheet, 0, new Map()))).toEqual(Buffer.from(contents));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("whatever is written is read back", () => {
  const cell = fc.string({ unit: fc.constantFrom(..."ab=+-@,;\t\n \"'|é"), maxLength: 8 }).map((text) => text.trim());
  fc.assert(
    fc.property(fc.array(cell, { minLength: 1 }), (names) => {
      const rows = names.map((name, at) => [String(at), name]);
      expect(valuesIn(csvText([["id", "name"], ...rows]))).toEqual(rows);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

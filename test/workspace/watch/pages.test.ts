import { causesOf } from "../../../grader/model/causes.js";
import { checkKey } from "../../../grader/model/checks/check-id.js";
import type { Diagnosis } from "../../../grader/model/diagnosis.js";
import { plainColors } from "../../../grader/util/text/colors.js";
import { rowsOf } from "../../../grader/workspace/text-rows.js";
import { nextPage } from "../../../grader/workspace/watch/pages.js";
import type { AssignmentStatus } from "../../../grader/workspace/watch/watch-session.js";

/** What a window of 80 x 24 leaves for the page, with the tabs and two rows of keys. */
const SIZE = { columns: 80, rows: 17 };
const SOURCE = "export function won(sum: number) {\r\n  return sum === 7 || 11;\r\n}\r\n";
const HINT = `${"Think about each sum in turn. ".repeat(7)}That is all.`;
const SCREEN = Array.from({ length: 24 }, (_, index) => `printed line ${index + 1}`).join("\n           ");
const TALL = `Tried:     a match\nExpected:  a win\nGot:       a loss\nScreen:    ${SCREEN}`;
const SLIP: Diagnosis = {
  kind: "bare-alternative",
  source: "slip",
  message: "11 is compared with nothing.",
  hint: "Write each comparison in full.",
  file: "toy.ts",
  line: 2,
  column: 23,
  length: 2,
  code: "  return sum === 7 || 11;",
  visibility: "public",
};

function page(message: string, { diagnoses = [] as Diagnosis[], notices = [] as string[], skipped = 0 } = {}) {
  const check = { name: "7 wins", status: "failed", kind: "behaviour", message, hint: HINT, file: "toy.ts", line: 2 };
  const report = {
    assignment: { id: "toy", files: [{ name: "toy.ts" }] },
    folder: "toy",
    files: [{ path: "toy.ts", bytes: new TextEncoder().encode(SOURCE) }],
    missingFiles: [],
    notices,
    result: {
      status: "graded",
      notes: [],
      diagnoses,
      criteria: [{ id: "rules", title: "The rules", checks: [check] }],
    },
  };
  const status = { report, isStarted: true } as unknown as AssignmentStatus;
  const rows = rowsOf(nextPage(status, causesOf(status.report!.result)[skipped], SIZE, plainColors), SIZE.columns);
  const onScreen = rows.length > SIZE.rows ? rows.slice(0, SIZE.rows - 1) : rows;
  return { height: rows.length, text: onScreen.join("\n"), words: onScreen.join(" ").replace(/ +/g, " ") };
}

test("a failed check shows the student's line, its whole message and its whole hint", () => {
  const { text, words } = page("Tried:     won(4)\nExpected:  false\nGot:       11");
  expect(text).toMatch(/^Next: rules.*\n✗ 7 wins +toy\/toy.ts:2\n/);
  expect(text).toContain("Got:       11\n    2 | return sum === 7 || 11;\n      | ^^^^^^^^^^^^^^^^^^^^^^^\n");
  expect(words).toContain(HINT);
});

test("long output gives way to the line and the hint, and keeps its end", () => {
  const { height, text, words } = page(TALL);
  expect(height).toBe(SIZE.rows);
  expect(text).toMatch(/Got: +a loss\n +Screen: +printed line 1 …\n[^]*printed line 24\n +2 \| return/);
  expect(words).toContain(HINT);
});

test("so do long rows", () => {
  const rows = ["Tried", "Typed", "Expected", "Got"].map((label) => `${label}: ${"rock, ".repeat(33)}`);
  const { height, text, words } = page(rows.join("\n"));
  expect(height).toBeLessThanOrEqual(SIZE.rows);
  expect(text).toMatch(/Got: rock.*…\n/);
  expect(words).toContain(HINT);
});

test("the course's notices push nothing off the screen", () => {
  const { words } = page(TALL, { notices: ["Due on Friday.", "Late work loses a tenth a day."] });
  expect(words).toContain(`${HINT} Replay:`);
});

test("a mistake that was found leads, and the check that it fails follows without its own guess", () => {
  const explains = [checkKey({ criterion: "rules", name: "7 wins" })];
  const { height, text } = page(TALL, { diagnoses: [{ ...SLIP, explains }] });
  expect(height).toBeLessThanOrEqual(SIZE.rows);
  expect(text).toMatch(/toy\/toy.ts:2\n {2}11 is compared with nothing.\n {2}2 \| return.*\n +\| +\^\^\n.*in full/);
  expect(text).toMatch(/✗ 7 wins\n +Tried:/);
  expect(text).not.toContain("Think about");
});

test("a slip that explains no check is a cause of its own", () => {
  expect(page(TALL, { diagnoses: [SLIP] }).text).toMatch(/^Next: a likely slip\n[^✗]*in full\.$/);
  expect(page(TALL, { diagnoses: [SLIP], skipped: 1 }).words).toContain(HINT);
});

// The term's pages, from a made-up term, in a real browser.
import fs from "node:fs";
import path from "node:path";
import { TERM_FORMAT_VERSION, type Term, type TermCell } from "../../../grader/class/gradebook/term.js";
import { writeTermPages } from "../../../grader/class/reports/pages/write-term-pages.js";
import { PHONE } from "../../support/browser.js";
import { temporaryFolder } from "../../support/folders.js";
import { writeMadeUpPages } from "./made-up-results.js";
import { faultsInEveryLook, page, textOf, textsOf, useBrowser, visit } from "./page-driver.js";

const MARKUP = "</script><img src=x onerror=alert(1)>";
const SHOWN = { key: "shown", text: "A name is never used." };
const KEPT_BACK = { key: "kept back", text: "What only a hidden check found." };
const course = temporaryFolder();
const folder = path.join(course, "term");
const labs = ["lab #1", "lab 2", "lab 3"];

const cell = (score: number | null, rest: Partial<TermCell> = {}): TermCell => ({
  status: "graded",
  score,
  mistakes: [],
  shownMistakes: [],
  ...rest,
});
const erring = { mistakes: [SHOWN, KEPT_BACK], shownMistakes: [SHOWN] };
const student = (id: string, name: string, section: string, percent: number | null, cells, concerns = []) => ({
  ...{ id, name, section, percent, percentSoFar: percent ?? 70, graceDaysLeft: id === "s1" ? 1 : 3, concerns },
  cells: cells.map((each) => ({ ...each, resultId: id })),
});
const term: Term = {
  formatVersion: TERM_FORMAT_VERSION,
  name: "A made-up course",
  graceDays: 3,
  dropLowest: 1,
  assignments: labs.map((label) => {
    const results = path.join(course, label);
    return { label, id: label, title: `The ${label}`, maxScore: 50, weight: 100 / 3, due: "Mon 2 Mar 2026", results };
  }),
  sections: ["A", "B"],
  students: [
    student(
      "s1",
      "Student 1",
      "B",
      80,
      [cell(50, { daysLate: 2, graceUsed: 2, ...erring }), cell(30, erring), cell(10, { dropped: true })],
      [{ kind: "falling", text: "From 100% to 20%." }],
    ),
    student(
      "s2",
      "Student 2",
      "A",
      50,
      [cell(0, { status: "missing" }), cell(25), cell(null, { status: "excused" })],
      [{ kind: "missing", text: "Missing lab #1." }],
    ),
    student("s3", MARKUP, "A", null, [
      cell(0),
      cell(37.5, { status: "held", heldBecause: "markers disagree" }),
      cell(null, { status: "not due" }),
    ]),
  ],
  persistentMistakes: [{ ...KEPT_BACK, counts: [3, 1, 0], students: ["s1"] }],
};

beforeAll(async () => {
  writeTermPages(folder, term);
  await writeMadeUpPages(path.join(course, labs[0]), [{ id: "s1", name: "Student 1" }]);
});
useBrowser();

const rowsOf = (table: string) =>
  page
    .locator(`${table} tbody tr`)
    .evaluateAll((rows) => rows.map((row) => [...row.children].map(({ textContent }) => textContent!.trim())));

describe("the term at a glance", () => {
  beforeEach(() => visit(path.join(folder, "term.html")));

  test("starts with who is missing work or falling", async () => {
    expect((await textsOf("h2"))[0]).toBe("Students to look at");
    expect(await textsOf(".concern b")).toEqual(["Missing work", "Falling", "Scores that are not final"]);
    expect(await textsOf(".concern li")).toEqual([
      "Student 2Missing lab #1.",
      "Student 1From 100% to 20%.",
      `${MARKUP}lab 2: markers disagree.`,
    ]);
  });

  test("lists students by section, and tells missing from zero", async () => {
    expect(await rowsOf("#class")).toEqual([
      ["Student 2", "50%", "missing", "25", "excused", "3", "s2", "A", "missing"],
      [MARKUP, "so far 70%", "0", "held 37.5", "not due", "3", "s3", "A", ""],
      ["Student 1", "80%", "late 50", "30", "dropped 10", "1", "s1", "B", "falling"],
    ]);
    await page.getByRole("button", { name: labs[0] }).dblclick();
    expect((await rowsOf("#class")).map((row) => row[2])).toEqual(["late 50", "0", "missing"]);
  });

  test("gives means of the graded work, for each section", async () => {
    expect(await rowsOf("#assignments")).toEqual([
      ["The lab #1", "50%", "0%", "100%", "1", "33.3%"],
      ["The lab 2", "55%", "50%", "60%", "0", "33.3%"],
      ["The lab 3", "20%", "none", "20%", "0", "33.3%"],
      ["Total", "66.7%", "60%", "80%", ""],
    ]);
  });

  test("shows a mistake from lab to lab, and who repeats it", async () => {
    await page.getByText(KEPT_BACK.text).click();
    expect([await textOf(".trend"), await textsOf("#mistakes a")]).toEqual([
      " lab #1 3 lab 2 1 lab 3 0",
      ["Student 1"],
    ]);
  });

  test("leads from a score to its feedback, and back to the same section", async () => {
    await page.getByRole("combobox").selectOption("B");
    await page.getByRole("link", { name: "late 50" }).click();
    await page.getByRole("dialog").getByRole("heading", { name: "Student 1" }).waitFor();
    await page.goBack();
    await page.getByText("1 of 3", { exact: true }).first().waitFor();
    await page.locator("#class tbody th a").click();
    await page.waitForURL(/students\/s1\.html$/);
  });

  test("is accessible, and on a phone has the total beside the name", async () => {
    expect(await faultsInEveryLook()).toEqual([]);
    await page.setViewportSize(PHONE);
    const { x, width } = (await page.locator("#class td.total").first().boundingBox())!;
    expect(x + width).toBeLessThan(PHONE.width);
  });
});

describe("a student's own term", () => {
  const html = (id: string) => fs.readFileSync(path.join(folder, "students", `${id}.html`), "utf8");

  test("has their total, their grace days and what keeps coming up, and is accessible", async () => {
    await visit(path.join(folder, "students/s1.html"));
    expect([await textOf(".score"), await textOf(".grace b")]).toEqual(["80%", "1 of 3 grace days"]);
    expect((await rowsOf("table"))[0]).toEqual([
      expect.stringMatching(/2 days late, 2 grace days used$/),
      "33.3%",
      "50 / 50",
    ]);
    expect(await textsOf(".repeated li")).toEqual([`${SHOWN.text} The lab #1 The lab 2`]);
    expect(await faultsInEveryLook()).toEqual([]);
  });

  test("has nothing of staff's, of any other student, or of a score that is held back", () => {
    expect(html("s1")).not.toMatch(/<script|hidden check|falling|From 100%|Student 2/);
    expect(html("s3")).not.toMatch(/<script|<img|37\.5|disagree|>70</);
    expect(html("s3")).toContain("Not final yet");
    expect(html("s3")).not.toContain(course);
  });

  test("goes when its student does", () => {
    writeTermPages(folder, { ...term, students: term.students.slice(1) });
    expect(fs.readdirSync(path.join(folder, "students")).sort()).toEqual(["s2.html", "s3.html"]);
  });
});

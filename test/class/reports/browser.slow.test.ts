// The pages of a made-up class, from the real command, in a real browser.
import fs from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import type { CheckResult, ClassResult } from "../../../grader/model/result.js";
import { rollcall } from "../../support/cli.js";
import { temporaryFolder } from "../../support/folders.js";
import { faultsInEveryLook, page, textOf, textsOf, useBrowser, visit } from "./page-driver.js";
import { DISGUISED, edited, OWN_WAYS, REFERENCE, STARTER } from "./programs.js";

const MARKUP = "</script><img src=x onerror=alert(1)>";
const MARKUP_NAME = "<img src=x onerror=alert(1)>";
const ROUNDS = edited(REFERENCE, "Math.floor(Math.random() * SIDES)", "Math.round(Math.random() * (SIDES - 1))");
const PRINTS_JUNK = `${edited(OWN_WAYS[0], "Win percentage is", `${MARKUP}\\x1b[2J\\ud800`)}
export const LUCKY: number = "${MARKUP}";`;

const handIn = (number: number, file = "craps.ts") => `class/Student ${number}_${number}_assignsubmission_file/${file}`;
const folder = temporaryFolder({
  [handIn(1)]: ROUNDS,
  [handIn(2)]: edited(DISGUISED, "Math.floor(Math.random() * SIDES)", "Math.round(Math.random() * (SIDES - 1))"),
  [handIn(3)]: PRINTS_JUNK,
  [handIn(4)]: STARTER,
  [handIn(5, "craps.cpp")]: "int main() {}",
  [handIn(10)]: OWN_WAYS[1],
  "class/notes.pdf": "%PDF-1.7",
  "roster.csv": `id,name\n${[1, 2, 3, 4, 5, 10].map((n) => `s${n},Student ${n}\n`).join("")}x1,${MARKUP_NAME}\nx2,Étudiante\n`,
  "results/marks/one.csv": `id,override,comment\n1,91,Well laid out. ${MARKUP}\n10,80,\n`,
  "results/marks/two.csv": "id,override\n10,70\n",
});
const inResults = (name: string) => path.join(folder, "results", name);

function grade(hiddenChecks: string) {
  const course = `formatVersion: 1\nroster: roster.csv\nseed: made up\nhiddenChecks: ${hiddenChecks}\n`;
  fs.writeFileSync(path.join(folder, "course.yaml"), course);
  const args = ["grade", "craps", "class", "--out", "results", "--course", "course.yaml", "--jobs", "1", "--json"];
  const { stdout, stderr } = rollcall(args, { cwd: folder });
  if (stdout === "") throw new Error(stderr);
  return JSON.parse(stdout) as ClassResult;
}

let result: ClassResult;
beforeAll(() => void (result = grade("full")));
useBrowser();

const listed = () => textsOf("#class tbody tr:visible th");
const sortBy = (name: string) => page.locator("#class thead").getByRole("button", { name, exact: true }).click();
const shows = (name: string) => page.getByRole("dialog").getByRole("heading", { name, exact: true }).waitFor();

async function openFeedback(name: string) {
  await page.locator("#class").getByRole("link", { name, exact: true }).click();
  await shows(name);
}

describe("the class report", () => {
  // A copy, far from the rest of the results, since it must need no other file.
  beforeEach(() =>
    visit(path.join(temporaryFolder({ "alone.html": fs.readFileSync(inResults("report.html")) }), "alone.html")),
  );

  test("starts with what a person should look at", async () => {
    expect((await textsOf("h2"))[0]).toBe("For a person to look at");
    expect(await textsOf(".concern > summary")).toEqual([
      "Markers disagree 1 student",
      "Nothing to grade 3 students",
      "In the download, but not graded 1 entry",
    ]);
    expect(await textsOf(".concern a")).toEqual(["Student 10", "Student 5", MARKUP_NAME, "Étudiante"]);
  });

  test("counts a mistake by students, and keeps unwritten functions apart", async () => {
    const [mistakes, notWritten] = [page.locator(".mistakes").first(), page.locator(".mistakes").last()];
    expect(await mistakes.locator("summary").first().textContent()).toMatch(/^2 of 5.*Math\.round/);
    expect(await mistakes.textContent()).toContain("Text for number.");
    expect(await mistakes.textContent()).not.toContain("not written yet");
    expect(await notWritten.textContent()).toContain("1 of 5rollDie is not written yet.");
  });

  test("sorts scores as numbers, both ways", async () => {
    const scores = result.submissions.map(({ score }) => score!).sort((a, b) => a - b);
    await sortBy("Score");
    expect((await textsOf("#class td.total")).map(Number)).toEqual(scores);
    await sortBy("Score");
    expect((await textsOf("#class td.total")).map(Number)).toEqual(scores.toReversed());
    expect(await textsOf("[aria-sort=descending]")).toEqual(["Score"]);
  });

  test("searches names and remarks, whatever their case and accents", async () => {
    await page.getByRole("searchbox").fill("ETUD");
    expect([await listed(), await textOf("#shown")]).toEqual([["Étudiante"], "1 of 8"]);
    await page.getByRole("searchbox").fill("student nothing");
    expect(await listed()).toEqual(["Student 5"]);
  });

  test("opens feedback, and steps through it in the table's order", async () => {
    await sortBy("Student");
    await openFeedback("Student 5");
    await page.getByRole("button", { name: "Next" }).click();
    await shows("Student 10");
    expect(await textOf(".staff")).toContain("disagree");
    await page.keyboard.press("Escape");
    await openFeedback(MARKUP_NAME);
  });

  test("gives a replay command that runs", async () => {
    await openFeedback("Student 1");
    const [command] = await textsOf(".failure .command code");
    const { status, stdout } = rollcall(command.split(" ").slice(1), { cwd: folder });
    expect(command).toMatch(/^rollcall replay craps rollDie-\w+ \S+ --course course.yaml$/);
    expect([status, stdout]).toEqual([1, expect.stringContaining("Math.round")]);
  });

  test("shows a program's markup and escape codes as text", async () => {
    await openFeedback("Student 3");
    expect(await textOf("dialog pre")).toContain(MARKUP);
    expect(await textOf("dialog .listing")).toContain(`"${MARKUP}"`);
    expect(await textOf("dialog")).not.toContain("\x1b");
  });

  test("puts a disguised copy beside its original", async () => {
    expect(await textsOf(".pair > summary")).toEqual([expect.stringContaining("Student 1 and Student 2")]);
    await page.locator(".pair > summary").click();
    const marked = (text: string) => page.locator(".block .marked", { hasText: text }).first().boundingBox();
    const [left, right] = [await marked("while (verdict"), await marked("while (state")];
    expect(left!.x + left!.width).toBeLessThan(right!.x);
    expect(await faultsInEveryLook()).toEqual([]);
  });
});

describe("a student's page", () => {
  const failedHiddenChecks = (): CheckResult[] =>
    result.submissions[0].criteria
      .flatMap(({ checks }) => checks)
      .filter(({ status, visibility }) => status === "failed" && visibility === "hidden");

  test("explains the score, and puts a hint on its line", async () => {
    await visit(inResults("feedback/1.html"));
    expect(await textOf(".score")).toBe("91 / 100");
    expect(await textOf(".sum")).toContain("A marker set the score to 91");
    expect(await textOf("blockquote")).toBe(`Well laid out. ${MARKUP}`);
    expect(await textOf(".marked")).toContain("Math.round gives the two ends");
    await page.locator("a.place").first().click();
    expect(await textOf(".marked:target")).toMatch(/rollDie|Math\.round/);
    for (const { message } of failedHiddenChecks()) expect(await textOf("main")).toContain(message);
  });

  test("is accessible, and fits a phone", async () => {
    await visit(inResults("feedback/1.html"));
    expect(await textOf("h2")).toMatch(/^Fix this first\nHow the score adds up/);
    expect(await faultsInEveryLook()).toEqual([]);
  });

  test("puts the compiler's finding on its line", async () => {
    await visit(inResults("feedback/3.html"));
    expect(await textOf(".marked")).toMatch(/const LUCKY.*not assignable/);
  });

  test("has nothing of staff's, or of any other student", () => {
    for (const id of [1, 2, 10]) {
      const html = fs.readFileSync(inResults(`feedback/${id}.html`), "utf8");
      expect(new Set(html.match(/Student \d+/g))).toEqual(new Set([`Student ${id}`]));
      expect(html).not.toMatch(/<script|disagree|similar|rollcall replay|made up/i);
    }
  });

  test("is what the platform's feedback zip holds", () => {
    const entries = unzipSync(new Uint8Array(fs.readFileSync(inResults("import/moodle-feedback.zip"))));
    expect(Object.keys(entries)).toHaveLength(6);
    const zipped = Buffer.from(entries["Student 2_2_assignsubmission_file/feedback.html"]).toString();
    expect(zipped).toBe(fs.readFileSync(inResults("feedback/2.html"), "utf8"));
  });

  test("shows no more of hidden checks than the course allows, on the code's lines or anywhere", async () => {
    const hidden = failedHiddenChecks();
    expect(hidden.length).toBeGreaterThan(0);
    const { submissions } = grade("count");
    await visit(inResults("feedback/1.html"));
    const text = await textOf("main");
    for (const { name, message } of hidden)
      expect([text.includes(name), text.includes(message!)]).toEqual([false, false]);
    expect(text).toContain("hidden check");
    const publicLines = submissions[0].criteria
      .flatMap(({ checks }) => checks)
      .filter(({ status, visibility, line }) => status === "failed" && visibility === "public" && line)
      .map(({ line }) => line);
    expect(await page.locator(".marked").count()).toBe(new Set(publicLines).size);
  });
});

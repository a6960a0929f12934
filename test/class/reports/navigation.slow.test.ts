// Finding one's way in the class report by mouse, by keyboard and on a phone.
import path from "node:path";
import { PHONE } from "../../support/browser.js";
import { temporaryFolder } from "../../support/folders.js";
import { writeMadeUpPages, type MadeUp } from "./made-up-results.js";
import { faultsInEveryLook, page, textOf, textsOf, useBrowser, visit } from "./page-driver.js";

const COMMON = "The common mistake.";
const FIRST_FEW: MadeUp[] = [
  { id: "s1", name: "Søren Test", mistakes: ["A mistake of s1.", "Another of s1.", COMMON] },
  { id: "s2", name: "Wei Zhang", flags: ["A reason to look."] },
  { id: "s3", name: "Wei Zhang", mistakes: [COMMON] },
  {
    id: "s4",
    name: "Student 4",
    flags: ["A reason to look."],
    notes: ["From a marker: Name this <b>better</b>."],
    annotations: [
      { text: "Name this <b>better</b>.", points: -2, file: "craps.ts", line: 5 },
      { text: "Too long.", code: "let gone = 1;" },
    ],
  },
];
const classOf = (size: number): MadeUp[] => [
  ...FIRST_FEW,
  ...Array.from({ length: size - FIRST_FEW.length }, (_, index) => index + 5).map((number) => ({
    id: `s${number}`,
    name: `Student ${number}`,
    section: number % 2 ? "A" : "B",
    mistakes: [`Rare mistake ${number % 100}.`, ...(number === 50 ? [COMMON] : [])],
  })),
];
const folder = temporaryFolder();
const report = path.join(folder, "report.html");

beforeAll(() => writeMadeUpPages(folder, classOf(60)));
useBrowser();
beforeEach(() => visit(report));

const listed = () => textsOf("#class tbody th");
const inTable = (name: string) => page.locator("#class").getByRole("link", { name, exact: true });
const button = (name: string) => page.getByRole("button", { name, exact: true });
const shows = (name: string) => page.locator(".where b").getByText(name, { exact: true }).waitFor();
const closed = () => page.getByRole("dialog").waitFor({ state: "detached" });
const focused = () => page.evaluate(() => document.activeElement!.textContent);
/** Whether nothing is drawn over the top left of an element, and it is on the screen. */
const isInSight = (selector: string) =>
  page.locator(selector).evaluate((element) => {
    const { left, top } = element.getClientRects()[0];
    return element.contains(document.elementFromPoint(left + 5, top + 5));
  });

describe("a student's address", () => {
  test("opens them, and Back returns to the table as it was left", async () => {
    await page.getByRole("searchbox").fill("student 1");
    await button("Student").click();
    await button("Student").click();
    const rows = await listed();
    await inTable("Student 19").click();
    await button("Next").click();
    await shows("Student 18");

    await page.reload();
    await shows("Student 18");
    await page.goBack();
    await closed();
    expect([await page.getByRole("searchbox").inputValue(), await listed()]).toEqual(["student 1", rows]);
    await page.goForward();
    await shows("Student 18");
  });

  test("still has the search over the right rows after a visit to another page", async () => {
    await page.getByRole("searchbox").fill("soren");
    await inTable("Søren Test").click();
    await page.getByRole("link", { name: "feedback/s1.html" }).click();
    await page.waitForURL(/s1\.html/);
    await page.goBack();
    await button("Close").click();
    expect([await page.getByRole("searchbox").inputValue(), await listed()]).toEqual(["soren", ["Søren Test"]]);
  });

  test("is kept when a link goes to a line or a section", async () => {
    await page.getByRole("searchbox").fill("soren");
    await page.getByRole("link", { name: "Scores" }).click();
    await inTable("Søren Test").click();
    await page.getByRole("link", { name: "craps.ts:3" }).click();
    expect(await textOf("li:focus")).toContain(COMMON);
    expect(new URL(page.url()).hash).toBe("#search=soren&student=s1");
  });

  test("says so if the report has no such student", async () => {
    await visit(report, "#student=nobody");
    expect(await textOf("dialog article")).toContain("no student with the id “nobody”");
  });
});

test("a reload keeps what was unfolded, and the place on the page", async () => {
  await page.getByText("rarer mistakes").click();
  await page.getByText("Rare mistake 40.").click();
  const place = await page.evaluate(() => scrollY);
  await page.reload();
  await page.waitForFunction((y) => y > 0 && scrollY === y, place);
  expect(await textsOf(".mistakes a")).toEqual(["Student 40"]);
});

describe("Previous and Next", () => {
  test("go through the students who made a mistake, each opened at that mistake", async () => {
    await page.getByText(COMMON).click();
    await page.locator(".mistakes a").first().click();
    for (const [index, name] of ["Søren Test", "Wei Zhang (s3)", "Student 50"].entries()) {
      await shows(name);
      expect(await textOf(".where > span")).toBe(`${index + 1} of 3 · ${COMMON}`);
      expect([await textOf(".sought .hint"), await isInSight(".sought")]).toEqual([`Hint: ${COMMON}`, true]);
      await page.keyboard.press("ArrowRight");
    }
  });

  test("go through a list of flagged students, and keep the focus on the last", async () => {
    await page.locator(".concern a").first().press("Enter");
    await button("Next").press("Enter");
    await shows("Student 4");
    await page.keyboard.press("Enter");
    expect([await focused(), await textOf(".where > span")]).toEqual(["Next", "2 of 2 · Graded, but worth a look"]);
    await page.keyboard.press("Escape");
    await page.locator(".concern a:focus", { hasText: "Student 4" }).waitFor();
  });
});

test("a double click leaves the panel open, and a click beside it closes it", async () => {
  await inTable("Student 5").dblclick({ delay: 50 });
  expect(await textOf(".where b")).toBe("Student 5");
  await page.mouse.click(10, 300);
  await closed();
});

test("a command is copied by keyboard", async () => {
  await page.getByText(COMMON).click();
  await page.locator(".mistakes a").last().press("Enter");
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await page.getByText("Copied").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^rollcall replay craps main-\w+ .*s50/);
});

test("the focus is never under a heading that sticks", async () => {
  const hidden: (string | null)[] = [];
  const goBackwards = async (steps: number) => {
    for (let step = 0; step < steps; step++) {
      await page.keyboard.press("Shift+Tab");
      if (!(await isInSight(":focus"))) hidden.push(await focused());
    }
  };
  await inTable("Student 25").focus();
  await goBackwards(24);
  await page.getByText("rarer mistakes").focus();
  await goBackwards(11);
  await inTable("Søren Test").click();
  await page.locator("dialog a").last().focus();
  await goBackwards(11);
  expect(hidden).toEqual([]);
});

test("every rarer mistake can be opened", async () => {
  await page.getByText("51 rarer mistakes").click();
  const rarer = page.locator("#rarer .mistakes > details");
  expect(await rarer.count()).toBe(51);
  await rarer.last().locator("summary").click();
  expect(await rarer.last().getByRole("link").allTextContents()).toEqual(["Student 60"]);
});

test("search finds a name without its accents or either way round, and namesakes have their ids", async () => {
  await page.getByRole("searchbox").fill("soren");
  expect(await listed()).toEqual(["Søren Test"]);
  await page.getByRole("searchbox").fill("zhang, wei");
  expect(await listed()).toEqual(["Wei Zhang (s2)", "Wei Zhang (s3)"]);
  expect(await textsOf(".concern a")).toEqual(["Wei Zhang (s2)", "Student 4"]);
});

test("on a phone, the score is beside the name", async () => {
  await page.setViewportSize(PHONE);
  const { x, width } = (await page.locator("td.total").first().boundingBox())!;
  expect(x + width).toBeLessThan(PHONE.width);
});

test("the report and its panel are accessible", async () => {
  await page.getByText(COMMON).click();
  await page.getByRole("searchbox").fill("s1");
  expect(await faultsInEveryLook()).toEqual([]);
  await inTable("Søren Test").click();
  expect(await faultsInEveryLook()).toEqual([]);
});

describe("a student's page", () => {
  test("says in a check's heading that it failed, and on a phone wraps values beside their labels", async () => {
    await page.setViewportSize(PHONE);
    await visit(path.join(folder, "feedback/s3.html"));
    expect(await page.locator("h4").innerText()).toBe("Failed: main keeps rule 0");
    expect((await page.locator(".verdict").boundingBox())!.width).toBeGreaterThan(30);
    const [label, value] = await Promise.all([0, 1].map((n) => page.locator(".failure pre span").nth(n).boundingBox()));
    expect(value!.height).toBeGreaterThan(50);
    expect(value!.x).toBeGreaterThanOrEqual(label!.x + label!.width - 1);
  });

  test("has a marker's comments on their lines, and lists them once with links", async () => {
    await visit(path.join(folder, "feedback/s4.html"));
    expect(await textsOf(".from-marker li")).toEqual([
      "Name this <b>better</b>.craps.ts:5−2",
      "Too long.On a line that has since changed: let gone = 1;",
    ]);
    expect(await textsOf("h2")).not.toContain("Notes");
    await page.getByRole("link", { name: "craps.ts:5" }).click();
    expect(await textOf("li:nth-child(5):target .marker-note")).toBe("Your markerName this <b>better</b>.−2");
    expect(await faultsInEveryLook()).toEqual([]);
  });
});

test("of 1,000 students it draws the first rows, but searches, steps through and prints them all", async () => {
  const large = temporaryFolder();
  await writeMadeUpPages(large, classOf(1000));
  await visit(path.join(large, "report.html"));
  expect(await listed()).toHaveLength(300);
  await inTable("Student 300").click();
  await button("Next").click();
  await shows("Student 301");
  await button("Close").click();

  await page.getByRole("combobox").selectOption("B");
  expect(await textOf("#shown")).toBe("498 of 1000");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  expect(await listed()).toHaveLength(498);
  await page.getByRole("searchbox").fill("s1000");
  expect(await listed()).toEqual(["Student 1000"]);
});

// What staff see of work that was passed over, sent again or scored again, from the real command.
import fs from "node:fs";
import path from "node:path";
import { rollcall } from "../../support/cli.js";
import { temporaryFolder } from "../../support/folders.js";
import { faultsInEveryLook, page, textOf, textsOf, useBrowser, visit } from "./page-driver.js";
import { edited, REFERENCE } from "./programs.js";

const ELEVEN_WINS = edited(REFERENCE, "sum === point", "sum === point || sum === 11");
const folder = temporaryFolder({
  "class/again/craps.ts": ELEVEN_WINS,
  "class/cpp/craps.cpp": "#include <iostream>\nint main() {}",
  "class/cpp/notes.pdf": "%PDF-1.7",
  "class/misnamed/craps.ts": "#include <cstdlib>\nint main() {}",
  "class/two/one.ts": `// The first.\n${REFERENCE}`,
  "class/two/other.ts": `// The second.\n${ELEVEN_WINS}`,
});
const report = path.join(folder, "results", "report.html");

function grade() {
  const { status, stderr } = rollcall(["grade", "craps", "class", "--out", "results", "--jobs", "1", "--no-locate"], {
    cwd: folder,
  });
  if (status !== 0) throw new Error(stderr);
}

beforeAll(() => {
  grade();
  fs.writeFileSync(path.join(folder, "class/again/craps.ts"), REFERENCE);
  grade();
});
useBrowser();

test.each([
  ["cpp", "craps.cpp", "#include <iostream>"],
  ["misnamed", "craps.ts", "#include <cstdlib>"],
])("the code of %s, which could not be graded, is shown to staff", async (id, file, line) => {
  await visit(report, `#student=${id}`);
  expect(await textsOf(".ungraded figcaption")).toEqual([file]);
  expect(await page.locator(".ungraded li").first().innerText()).toBe(line);
});

test("both of two candidates are shown to staff", async () => {
  await visit(report, "#student=two");
  const firstLines = await page.locator(".listing li:first-child").allInnerTexts();
  expect(firstLines.map((line) => line.split("\n")[0]).sort()).toEqual(["// The first.", "// The second."]);
});

test("staff see what changed between two attempts, either way round, and why the score moved", async () => {
  await visit(report, "#student=again");
  await page.getByText("What changed between attempts").click();
  await page.getByText("Why the score moved").click();
  expect(await textsOf(".removed")).toEqual([expect.stringContaining("sum === point || sum === 11")]);
  expect(await textsOf(".added")).toEqual([expect.stringContaining("sum === point)")]);
  expect(await textOf(".staff")).toMatch(/\d checks? fixed/);
  expect(await textsOf(".history b")).toEqual(["80 → 100", "80"]);
  expect(await faultsInEveryLook()).toEqual([]);

  await page.getByLabel("From").selectOption("1");
  await page.getByRole("combobox").last().selectOption("0");
  expect(await textOf(".added")).toContain("sum === 11");
});

test("a student sees their attempts, and not the log", async () => {
  await visit(path.join(folder, "results/feedback/again.html"));
  expect(await textsOf(".attempts tr")).toEqual(["Attempt 180", "Attempt 2 shown on this page100"]);
  expect(await textOf("main")).not.toMatch(/first graded|What changed/);
});

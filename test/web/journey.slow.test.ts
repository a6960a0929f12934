// A student does all five assignments in one page, in Chromium. Each test goes on from the last.
import fs from "node:fs";
import path from "node:path";
import type { Page } from "playwright-core";
import { accessibilityFaults, WIDE } from "../support/browser.js";
import { rollcall } from "../support/cli.js";
import { temporaryFolder } from "../support/folders.js";
import { packageRoot } from "../support/package-root.js";
import { CHECKED, chooseAssignment, handIn, makePage, newProfile, openPage, openTab, press } from "./page.js";
import { progressOn, referenceOf, sees, surprises, write } from "./page.js";

const folder = temporaryFolder();
const CRAPS = referenceOf("craps", "craps.ts");
let page: Page;

const next = () => page.getByRole("region", { name: "What to do next" });
const printed = () => page.getByRole("log").innerText();
const canvasWords = () => page.locator(".canvas-scene pre").textContent();
const seesOnCanvas = (text: string) =>
  page.locator(".canvas-scene pre", { hasText: text }).waitFor({ state: "attached" });

async function type(line: string) {
  await page.locator("input.asking").waitFor();
  await page.keyboard.type(`${line}\n`);
}

/** Goes from the starter to the reference, and has `grade` score the zip. */
async function earnFullMarks(id: string) {
  await chooseAssignment(page, id);
  expect(await progressOn(page)).toMatch(/^\d+ of \d+ public checks pass$/);
  for (const file of fs.readdirSync(path.join(packageRoot, "assignments", id, "reference")))
    await write(page, file, referenceOf(id, file));
  expect(await progressOn(page)).toMatch(/^all \d+ public checks pass$/);
  const zip = await handIn(page, folder);
  const { submissions } = JSON.parse(rollcall(["grade", id, zip, "--json", "--jobs", "1", "--no-locate"]).stdout);
  expect(submissions).toHaveLength(1);
  const lost = submissions[0].criteria.filter(({ score, maxScore, manual }) => !manual && score < maxScore);
  expect([submissions[0].status, lost]).toEqual(["graded", []]);
}

beforeAll(async () => {
  page = await openPage(await newProfile({ hasTouch: true }), makePage([], folder));
});

afterEach(() => expect(surprises.splice(0)).toEqual([]));

test("it opens on the spec, the starter and the first thing to write", async () => {
  await sees(page, "rollDie is not written yet.");
  await sees(page, "How likely are you to win at craps?");
  expect(await page.title()).toBe("Craps");
  await press(page, "Run");
  await sees(page, "The program reached a TODO at craps.ts:42.");
});

test("the editor completes names, tells types, and underlines what the grader finds", async () => {
  await press(page, "craps.ts:12");
  await page.keyboard.press("Shift+End");
  await page.keyboard.type("return Math.fl");
  await page.getByRole("option", { name: "floor" }).waitFor();
  await page.keyboard.press("Escape");
  await page.locator(".cm-lintRange-error", { hasText: "fl" }).waitFor();
  expect(await next().innerText()).toContain("has no property or method called fl");
  await page.locator(".cm-content .definition", { hasText: "playGame" }).hover();
  expect(await page.locator(".type-help").innerText()).toMatch(/playGame\(\): GameResult\s+Plays one game to its end/);
});

test("a logical mistake gets its line, and a replay that follows the edits", async () => {
  await write(page, "craps.ts", CRAPS.replace("Math.floor", "Math.round"));
  await sees(page, "The rounding on this line looks wrong or missing. craps.ts:16");
  await press(page, "Replay");
  await sees(page, "This check fails.");
  await write(page, "craps.ts", CRAPS.replace("  return Math.floor", '  console.log("<b>rolling</b>");\n$&'));
  await sees(page, "This check passes");
  expect(await page.locator("pre.printed").first().innerText()).toContain("<b>rolling</b>");
});

test("the student's own tests run", async () => {
  await write(page, "craps.ts", CRAPS);
  await openTab(page, "My tests");
  await sees(page, "Your tests: 1 of 1 pass");
  const example = fs.readFileSync(path.join(packageRoot, "assignments/craps/starter/craps.test.ts"), "utf8");
  await write(page, "craps.test.ts", example.replace("scriptDice(3, 4)", "scriptDice(1, 1)"));
  await sees(page, "Your tests: 0 of 1 pass");
  expect(await page.locator(".tests .message").innerText()).toMatch(/Expected:\s.*true[^]*Got:\s.*false/);
  await write(page, "craps.test.ts", example);
  await press(page, "What do my tests miss?");
  await sees(page, /Your tests notice \d+ of \d+ small changes/);
});

test("an endless loop and deep recursion are explained, and Stop ends a flood", async () => {
  const withMain = (body: string) => write(page, "craps.ts", `export function main(): void {\n${body}\n}`);
  const problem = page.locator(".player-problem pre");
  await withMain("let count = 0;\nwhile (count < 3) {}");
  await page.keyboard.press("Control+Enter");
  await problem.getByText(/craps\.ts:3\.\s+main never finished/).waitFor();
  await withMain(
    "const down = (n: number): number => (n === 0 ? 0 : 1 + down(n - 1));\nconsole.log(down(600));\ndown(5000);",
  );
  await press(page, "Run");
  await problem.getByText("all that a browser allows. Grading allows thousands").waitFor();
  expect(await printed()).toBe("600\n");
  await withMain('setInterval(() => console.log("again"), 5);');
  await press(page, "Run");
  await page.getByRole("log").getByText("again").waitFor();
  await press(page, "Stop");
  await sees(page, "The program has ended");
});

test("craps: full marks, and a game with typed input", async () => {
  await earnFullMarks("craps");
  await press(page, "Run");
  await type("3");
  await sees(page, "The program has ended");
  expect(await printed()).toMatch(/^Enter the number .*3\n(Game \d (win|lose), .*\n){3}Out of 3 games/);
});

test("every panel and dialog passes axe, light and dark, wide and on a tablet", async () => {
  await write(page, "craps.ts", CRAPS.replace("Math.floor", "Math.round"));
  await press(page, "Replay");
  const faults = [];
  for (const [colorScheme, viewport] of [
    ["light", WIDE],
    ["dark", { width: 768, height: 1024 }],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    await page.locator(viewport === WIDE ? "main.wide" : "main.narrow").waitFor();
    for (const name of await page.getByRole("tablist", { name: "Panels" }).getByRole("tab").allInnerTexts()) {
      await openTab(page, name);
      faults.push(...(await accessibilityFaults(page)).map((fault) => `${colorScheme} ${name} ${fault}`));
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
    }
    await press(page, "Hand in");
    faults.push(...(await accessibilityFaults(page)));
    await page.keyboard.press("Escape");
  }
  await page.setViewportSize(WIDE);
  expect(faults).toEqual([]);
});

test("rock-paper-scissors: full marks, and earlier rounds stay as they were", async () => {
  await earnFullMarks("rock-paper-scissors");
  await press(page, "Run");
  await type("rock");
  await page
    .getByRole("log")
    .getByText(/rock\n/)
    .waitFor();
  const before = await printed();
  await type("paper");
  await page
    .getByRole("log")
    .getByText(/paper\n/)
    .waitFor();
  expect((await printed()).startsWith(before)).toBe(true);
});

test("yahtzee: full marks, and its canvas opens", async () => {
  await earnFullMarks("yahtzee");
  await press(page, "Run");
  await seesOnCanvas("Click or press a key to throw again.");
});

test("whack-a-mole: full marks, and a canvas that takes the mouse, a finger and keys", async () => {
  await earnFullMarks("whack-a-mole");
  await press(page, "Run");
  await seesOnCanvas("Score");
  expect(await accessibilityFaults(page)).toEqual([]);
  await write(
    page,
    "whack-a-mole.ts",
    `import { drawBox, drawText, startGame } from "rollcall/kit";
    export function main(): void {
      let [events, ticks] = ["events:", 0];
      startGame({
        onDraw: () => (drawText(0, 0, events), drawText(0, 1, ticks > 2 ? "ticking" : ""), drawBox({ x: 8, y: 8, width: 4, height: 4 })),
        onTick: () => ticks++,
        onClick: (x, y) => (events += \` \${x},\${y}\`),
        onKey: (key) => (events += \` \${key}\`),
      });
    }`,
  );
  await press(page, "Run");
  await seesOnCanvas("ticking");
  const canvas = page.getByRole("application", { name: "The game" });
  const { width, height } = (await canvas.boundingBox())!;
  const cell = (x: number, y: number) => ({ position: { x: ((x + 0.5) * width) / 80, y: ((y + 0.5) * height) / 24 } });
  await canvas.click(cell(79, 23));
  await canvas.tap(cell(3, 5));
  for (const key of ["q", "Tab", "Enter", "Escape", "Tab"]) await page.keyboard.press(key);
  await seesOnCanvas("escape");
  expect(await canvasWords()).toContain("events: 79,23 3,5 q tab 10,10 escape\n");
  expect(await canvas.evaluate((element) => element === document.activeElement)).toBe(false);
});

test("poker dice: full marks, and a view that keeps its game across edits and a syntax error", async () => {
  await earnFullMarks("poker-dice");
  const view = page.getByRole("group", { name: "The view" });
  const dice = () =>
    view.locator(".kit-die").evaluateAll((all) => all.map((die) => `${die.ariaLabel} ${die.ariaPressed}`));
  await press(page, "Run");
  await press(page, "Throw");
  await view.getByText("Score: 90").waitFor();
  await view.getByRole("button", { name: /^Die 2/ }).press("Enter");
  await view.getByRole("button", { pressed: true }).waitFor();
  const before = await dice();
  expect(await accessibilityFaults(page)).toEqual([]);

  const code = referenceOf("poker-dice", "view.tsx");
  await write(page, "view.tsx", code.replace("</Box>", ""));
  await sees(page, "There is a syntax error at view.tsx");
  await write(page, "view.tsx", code.replace("Score: {", "Purse: {").replace('label="Throw"', 'label="Roll"'));
  await view.getByText("Purse: 90").waitFor();
  expect(await dice()).toEqual(before);
  await page.locator(CHECKED).waitFor();
});

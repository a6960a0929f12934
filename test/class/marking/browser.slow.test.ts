// Two markers mark a made-up class by keyboard, with the real command and a real browser. Each test goes on from the last.
import fs from "node:fs";
import path from "node:path";
import type { Browser, Page } from "playwright-core";
import { accessibilityFaults, launchBrowser, PHONE, WIDE } from "../../support/browser.js";
import { rollcall } from "../../support/cli.js";
import { temporaryFolder } from "../../support/folders.js";
import { RIGHT, TYPE_ERROR } from "../grade/made-up-class.js";
import { eventually, startMarking } from "./marking-server.js";

const MARKUP = "</script><img src=x onerror=alert(1)>";
const COURSE = `
roster: roster.csv
markers: { North: A, South: B }
assignments:
  craps:
    manual: [{ id: design, title: Clear design, points: 10 }]
    rubric:
      - { id: long, title: Does too many things, points: -3, criterion: design }
      - { id: vague, title: Comments say nothing, points: -1 }
`;
const NUMBERS = [1, 2, 3, 4, 5, 6];
const handIn = (number: number) => `class/Student ${number}_${number}_assignsubmission_file/craps.ts`;
const programOf = (number: number) =>
  [2, 5].includes(number) ? TYPE_ERROR : number === 1 ? `// By Student 1. ${MARKUP}\n${RIGHT}` : RIGHT;
const folder = temporaryFolder({
  ...Object.fromEntries(NUMBERS.map((number) => [handIn(number), programOf(number)])),
  "roster.csv": `id,name,section\n${NUMBERS.map((n) => `s${n},Student ${n},${n <= 3 ? "A" : "B"}\n`).join("")}`,
  "course.yaml": COURSE,
});
const read = (name: string) => fs.readFileSync(path.join(folder, name), "utf8");
const grade = () =>
  rollcall(["grade", "craps", "class", "--out", "results", "--course", "course.yaml", "--jobs", "1", "--no-locate"], {
    cwd: folder,
  });
const imported = () =>
  Object.fromEntries(
    [...read("results/import/moodle.csv").matchAll(/Participant (\d+),[^,]*,([\d.]+)/g)].map(([, id, score]) => [
      id,
      +score,
    ]),
  );

let browser: Browser;
let server: Awaited<ReturnType<typeof startMarking>>;
let north: Page;
let south: Page;
/** Alerts, script errors, requests to anywhere else, and whatever the page's policy blocked. */
const surprises: string[] = [];

async function signIn(page: Page, name: string) {
  page.setDefaultTimeout(120_000);
  page.on("dialog", (dialog) => (surprises.push(dialog.message()), dialog.dismiss()));
  page.on("pageerror", (error) => surprises.push(error.message));
  page.on("console", (message) => /Failed to load resource/.test(message.text()) || surprises.push(message.text()));
  page.on(
    "request",
    (request) => /^(data:|(blob:)?http:\/\/127\.0\.0\.1:)/.test(request.url()) || surprises.push(request.url()),
  );
  await page.goto(server.address);
  // The status bar is cleared after a few seconds, so a slow machine could miss what it said.
  await page.evaluate(`
    window.said = new Set();
    new MutationObserver(() => said.add(document.querySelector(".said")?.textContent))
      .observe(document.body, { subtree: true, childList: true, characterData: true });
  `);
  await page.getByLabel("Your name").waitFor();
  await write(page, name);
  return page;
}
async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}
/** Types into the fields of a form in turn, and saves it. */
async function write(page: Page, ...fields: string[]) {
  for (const [index, text] of fields.entries()) {
    await page.keyboard.type(text);
    await press(page, index < fields.length - 1 ? "Tab" : "Enter");
  }
}
async function isAt(page: Page, heading: string) {
  await page.getByRole("heading", { level: 1, name: heading }).waitFor();
  if (heading.startsWith("Student ")) await page.locator(".cursor").waitFor();
}
const sees = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
const hasSaid = async (page: Page, text: string) =>
  expect(await page.evaluate("[...said]")).toContainEqual(expect.stringContaining(text));
async function open(page: Page, name: string) {
  await press(page, "s");
  await write(page, name);
  await isAt(page, name);
}

beforeAll(async () => {
  expect(grade().status).toBe(0);
  [server, browser] = await Promise.all([startMarking(folder), launchBrowser()]);
  north = await signIn(await (await browser.newContext({ viewport: WIDE })).newPage(), "north");
  south = await signIn(await (await browser.newContext({ viewport: WIDE })).newPage(), "South");
});
afterAll(() => browser?.close());
afterEach(() => expect(surprises).toEqual([]));

test("each marker starts in their own section, and keys put items and comments on lines", async () => {
  await isAt(north, "Student 1");
  await isAt(south, "Student 4");
  await sees(north, MARKUP);
  await press(north, "]", "1", "]", "1", "c");
  // Points without words are not dropped: the form stays, and asks for the words.
  await write(north, "", "0,5");
  await write(north, `Why? ${MARKUP}`);
  expect(await north.locator(".cursor .marker-note > [dir]").allInnerTexts()).toEqual([
    "Does too many things",
    `Why? ${MARKUP}`,
  ]);
  expect(await north.locator(".score b").innerText()).toBe("106.5");
  await press(north, "Enter");
  await isAt(north, "Student 2");

  await press(south, "j", "j", "i");
  await write(south, "Magic numbers", "2");
  await press(south, "1", "Enter");
  await isAt(south, "Student 5");
  await eventually(() => expect(imported()).toEqual({ 1: 106.5, 4: 105 }));
});

test("an item that one marker made is under a key of the other's, and undo goes back to its student", async () => {
  await sees(north, "Magic numbers");
  await press(north, "f");
  expect(await north.locator(".cursor").innerText()).toContain("is not assignable");
  await press(north, "3", "2", "Enter");
  await isAt(north, "Student 3");
  await north.reload();
  await isAt(north, "Student 3");
  await press(north, "z");
  await isAt(north, "Student 2");
  await press(north, "z", "z", "Z");
  expect(await north.locator(".marker-note > [dir]").allInnerTexts()).toEqual(["Magic numbers"]);
  await press(north, "Enter");
  await isAt(north, "Student 3");
  await eventually(() => expect(imported()).toEqual({ 1: 106.5, 2: 98, 4: 105 }));
});

test("a killed server loses nothing: not what it saved, nor what a closed tab did while it was gone", async () => {
  await press(south, "3", "Enter");
  await isAt(south, "Student 6");
  await south.locator(".saving", { hasText: "Saved" }).waitFor();
  await server.stop("SIGKILL");
  await eventually(() => expect(imported()).toEqual({ 1: 106.5, 2: 98, 4: 105, 5: 98 }));

  await press(north, "2", "c");
  await north.keyboard.type("Half a tho");
  await sees(north, /The server has stopped.*keeps your last 1 action/);
  const context = north.context();
  await north.close();
  server = await startMarking(folder);
  north = await signIn(await context.newPage(), "North");
  await isAt(north, "Student 3");
  await press(north, "c");
  await write(north, "ught.");
  await press(north, "Enter");
  await isAt(north, "Progress");
  await eventually(() => expect(imported()).toEqual({ 1: 106.5, 2: 98, 3: 109, 4: 105, 5: 98 }));
  // A scoring writes the pages after the import file.
  await eventually(() => expect(read("results/feedback/3.html")).toContain("Half a thought."));

  await sees(south, "is out of date");
  south = await signIn(await south.context().newPage(), "South");
  await isAt(south, "Student 6");
});

test("a new price and an override reach everyone, and two tabs of one marker both count", async () => {
  const second = await signIn(await south.context().newPage(), "South");
  await isAt(second, "Student 6");
  await Promise.all([press(second, "j", "2"), press(south, "j", "1")]);
  await south.locator(".marker-note", { hasText: "Comments say nothing" }).waitFor();
  await second.close();
  await press(south, "e", "3", "Enter");
  await write(south, "4");
  await hasSaid(south, "is now −4, on 3 submissions");
  await press(south, "Enter");
  await isAt(south, "Progress");

  await open(north, "Student 2");
  await press(north, "o");
  await write(north, "Types come next week");
  await hasSaid(north, "for 2 submissions");
  await eventually(() => expect(imported()).toEqual({ 1: 106.5, 2: 106, 3: 109, 4: 103, 5: 106, 6: 106 }));
  await south.getByRole("row", { name: "South 3 of 3 5.0 105.0" }).waitFor();
  await south.getByRole("row", { name: "North 3 of 3 7.2 107.2" }).waitFor();
  expect(fs.readdirSync(path.join(folder, "results/marks")).sort()).toEqual([
    "North.jsonl",
    "South.jsonl",
    "marks.csv",
  ]);
});

test("a submission that fails to load is asked for again, with no key pressed", async () => {
  const page = await north.context().newPage();
  await signIn(page, "North");
  await isAt(page, "Progress");
  await page.getByText("Saved and scored").waitFor();
  const refused = new Set<string>();
  await page.route(/\/work\?/, (route) => {
    const url = route.request().url();
    return refused.has(url) ? route.continue() : (refused.add(url), route.abort());
  });
  await open(page, "Student 3");
  expect(refused.size).toBeGreaterThan(0);
  await page.close();
});

test("a student finds the comment under their line, as text, and no marker's name", async () => {
  const page = await north.context().newPage();
  await eventually(async () => {
    await page.setContent(read("results/feedback/1.html"));
    expect(await page.locator(".listing li", { hasText: `Why? ${MARKUP}` }).allInnerTexts()).toEqual([
      expect.stringMatching(/^function rollDice/),
    ]);
  });
  expect(await page.content()).not.toContain("North");
  await page.close();
});

test("marks on work that has since changed are shown as such, until a marker finishes it again", async () => {
  fs.writeFileSync(path.join(folder, handIn(1)), `// A second try, by Student 1.\n\n${RIGHT}`);
  expect(grade().status).toBe(0);
  await sees(north, "2 of 3 marked");
  await press(north, "n");
  await isAt(north, "Student 1");
  await sees(north, "A second try");
  await sees(north, "Changed since marked");
  const lines = await north.locator(".listing li", { hasText: "on earlier work" }).allInnerTexts();
  expect(lines).toEqual([
    expect.stringMatching(/^export function rollDie/),
    expect.stringMatching(/^function rollDice/),
  ]);
  await press(north, "Enter");
  await sees(north, "6 of 6 submissions marked");
});

test.each([
  ["light", WIDE],
  ["dark", PHONE],
] as const)("every screen passes axe-core and fits its window, in %s", async (colorScheme, size) => {
  await north.emulateMedia({ colorScheme });
  await north.setViewportSize(size);
  const check = async () => {
    expect(await accessibilityFaults(north)).toEqual([]);
    expect(
      await north.evaluate(`[...document.querySelectorAll("html, main")].some((e) => e.scrollWidth > e.clientWidth)`),
    ).toBe(false);
  };
  await press(north, "p");
  await check();
  // The failed check comes back, so that its pane and its form can be seen.
  await north.getByRole("button", { name: "Remove" }).press("Enter");
  await press(north, "s");
  await check();
  await write(north, "Student 2");
  await north.getByRole("button", { name: "Override" }).waitFor();
  for (const key of ["c", "i", "/", "o", "?"]) {
    await press(north, key);
    await check();
    await press(north, "Escape");
  }
  await press(north, "z");
  await north.getByRole("button", { name: "Change the marker" }).press("Enter");
  await check();
  await write(north, "North");
});

test("a marker plays the submission beside its code, and what they type there marks nothing", async () => {
  await press(north, "s");
  await north.locator("tbody a").first().press("Enter");
  await north.locator(".cursor").waitFor();
  const student = await north.locator("h1").innerText();
  await press(north, "r");
  await north.locator("input.asking").waitFor();
  await north.keyboard.type("2\n");
  await north.getByRole("log").getByText("Out of 2 games").waitFor();
  await north.getByText("The program has ended").waitFor();
  await north.keyboard.type("1\n");
  expect(await accessibilityFaults(north)).toEqual([]);
  await north.keyboard.press("Escape");
  await north.getByRole("region", { name: "Checks" }).waitFor();
  expect([await north.locator("h1").innerText(), surprises]).toEqual([student, []]);
});

test("where the course hides names, none reaches the page", async () => {
  fs.appendFileSync(path.join(folder, "course.yaml"), "hideNames: true\n");
  await eventually(() => expect(read("results/marking.json")).toContain('"hideNames": true'));
  const page = await north.context().newPage();
  const received: Promise<string>[] = [];
  page.on("response", (response) => /news|work/.test(response.url()) && received.push(response.text().catch(() => "")));
  await signIn(page, "North");
  await isAt(page, "Progress");
  await press(page, "s");
  await page.getByLabel("Show").selectOption("Marker: North");
  for (const link of await page.locator("tbody a").evaluateAll((links) => links.map((each) => each.href))) {
    await page.goto(link);
    await page.locator(".cursor").waitFor();
    expect(await page.locator("h1").innerText()).toMatch(/^Submission [\dA-F]{6}$/);
  }
  const all = (await Promise.all(received)).join();
  expect(all).toContain("A second try, by [hidden].");
  expect(all).not.toMatch(/Student \d|"s\d"/);
  await page.close();
});

test("Ctrl+C leaves every mark in the import file, as grading again does", async () => {
  const { status, output } = await server.stop();
  expect([status, output]).toEqual([0, expect.stringContaining("Every mark is saved")]);
  const final = { 1: 106.5, 2: 106, 3: 109, 4: 103, 5: 106, 6: 106 };
  expect(imported()).toEqual(final);
  expect(grade().status).toBe(0);
  expect(imported()).toEqual(final);
});

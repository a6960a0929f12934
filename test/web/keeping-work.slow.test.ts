// Work outlasts a reload, a second tab and a later handout, and moves by zip. Instructors' own assignments work too.
import fs from "node:fs";
import path from "node:path";
import { strToU8, unzipSync, zipSync } from "fflate";
import type { Page } from "playwright-core";
import { temporaryFolder } from "../support/folders.js";
import { packageRoot } from "../support/package-root.js";
import { chooseAssignment, handIn, makePage, newProfile, openPage, openTab, press } from "./page.js";
import { progressOn, sees, surprises, write } from "./page.js";

const manifest = (file: string, rest: string) =>
  `formatVersion: 1\ntitle: ${file}\nsummary: Made up.\nfiles: [{ name: ${file} }]\n${rest}`;
const folder = temporaryFolder({
  "double/assignment.yaml": manifest("double.js", "criteria: [{ id: doubles, title: Doubles, points: 10 }]"),
  "double/spec.md": "# Double\n\n![A dot](dot.svg) <img src=x onerror=alert(1)> </script><!-- <script>",
  "double/dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"><circle r="3"/></svg>',
  "double/starter/double.js": "export function double(n) {}\n",
  "double/tests/double.test.js": `import { double } from "../double.js";
    describe("doubles", () => test("2 gives 4", () => expect(double(2)).toBe(4)));`,
  "greet/assignment.yaml": manifest(
    "greet.js",
    "provided: [word.txt]\ncriteria: [{ id: greets, title: Greets, points: 10 }]",
  ),
  "greet/spec.md": "# Greet",
  "greet/starter/greet.js": "// Write it here.\n",
  "greet/starter/word.txt": "Hello",
  "greet/tests/public.yaml":
    "formatVersion: 1\ncases:\n  - { criterion: greets, name: greets you, input: you, output: Hello you }\n",
  "course.yaml": "assignments:\n  craps:\n    due: 2031-03-04T17:00:00Z\n",
});
fs.cpSync(path.join(packageRoot, "assignments", "craps"), path.join(folder, "later", "craps"), { recursive: true });
for (const name of ["craps.ts", "craps.test.ts"])
  fs.appendFileSync(path.join(folder, "later/craps/starter", name), "// Mended.\n");

const first = makePage(["craps", "./double", "./greet", "--course", "course.yaml"], folder);
const code = (page: Page) => page.locator(".cm-content").innerText();
const open = (page: Page, name: string, bytes: Uint8Array) =>
  page
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name, mimeType: "", buffer: Buffer.from(bytes) });

afterEach(() => expect(surprises.splice(0)).toEqual([]));

test("work survives a reload, a second tab, going back and a later handout", async () => {
  const profile = await newProfile();
  const page = await openPage(profile, first);
  await sees(page, /Due .*2031/);
  await write(page, "craps.ts", "// one");
  await page.reload();
  expect(await code(page)).toBe("// one");

  const second = await openPage(profile, first);
  await write(second, "craps.ts", "// two");
  await sees(page, "// two");
  await second.close();

  await openTab(page, "Versions");
  await page.getByText("The starter", { exact: true }).click();
  await press(page, "Go back to this version");
  await sees(page, "TODO: write rollDie");
  await page.getByText("Before you went back").click();
  await press(page, "Go back to this version");
  expect(await code(page)).toBe("// two");
  await page.close();

  const later = await openPage(profile, makePage(["./later/craps"], folder, "later.html"));
  await sees(later, "Kept your craps.ts. The handout's new version is beside it");
  expect(await code(later)).toBe("// two");
  await openTab(later, "craps.test.ts");
  expect(await code(later)).toContain("// Mended.");
  await profile.close();
});

test("a browser that keeps nothing is found out at once, and the zip carries the work to another", async () => {
  const locked = await newProfile();
  await locked.addInitScript(`Object.defineProperty(window, "localStorage", { get() { throw new Error("denied"); } })`);
  const page = await openPage(locked, first);
  await sees(page, "This browser will not keep your work");
  await write(page, "craps.ts", "// Grüße ☃");
  await press(page, "New file");
  await page.keyboard.type("dice.ts\n");
  await write(page, "dice.ts", "// helper");
  const zip = await handIn(page, folder, ["Student One", "Student Two"]);
  await locked.close();
  const entries = unzipSync(fs.readFileSync(zip));
  expect(JSON.parse(Buffer.from(entries["rollcall-submission.json"]).toString())).toEqual({
    formatVersion: 1,
    assignment: "craps",
    authors: ["Student One", "Student Two"],
    files: ["craps.test.ts", "craps.ts", "dice.ts"],
  });

  const profile = await newProfile();
  const other = await openPage(profile, first);
  await chooseAssignment(other, "double");
  await open(other, "craps-submission.zip", fs.readFileSync(zip));
  await sees(other, "// Grüße ☃");
  await press(other, "Hand in");
  expect(await other.getByLabel("Your partner's full name").inputValue()).toBe("Student Two");
  await press(other, "Close");

  await open(other, "craps.ts", Buffer.from("// Le café coûte 2 \x80", "latin1"));
  await sees(other, "// Le café coûte 2 €");
  await open(other, "mine.zip", zipSync({ "week\\craps\\craps.ts": Buffer.from("\ufeff// é\r\n// two", "utf16le") }));
  await sees(other, "// two");
  await open(other, "cut.zip", fs.readFileSync(zip).subarray(0, 40));
  await sees(other, "cut.zip is not a zip, or its download was cut short");
  await open(
    other,
    "other.zip",
    zipSync({ "a.ts": strToU8("1"), "rollcall-submission.json": strToU8('{"assignment":"pig"}') }),
  );
  await sees(other, "other.zip is work on pig");
  expect(await code(other)).toBe("// é\n// two");
  await profile.close();
});

test("an ordinary jest suite, and a script with a table, standard input and a data file", async () => {
  const page = await openPage(await newProfile(), first);
  await chooseAssignment(page, "double");
  expect(
    await page.getByRole("img", { name: "A dot" }).evaluate((image) => image.decode().then(() => image.naturalWidth)),
  ).toBe(7);
  await sees(page, "<img src=x onerror=alert(1)>");
  expect(await progressOn(page)).toBe("0 of 1 public checks pass");
  await write(page, "double.js", "export function double(n) { return 2 * n; }");
  expect(await progressOn(page)).toBe("all 1 public checks pass");

  await chooseAssignment(page, "greet");
  await write(
    page,
    "greet.js",
    `const word = require("node:fs").readFileSync("word.txt", "utf8");
    require("node:readline").createInterface({ input: process.stdin }).on("line", (name) => console.log(word, name));`,
  );
  expect(await progressOn(page)).toBe("all 1 public checks pass");
  await press(page, "Run");
  await page.locator("input.asking").fill("there");
  await page.keyboard.press("Enter");
  await sees(page, "Hello there");
  await page.keyboard.press("Control+d");
  await sees(page, "The program has ended");
});

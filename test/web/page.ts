// The one-page handout, made by the real command and opened from disk with the network off.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import { launchBrowser, WIDE } from "../support/browser.js";
import { rollcall } from "../support/cli.js";
import { temporaryFolder } from "../support/folders.js";
import { packageRoot } from "../support/package-root.js";

export const CHECKED = '.progress[data-checking="false"]';

/** Requests, script errors and whatever the page's policy blocked. */
export const surprises: string[] = [];

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/** Returns the file's path. */
export function makePage(args: string[] = [], cwd = temporaryFolder(), name = "handout.html") {
  const { status, stderr } = rollcall(["init", name, ...args], { cwd });
  if (status !== 0) throw new Error(stderr);
  return path.join(cwd, name);
}

export function referenceOf(id: string, file: string) {
  return fs.readFileSync(path.join(packageRoot, "assignments", id, "reference", file), "utf8");
}

/** A browser that has saved nothing yet. */
export async function newProfile(options: BrowserContextOptions = {}) {
  const context = await (await (browser ??= launchBrowser())).newContext({ viewport: WIDE, offline: true, ...options });
  context.setDefaultTimeout(120_000);
  context.on("weberror", (error) => surprises.push(error.error().message));
  context.on("console", (message) => surprises.push(message.text()));
  context.on("request", (request) => /^(file|blob|data):/.test(request.url()) || surprises.push(request.url()));
  return context;
}

export async function openPage(context: BrowserContext, file: string) {
  const page = await context.newPage();
  await page.goto(pathToFileURL(file).href);
  await page.locator(".cm-content").waitFor({ state: "attached" });
  return page;
}

export const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).first().click();
export const openTab = (page: Page, name: string) => page.getByRole("tab", { name, exact: true }).click();
export const sees = (page: Page, text: string | RegExp) =>
  page.getByText(text).filter({ visible: true }).first().waitFor();

export async function chooseAssignment(page: Page, id: string) {
  await page.getByLabel("Assignment", { exact: true }).selectOption(id);
  await page.waitForFunction((id) => document.querySelector("select")!.value === id, id);
}

/** Replaces a file's text, as pasting does. */
export async function write(page: Page, file: string, text: string) {
  await openTab(page, file);
  await page.getByRole("textbox", { name: file }).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

export async function progressOn(page: Page) {
  return page.locator(CHECKED).innerText();
}

/** Returns the path of the zip. */
export async function handIn(page: Page, folder: string, names?: [own: string, partner: string]) {
  await press(page, "Hand in");
  if (names) {
    await page.getByLabel("Your partner's full name").fill(names[1]);
    await page.getByLabel("Your own full name").fill(names[0]);
  }
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download the zip")]);
  const file = path.join(folder, download.suggestedFilename());
  await download.saveAs(file);
  await press(page, "Close");
  return file;
}

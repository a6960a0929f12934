// One browser tab for a file of tests. After each test, the page must have done nothing that a page of ours never does.
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "playwright-core";
import { accessibilityFaults, launchBrowser, PHONE, WIDE } from "../../support/browser.js";

export let page: Page;

export function useBrowser() {
  let browser: Browser;
  /** Requests, alerts, script errors and whatever the page's policy blocked. */
  const surprises: string[] = [];
  beforeAll(async () => {
    browser = await launchBrowser();
    page = await browser.newPage({ offline: true, permissions: ["clipboard-read", "clipboard-write"] });
    page.setDefaultTimeout(120_000);
    page.on("request", (request) => request.isNavigationRequest() || surprises.push(request.url()));
    page.on("console", (message) => surprises.push(message.text()));
    page.on("pageerror", (error) => surprises.push(error.message));
    page.on("dialog", (dialog) => void (surprises.push(dialog.message()), dialog.dismiss()));
  });
  beforeEach(() => page.setViewportSize(WIDE));
  afterEach(async () => {
    expect(await page.locator("img").count()).toBe(0);
    expect(surprises.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());
}

/** Loads the file afresh, even if it is the one that is open. */
export async function visit(file: string, hash = "") {
  await page.goto("about:blank");
  await page.goto(pathToFileURL(file).href + hash);
}

export const textsOf = (selector: string) => page.locator(selector).allTextContents();
export const textOf = async (selector: string) => (await textsOf(selector)).join("\n");

/** What axe-core finds, light on a wide screen and dark on a phone, and whether the page is wider than the screen. */
export async function faultsInEveryLook() {
  const faults: string[] = [];
  for (const [colorScheme, size] of [
    ["dark", PHONE],
    ["light", WIDE],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(size);
    const overflows = await page.evaluate(() =>
      [...document.querySelectorAll("html, dialog")].some((box) => box.scrollWidth > box.clientWidth),
    );
    const found = [...(await accessibilityFaults(page)), ...(overflows ? ["it is wider than the screen"] : [])];
    faults.push(...found.map((fault) => `${colorScheme}, ${size.width} wide: ${fault}`));
  }
  return faults;
}

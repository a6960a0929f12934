import fs from "node:fs";
import path from "node:path";
import { chromium, type Page } from "playwright-core";

const BROWSER_NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

/** Saves a PNG of each page's `main` element, under the file name that it is listed by. */
export async function photograph(pages: Record<string, string>, folder: string): Promise<void> {
  await withPage(async (page) => {
    for (const [name, html] of Object.entries(pages)) {
      await page.setContent(html);
      await page.locator("main").screenshot({ path: path.join(folder, name), omitBackground: true });
      console.log(path.join(folder, name));
    }
  });
}

export async function withPage(work: (page: Page) => Promise<void>): Promise<void> {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: ["--disable-lcd-text"] });
  try {
    await work(await browser.newPage());
  } finally {
    await browser.close();
  }
}

function findBrowser(): string {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const found = BROWSER_NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(fs.existsSync);
  if (!found) throw new Error(`The pictures need Chromium. Put one of these on the PATH: ${BROWSER_NAMES.join(", ")}.`);
  return found;
}

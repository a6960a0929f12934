import path from "node:path";
import { chromium, type Page } from "playwright-core";
import { whichChromium } from "../../bench/find-browser.js";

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
  const browser = await chromium.launch({ ...whichChromium(), args: ["--disable-lcd-text"] });
  try {
    await work(await browser.newPage());
  } finally {
    await browser.close();
  }
}

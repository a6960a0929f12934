// A real browser, for the tests of pages.
import fs from "node:fs";
import path from "node:path";
import { chromium, type Page } from "playwright-core";
import { whichChromium } from "../../bench/find-browser.js";
import { packageRoot } from "./package-root.js";

export const WIDE = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 740 };

export function launchBrowser() {
  return chromium.launch({ timeout: 0, ...whichChromium() });
}

/** What axe-core finds wrong with the page as it stands, one line for each rule that is broken. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  await page.evaluate(fs.readFileSync(path.join(packageRoot, "node_modules", "axe-core", "axe.min.js"), "utf8"));
  return page.evaluate(`axe.run({ resultTypes: ["violations"] }).then(({ violations }) =>
    violations.map(({ id, nodes }) => id + ": " + nodes.slice(0, 3).map(({ html }) => html.slice(0, 120)).join(" | ")))`);
}

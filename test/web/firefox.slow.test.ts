// Craps from the starter to full marks in Firefox, from disk with the network off.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { findBrowser } from "../../bench/find-browser.js";
import { rollcall } from "../support/cli.js";
import { temporaryFolder } from "../support/folders.js";
import { CHECKED, makePage, referenceOf } from "./page.js";

test("craps in Firefox", async () => {
  const downloads = temporaryFolder();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findBrowser("firefox"),
    timeout: 0,
    protocolTimeout: 0,
    defaultViewport: { width: 1280, height: 800 },
    extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": downloads },
  });
  try {
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    page.setDefaultTimeout(120_000);
    await page.setOfflineMode(true);
    const sees = (text: string) =>
      page.waitForFunction((text) => document.body.innerText.includes(text), { polling: 100 }, text);
    const paste = (text: string) =>
      page.$eval(
        ".cm-content",
        (editor, text) => {
          editor.focus();
          editor.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true }));
          document.execCommand("insertText", false, text);
        },
        text,
      );
    const press = (name: string) => page.locator(`button::-p-text(${name})`).click();
    const craps = referenceOf("craps", "craps.ts");

    await page.goto(pathToFileURL(makePage(["craps"])).href);
    await sees("rollDie is not written yet.");
    await paste(craps.replace("Math.floor(Math.random() * SIDES)", "rollDie()"));
    await sees("all that a browser allows");
    await paste(craps);
    await sees("Every public check passes.");
    await page.reload();
    await page.waitForSelector(CHECKED);
    await sees("Every public check passes.");

    await press("Run");
    await page.waitForSelector("input.asking");
    await page.keyboard.type("2\n");
    await sees("Out of 2 games");

    await press("Hand in");
    await press("Download the zip");
    const zip = path.join(downloads, "craps-submission.zip");
    while (!fs.statSync(zip, { throwIfNoEntry: false })?.size) await new Promise((resolve) => setTimeout(resolve, 100));
    const { submissions } = JSON.parse(rollcall(["grade", "craps", zip, "--json", "--jobs", "1"]).stdout);
    expect(submissions).toMatchObject([{ score: 100 }]);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});

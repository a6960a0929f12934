import fs from "node:fs";
import path from "node:path";

const NAMES = {
  chromium: ["chromium", "chromium-browser", "google-chrome", "chrome.exe"],
  firefox: ["firefox-esr", "firefox", "firefox.exe"],
};

/** The path of a browser that is on the PATH. */
export function findBrowser(kind: keyof typeof NAMES): string | undefined {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return NAMES[kind].flatMap((name) => folders.map((folder) => path.join(folder, name))).find(fs.existsSync);
}

/** Playwright's settings for that Chromium, or else for the Chrome that the system has installed. */
export function whichChromium(): { executablePath: string } | { channel: string } {
  const executablePath = findBrowser("chromium");
  return executablePath ? { executablePath } : { channel: "chrome" };
}

// Installs and builds whatever is missing or out of date, so that a fresh clone needs only one command.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { newestChange, root, sourceFolders, stampFile } from "./sources.js";

/**
 * @param {string} file
 * @returns {number} 0 if it does not exist
 */
function changedAt(file) {
  return fs.statSync(path.resolve(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/**
 * @param {string} what
 * @param {string[]} args for Node
 */
function step(what, args) {
  console.error(`${what}…`);
  const { status } = spawnSync(process.execPath, args, { cwd: root, stdio: ["ignore", 2, 2] });
  if (status !== 0) {
    console.error(`${what} failed. Mend the cause shown above, then run the same command again.`);
    process.exit(1);
  }
}

function isInstalled() {
  const record = path.join(root, "node_modules", ".package-lock.json");
  if (!fs.existsSync(record)) return false;
  const installed = JSON.parse(fs.readFileSync(record, "utf8")).packages;
  const locked = JSON.parse(fs.readFileSync(path.join(root, "package-lock.json"), "utf8")).packages;
  return Object.entries(locked).every(
    ([name, { version, optional }]) => name === "" || optional || installed[name]?.version === version,
  );
}

if (!isInstalled()) {
  // npm names its own script here. Running that with Node needs no shell, which `npm.cmd` would.
  const npm = process.env.npm_execpath;
  if (npm === undefined) {
    console.error("The dependencies are not installed. Run `npm install` first.");
    process.exit(1);
  }
  step("Installing", [npm, "ci", "--include=dev", "--ignore-scripts", "--loglevel=error"]);
}
if (changedAt(stampFile) < newestChange([...sourceFolders(), "scripts"])) {
  step("Building", [path.join("scripts", "build.js")]);
}

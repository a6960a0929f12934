// Ends the process with advice if Node is too old or `npm install` is still to do.
// It must get that far on an old Node with nothing installed, so it imports only Node and uses no recent syntax.
import fs = require("fs");
import path = require("path");

interface Manifest {
  version: string;
  engines: { node: string };
  dependencies: Record<string, string>;
}

const edition = path.join(__dirname, "..", "..", "..", "..");
const workspace = path.dirname(edition);

function manifestIn(folder: string): Manifest | undefined {
  try {
    return JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
  } catch {
    return undefined;
  }
}

/** A newer Node than the oldest that works is let through, even if it is not one that `engines` names. */
function isNodeTooOld(range: string): boolean {
  const [major, minor] = process.versions.node.split(".").map(Number);
  const minimums = range.split("||").map((each) =>
    each
      .replace(/[^\d.]/g, "")
      .split(".")
      .map(Number),
  );
  return minimums[0][0] > major || minimums.some((least) => least[0] === major && minor < (least[1] || 0));
}

function isInstalled(name: string, version: string): boolean {
  return [edition, workspace].some((folder) => {
    const installed = manifestIn(path.join(folder, "node_modules", name));
    return installed !== undefined && installed.version === version;
  });
}

/** `update` keeps a package.json that the student has changed, so it may ask for other versions than rollcall needs. */
function installCommand(needed: [name: string, version: string][]): string {
  const listed = (manifestIn(workspace) || { dependencies: own.dependencies }).dependencies || {};
  // A workspace that depends on the edition gets what the edition lists.
  const unlisted = listed.rollcall ? [] : needed.filter(([name, version]) => listed[name] !== version);
  if (unlisted.length === 0) return "npm install";
  return `npm install --save-exact ${unlisted.map(([name, version]) => `"${name}@${version}"`).join(" ")}`;
}

function stop(message: string): never {
  console.error(message);
  process.exit(2);
}

const own = manifestIn(edition) || stop("rollcall/package.json is damaged. Take that file from the handout again.");
if (isNodeTooOld(own.engines.node)) {
  stop(
    `This is Node ${process.versions.node}, which is too old for rollcall.\n` +
      "Install the LTS version from https://nodejs.org, open a new terminal, and try again.",
  );
}
const missing = Object.entries(own.dependencies).filter(([name, version]) => !isInstalled(name, version));
if (missing.length > 0) {
  const place = path.relative(process.cwd(), workspace) === "" ? "" : ` in ${workspace}`;
  stop(
    `The tools that rollcall needs are not installed yet. Run this${place}, then try again:\n  ${installCommand(missing)}`,
  );
}

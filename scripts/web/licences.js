import fs from "node:fs";
import path from "node:path";
import { root } from "../sources.js";

/** These are inside the sandbox's scripts, which are bundled already. */
const IN_THE_SANDBOX = [
  "react-reconciler",
  "@ungap/structured-clone",
  "jest-mock",
  "@sinonjs/fake-timers",
  "@sinonjs/commons",
  "type-detect",
];

/**
 * The licence of rollcall and of each package that these files are from. Most ask to go with every copy.
 * @param {string[]} files relative to the root, with forward slashes
 */
export function licencesOf(files) {
  const packages = files.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  /** @type {Map<string, string[]>} the names of the packages that have each text */
  const holders = new Map();
  for (const folder of new Set([".", ...packages, ...IN_THE_SANDBOX.map((name) => `node_modules/${name}`)])) {
    /** @param {string} file */
    const read = (file) => fs.readFileSync(path.join(root, folder, file), "utf8").trim();
    const { name, license } = JSON.parse(read("package.json"));
    const file = fs.readdirSync(path.join(root, folder)).find((each) => /^licen[cs]e/i.test(each));
    const text = file ? read(file) : `Licence: ${license}`;
    holders.set(text, [...(holders.get(text) ?? []), name]);
  }
  return [...holders].map(([text, names]) => `==== ${names.join(", ")}\n\n${text}\n`).join("\n");
}

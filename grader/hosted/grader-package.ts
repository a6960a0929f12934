import fs from "node:fs";
import path from "node:path";
import { jsonBytes, readTree, within, type FileTree } from "../util/files/file-tree.js";
import { packageRoot } from "../util/package-root.js";
import { dependenciesOf } from "../handout/dependencies.js";
import { codeReachedFrom } from "../handout/edition-code.js";

const ENTRY = "grader/hosted/hosted.js";

/** Where an export keeps the package, and the script in it that grades. */
export const PACKAGE_FOLDER = "rollcall";
export const GRADING_SCRIPT = `dist/${ENTRY}`;

export const INSTALL_COMMAND = "npm ci --ignore-scripts --no-audit --no-fund";

/** The part of rollcall that grades, as a package with a lockfile. It holds no assignment, and so no secret. */
export function graderPackage(): FileTree {
  // A suite may compare a student's call graph with the true one.
  const code = codeReachedFrom([ENTRY], ["graph"]);
  const { versions, packages } = dependenciesOf(code);
  const { version, license, engines } = JSON.parse(fs.readFileSync(path.join(packageRoot, "package.json"), "utf8"));
  const manifest = { name: "rollcall", version, license, engines, dependencies: versions };
  const lockfile = { name: manifest.name, lockfileVersion: 3, requires: true, packages: { "": manifest, ...packages } };
  return new Map([
    ["package.json", jsonBytes({ ...manifest, private: true, type: "module" })],
    ["package-lock.json", jsonBytes(lockfile)],
    ...readTree(packageRoot, ["LICENSE"]),
    ...within("dist", code),
  ]);
}

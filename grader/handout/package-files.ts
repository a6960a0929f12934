import fs from "node:fs";
import path from "node:path";
import { packageRoot } from "../util/package-root.js";
import { EDITION_FOLDER, LAUNCHER } from "../workspace/layout.js";
import type { Dependencies } from "./dependencies.js";

const TOOLS = "dist/grader/workspace/tools";

/** The student's package.json names only the edition, so that no later handout has to change it. */
const WORKSPACE = { name: "rollcall-workspace", dependencies: { rollcall: `file:${EDITION_FOLDER}` } };

interface PackageFiles {
  edition: object;
  workspace: object;
  lockfile: object;
}

/** What npm reads: the edition's package.json, the workspace's, and the lockfile. */
export function packageFiles({ versions, packages }: Dependencies): PackageFiles {
  const own = JSON.parse(fs.readFileSync(path.join(packageRoot, "package.json"), "utf8"));
  const { version, license, engines, exports } = own;
  const installed = { version, license, dependencies: versions, bin: { rollcall: LAUNCHER }, engines };
  return {
    edition: {
      name: "rollcall",
      description: "The student edition of rollcall. An update replaces this folder, so keep nothing of yours in it.",
      private: true,
      type: "module",
      main: LAUNCHER,
      exports: {
        "./kit": exports["./kit"],
        "./scripted": exports["./scripted"],
        "./eslint-config": `./${TOOLS}/eslint-config.js`,
        "./jest-config": `./${TOOLS}/jest-config.js`,
        "./package.json": "./package.json",
      },
      ...installed,
    },
    workspace: {
      name: WORKSPACE.name,
      private: true,
      type: "module",
      scripts: {
        start: `node ${EDITION_FOLDER} check --watch`,
        pretest: `node ${EDITION_FOLDER}/${TOOLS}/be-ready.cjs`,
        test: "jest",
      },
      dependencies: WORKSPACE.dependencies,
    },
    lockfile: {
      name: WORKSPACE.name,
      lockfileVersion: 3,
      requires: true,
      packages: {
        "": WORKSPACE,
        ...packages,
        "node_modules/rollcall": { resolved: EDITION_FOLDER, link: true },
        [EDITION_FOLDER]: installed,
      },
    },
  };
}

import fs from "node:fs";
import path from "node:path";
import { packageRoot } from "../util/package-root.js";
import { EDITION_FOLDER, LAUNCHER } from "../workspace/layout.js";
import type { Dependencies } from "./dependencies.js";

const TOOLS = "dist/grader/workspace/tools";

interface PackageFiles {
  edition: object;
  workspace: object;
  lockfile: object;
}

/**
 * What npm reads: the edition's package.json, the workspace's, and the lockfile.
 *
 * The workspace is itself a package called rollcall, so `rollcall/kit` is one of its own exports. To depend on the
 * edition's folder would take a link, which network drives and USB sticks refuse. Workspaces of the first release have
 * that link, and keep it if their package.json was edited. So the edition is a whole package too.
 */
export function packageFiles({ versions, packages }: Dependencies): PackageFiles {
  const own = JSON.parse(fs.readFileSync(path.join(packageRoot, "package.json"), "utf8"));
  const { version, license, engines } = own;
  const common = { name: "rollcall", private: true, type: "module" };
  const exportsFrom = (folder: string): object => ({
    "./kit": `${folder}/dist/starter/kit/index.js`,
    "./scripted": `${folder}/dist/starter/scripted/index.js`,
    "./eslint-config": `${folder}/${TOOLS}/eslint-config.js`,
    "./jest-config": `${folder}/${TOOLS}/jest-config.js`,
    "./package.json": `${folder}/package.json`,
  });
  const root = { name: common.name, dependencies: versions, bin: { rollcall: `${EDITION_FOLDER}/${LAUNCHER}` } };
  return {
    edition: {
      ...common,
      description: "The student edition of rollcall. An update replaces this folder, so keep nothing of yours in it.",
      main: LAUNCHER,
      exports: exportsFrom("."),
      version,
      license,
      dependencies: versions,
      bin: { rollcall: LAUNCHER },
      engines,
    },
    workspace: {
      ...common,
      scripts: {
        start: `node ${EDITION_FOLDER} check --watch`,
        pretest: `node ${EDITION_FOLDER}/${TOOLS}/be-ready.cjs`,
        // Plain `jest` is a link too, and on Windows a script that fails in a folder with & in its name.
        test: "node node_modules/jest/bin/jest.js",
      },
      exports: exportsFrom(`./${EDITION_FOLDER}`),
      ...root,
    },
    lockfile: { name: root.name, lockfileVersion: 3, requires: true, packages: { "": root, ...packages } },
  };
}

import fs from "node:fs";
import path from "node:path";
import { hasNodeModules, isJavaScript } from "../../model/assignment/program-kind.js";
import type { Assignment } from "../../model/assignment/schema.js";
import { suitesOf } from "../../model/assignment/suites.js";
import { packageRoot } from "../../util/package-root.js";
import type { Project } from "../../../starter/scripted/project.js";
import { publicFolderOf } from "../layout.js";
import { CLI_SCRIPT } from "../locate.js";
import type { TransformerSettings } from "./jest-transformer.js";

/** How jest runs students' own unit tests, in a folder that holds a folder for each assignment. */
export function jestSettings(root: string, assignments: Assignment[], handoutMadeAt: string): object {
  const tool = (file: string): string => path.join(packageRoot, "dist", "grader", "workspace", "tools", file);
  // Jest knows each file by its real path, which may differ in a drive letter's case, or lead through a link.
  const rootDir = fs.realpathSync.native(root);
  const settings: TransformerSettings = {
    programs: assignments.map((assignment) => ({
      id: assignment.id,
      declares: assignment.files.flatMap(({ declares }) => declares),
      isJavaScript: isJavaScript(assignment),
      mayWait: hasNodeModules(assignment),
      countSkipped: assignment.countSkipped,
    })),
    handoutMadeAt,
  };
  const given = assignments.flatMap((assignment) =>
    suitesOf(assignment).flatMap(({ path, isOrdinary }) => (isOrdinary ? { id: assignment.id, path } : [])),
  );
  const notGiven = given.map(({ id }) => `(?!${escaped(id)}($|/tests($|/)))`).join("");
  const stillSkipped = assignments.flatMap((each) => each.stillSkipped ?? []).map(escaped);
  return {
    rootDir,
    ...(stillSkipped.length > 0 && { testNamePattern: `^(?!(${stillSkipped.join("|")})$)` }),
    // The instructor's ordinary suites run too, from where the handout keeps them.
    testMatch: [
      "**/*.test.{ts,tsx,js,jsx,mjs,cjs}",
      ...given.map(({ id, path }) => `**/${publicFolderOf(id)}/${path}`),
    ],
    // The starters have example tests of their own, and jest warns of a second package called rollcall.
    modulePathIgnorePatterns: [`^${patternFor(rootDir)}/rollcall/(assignments/${notGiven}|package[.]json)`],
    transform: { "\\.([jt]sx?|[cm]js)$": [tool("jest-transformer.js"), settings] },
    // The kit and the loop watch need the transform, and an installed rollcall has them under node_modules.
    transformIgnorePatterns: ["/node_modules/(?!.*/dist/(starter|grader)/)"],
    setupFilesAfterEnv: [tool("jest-loop-watch.js"), tool("jest-node-modules.js")],
    globals: {
      rollcallProject: {
        root: rootDir,
        cli: CLI_SCRIPT,
        assignments: assignments.map((each) => ({
          id: each.id,
          folder: each.folder,
          hasNodeModules: hasNodeModules(each),
        })),
      } satisfies Project,
    },
    resolver: tool("jest-resolver.cjs"),
    moduleNameMapper: { "^(\\.{1,2}/.*)\\.js$": ["$1.js", "$1"] },
    verbose: true,
    watchman: false,
  };
}

/** Jest's own <rootDir> goes into a regular expression unescaped, and so does not match "handout (1)". */
function patternFor(folder: string): string {
  return escaped(folder.replaceAll(path.sep, "/").replace(/\/$/, ""));
}

function escaped(text: string): string {
  return text.replace(/[$()*+.?[\]^{|}\\]/g, "\\$&");
}

import path from "node:path";
import type { Assignment } from "../../model/assignment/schema.js";
import { packageRoot } from "../../util/package-root.js";
import type { TransformerSettings } from "./jest-transformer.js";

/** How jest runs students' own unit tests, in a folder that holds a folder for each assignment. */
export function jestSettings(root: string, assignments: Assignment[], handoutMadeAt: string): object {
  const built = (file: string): string => path.join(packageRoot, "dist", file);
  const settings: TransformerSettings = {
    declaresByFolder: Object.fromEntries(
      assignments.map(({ id, files }) => [path.join(root, id), files.flatMap(({ declares }) => declares)]),
    ),
    handoutMadeAt,
  };
  return {
    rootDir: root,
    testMatch: ["**/*.test.ts", "**/*.test.tsx"],
    modulePathIgnorePatterns: ["<rootDir>/rollcall/assignments/"],
    transform: { "\\.(tsx?|js)$": [built("grader/workspace/tools/jest-transformer.js"), settings] },
    // The kit needs the transform, and an installed rollcall has it under node_modules.
    transformIgnorePatterns: ["/node_modules/(?!.*/dist/starter/)"],
    moduleNameMapper: {
      "^rollcall/kit$": built("starter/scripted/kit.js"),
      "^rollcall/scripted$": built("starter/scripted/index.js"),
      "^ink$": built("starter/scripted/no-ink.js"),
      "^(\\.{1,2}/.*)\\.js$": ["$1.js", "$1"],
    },
    verbose: true,
    watchman: false,
  };
}

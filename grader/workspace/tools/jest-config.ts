// The workspace's jest.config.js, for the student's own unit tests.
import path from "node:path";
import { packageRoot } from "../../package-root.js";
import { requireWorkspace, studentFolder, workspaceAssignments } from "../locate.js";
import type { TransformerSettings } from "./jest-transformer.js";

const workspace = requireWorkspace();
const assignments = workspaceAssignments(workspace);
const built = (file: string): string => path.join(packageRoot, "dist", file);

const settings: TransformerSettings = {
  declaresByFolder: Object.fromEntries(
    assignments.map((each) => [studentFolder(workspace, each), each.files.flatMap(({ declares }) => declares)]),
  ),
  handoutMadeAt: workspace.handout.madeAt,
};

export default {
  rootDir: workspace.root,
  testMatch: ["**/*.test.ts", "**/*.test.tsx"],
  modulePathIgnorePatterns: ["<rootDir>/rollcall/assignments/"],
  transform: { "\\.(tsx?|js)$": [built("grader/workspace/tools/jest-transformer.js"), settings] },
  moduleNameMapper: {
    "^rollcall/kit$": built("starter/scripted/kit.js"),
    "^rollcall/scripted$": built("starter/scripted/index.js"),
    "^ink$": built("starter/scripted/no-ink.js"),
    "^(\\.{1,2}/.*)\\.js$": ["$1.js", "$1"],
  },
  verbose: true,
  watchman: false,
};

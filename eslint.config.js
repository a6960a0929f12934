import { builtinModules } from "node:module";
import { fileURLToPath } from "node:url";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";
import { layersRule } from "./scripts/layers-rule.js";

/** The folders of grader/, from the top down. Each imports only those on later lines. */
const LAYERS = [
  "cli",
  "node",
  "authoring",
  "hosted",
  "handout",
  ["workspace", "web/page"],
  "student",
  "class/marking",
  "class/term",
  "class/grade",
  "class/reports",
  "class/gradebook",
  "class/store",
  "class/policy",
  "class/downloads",
  "class/record",
  "web/player",
  ["host", "web/host"],
  "engine/runner",
  ["engine/diagnosis", "engine/steps"],
  "engine/testing",
  "engine/sandbox",
  ["engine/graph", "engine/lint"],
  "engine/compiler",
  "engine/platform",
  "ui",
  "model",
  "util",
];
const layers = layersRule(fileURLToPath(new URL("grader", import.meta.url)), LAYERS);

/** Imports run one way: code in `files` may import only what `allowed` matches. */
function importsOnly(files, allowed, message, { allowTypeImports = false } = {}) {
  const patterns = [{ regex: `^(?!(${allowed.join("|")})$)`, message, allowTypeImports }];
  return { files, rules: { "@typescript-eslint/no-restricted-imports": ["error", { patterns }] } };
}

const NO_RM_SYNC = "In Node 23 to 24.13 it fails on a path that is not ASCII. Use `remove` from util/files/remove.ts.";
const sibling = "\\./.*";
const anyPackage = "(?!rollcall)[^.].*";
const notLeavingFor = (folders) => `(?!.*\\.\\./(${folders})/)\\..*`;
const nodeOnly = `^(node:.*|${builtinModules.join("|")}|\\..*/(files/.*|package-root\\.js))$`;
const nodeGlobals = ["process", "Buffer", "global", "require", "__dirname", "__filename", "setImmediate"];
const noNode = "This code must run without Node. Ask the host: see grader/engine/platform/host.ts.";
const builtInAssignments = "craps|rock.?paper|yahtzee|whack.?a.?mole|poker.?dice";

export default defineConfig(
  globalIgnores(["dist", "**/samples/wrong", "**/fixtures/wrong", "examples/craps-class/wrong-*"]),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: { console: "readonly", process: "readonly", URL: "readonly" } },
    rules: {
      eqeqeq: "error",
      "no-restricted-properties": ["error", { property: "rmSync", message: NO_RM_SYNC }],
      "no-restricted-imports": [
        "error",
        ...["fs", "node:fs"].map((name) => ({ name, importNames: ["rmSync"], message: NO_RM_SYNC })),
      ],
      "@typescript-eslint/no-require-imports": ["error", { allowAsImport: true }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: ["{grader,starter,reference,bench}/**/*.{ts,tsx}", "assignments/*/{starter,reference}/*.{ts,tsx}"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    // The rule that students are graded by: the parameters that a starter hands them are never unused.
    files: ["**/starter/*.{ts,tsx}", "test/class/store/fixtures/**"],
    rules: { "@typescript-eslint/no-unused-vars": ["error", { args: "none" }] },
  },
  {
    // These are written as beginners write, on purpose: the grader must accept `==`, and `let` for what never changes.
    files: ["examples/corpus/**"],
    rules: { eqeqeq: "off", "prefer-const": "off" },
  },
  {
    files: ["grader/**/*.{ts,tsx,cts}"],
    plugins: { project: { rules: { layers } } },
    rules: { "project/layers": "error" },
  },
  {
    files: ["grader/{engine,ui,model,util}/**"],
    ignores: ["grader/util/files/**", "grader/util/package-root.ts"],
    rules: {
      "no-restricted-imports": ["error", { patterns: [{ regex: nodeOnly, message: noNode }] }],
      "no-restricted-globals": ["error", ...nodeGlobals.map((name) => ({ name, message: noNode }))],
    },
  },
  importsOnly(
    ["starter/kit/**"],
    [anyPackage, notLeavingFor("grader|reference|assignments")],
    "The kit imports nothing else of ours.",
  ),
  importsOnly(
    ["assignments/*/{starter,reference}/*.{ts,tsx}"],
    ["rollcall/kit", "react", "ink", sibling],
    "Starters and references import only rollcall/kit, and a view React and Ink.",
  ),
  importsOnly(
    ["assignments/*/starter/*.test.ts"],
    ["rollcall/kit", "rollcall/scripted", sibling],
    "An example test imports only what a student has.",
  ),
  importsOnly(
    ["{assignments/*,starter/assignment,examples/*}/tests/**"],
    ["rollcall/testing", sibling],
    "Suites import only rollcall/testing.",
    {
      allowTypeImports: true,
    },
  ),
  importsOnly(
    ["reference/**"],
    [anyPackage, "rollcall/kit", notLeavingFor("grader")],
    "The arcade imports the kit and the references.",
  ),
  importsOnly(["grader/**"], [anyPackage, notLeavingFor("assignments")], "The grader names no assignment."),
  {
    files: ["grader/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        ...["Literal[value", "TemplateElement[value.raw", "Identifier[name"].map((node) => ({
          selector: `${node}=/${builtInAssignments}/i]`,
          message: "The grader names no assignment.",
        })),
      ],
    },
  },
);

// `rollcall/eslint-plugin`: the rules that students are graded by. docs/lint.md describes them.
import type { ESLint, Linter, Rule } from "eslint";
import { languageOptions } from "./language.js";
import { headerComments } from "./rules/header-comments.js";
import { mainIsFlow } from "./rules/main-is-flow.js";
import { names } from "./rules/names.js";
import { noChangedParameters } from "./rules/no-changed-parameters.js";
import { noIoInMain } from "./rules/no-io-in-main.js";
import { noMutableGlobals } from "./rules/no-mutable-globals.js";
import { noRandomness } from "./rules/no-randomness.js";
import { noUnused } from "./rules/no-unused.js";
import { noUserInterface } from "./rules/no-user-interface.js";
import { recursion } from "./rules/recursion.js";
import { variableComments } from "./rules/variable-comments.js";
import { SLIP_RULES } from "./slips/slips.js";

interface Plugin extends ESLint.Plugin {
  rules: Record<string, Rule.RuleModule>;
  configs: { recommended: Linter.Config };
}

const rules = {
  "header-comments": headerComments,
  "main-is-flow": mainIsFlow,
  names,
  "no-changed-parameters": noChangedParameters,
  "no-io-in-main": noIoInMain,
  "no-mutable-globals": noMutableGlobals,
  "no-randomness": noRandomness,
  "no-unused": noUnused,
  "no-user-interface": noUserInterface,
  recursion,
  "variable-comments": variableComments,
  ...SLIP_RULES,
};

/** The rules that suit every assignment. */
const recommended: Linter.Config = {
  name: "rollcall/recommended",
  files: ["**/*.{ts,tsx}"],
  languageOptions,
  rules: {
    "rollcall/header-comments": "warn",
    "rollcall/names": "warn",
    "rollcall/no-mutable-globals": "warn",
    "rollcall/no-unused": "warn",
  },
};

const plugin: Plugin = {
  meta: { name: "rollcall", namespace: "rollcall" },
  // ESLint and typescript-eslint each have their own type for the same shape of rule.
  rules: rules as unknown as Plugin["rules"],
  configs: { recommended },
};
recommended.plugins = { rollcall: plugin };

export default plugin;

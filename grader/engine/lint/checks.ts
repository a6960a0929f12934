// The lint checks that assignment.yaml and course.yaml can name. This file loads no linter, so it is cheap to import.

export interface LintCheck {
  /** A sentence about the student's program. */
  title: string;
  hint: string;
  /** It judges `main`, so a program without one fails it. */
  needsMain?: boolean;
  /** A helper file that another required file also imports is that file's business. */
  skipsSharedHelpers?: boolean;
  /** It is off until a course turns it on, and then joins each criterion that has this other check. */
  joins?: string;
}

/** Each check is the plugin's rule of the same name. */
export const LINT_CHECKS: Readonly<Record<string, LintCheck>> = {
  "no-io-in-main": {
    title: "main itself neither reads nor prints",
    hint: "Move the reading or printing into a function of its own, outside main, and call that function from main.",
    needsMain: true,
  },
  "main-is-flow": {
    title: "main holds the flow of the program, and nothing else",
    hint: "main calls the other functions in the right order, with variables, loops and ifs to join them.",
    needsMain: true,
  },
  "header-comments": {
    title: "each function, class and method has a comment above it",
    hint: "Put a comment on the line above, and say in a sentence what the code is for. Both // and /** */ count.",
  },
  names: {
    title: "names are written in the usual TypeScript way",
    hint: "Variables and functions are camelCase, classes and types are PascalCase, and a constant may be UPPER_CASE.",
  },
  "no-mutable-globals": {
    title: "no top-level variable changes",
    hint:
      "Any function can change a top-level variable, which makes a fault hard to trace. " +
      "Declare it inside a function or class, and pass it to the functions that need it.",
  },
  "no-changed-parameters": {
    title: "no function changes its parameters",
    hint: "Values go in as parameters and come out as results. Change a copy in a local variable, and return that.",
  },
  "variable-comments": {
    title: "each variable has a comment",
    hint: "Say what the variable holds, in a comment above it or at the end of its line.",
    joins: "header-comments",
  },
  "no-user-interface": {
    title: "the model has no user interface in it",
    hint: "The model only keeps the state and applies the rules. Let it return values, and let the view show them.",
  },
  "no-randomness": {
    title: "the view draws no random numbers",
    hint: "Chance is part of the rules, so it belongs in the model. The view asks the model what came up.",
    skipsSharedHelpers: true,
  },
};

export const LINT_CHECK_NAMES: readonly string[] = Object.keys(LINT_CHECKS);

/** The checks that a course can turn on. */
export const OPTIONAL_LINT_CHECK_NAMES: readonly string[] = LINT_CHECK_NAMES.filter((name) => LINT_CHECKS[name].joins);

import fs from "node:fs";
import path from "node:path";
import { Linter } from "eslint";
import { builtInAssignments, findAssignment } from "../../../grader/host/load-assignment.js";
import { LINT_CHECK_NAMES, LINT_CHECKS } from "../../../grader/engine/lint/checks.js";
import { editorConfig } from "../../../grader/engine/lint/editor-config.js";
import { lintProgram } from "../../../grader/engine/lint/lint-program.js";
import plugin from "../../../grader/engine/lint/plugin.js";

const craps = findAssignment("craps");
const poker = findAssignment("poker-dice");
const MAIN = "// Runs.\nexport function main() { play(); }\n";

/** The failed checks, by name. A file is graded as the required file of its own name, if there is one. */
function failures(assignment, files, extraLint = []) {
  const sources = Object.entries(files).map(([file, text]) => ({
    path: file,
    text,
    role: assignment.files.find(({ name }) => name === file)?.name,
  }));
  const failed = lintProgram(assignment, sources, extraLint).verdicts.filter(({ status }) => status === "failed");
  const nameOf = (verdict) => LINT_CHECK_NAMES.find((name) => LINT_CHECKS[name].title === verdict.name);
  return Object.fromEntries(failed.map((verdict) => [nameOf(verdict), verdict]));
}

test.each(builtInAssignments().map((assignment) => [assignment.id, assignment]))(
  "%s's reference is clean",
  (_, assignment) => {
    const sources = assignment.files.map(({ name }) => ({
      path: name,
      role: name,
      text: fs.readFileSync(path.join(assignment.folder, "reference", name), "utf8"),
    }));
    const { verdicts, warnings } = lintProgram(assignment, sources, []);
    expect(verdicts.filter(({ status }) => status !== "passed")).toEqual([]);
    expect(verdicts).toHaveLength(assignment.criteria.flatMap(({ lint }) => lint).length);
    expect(warnings).toEqual([]);
  },
);

test("every check is a rule of the plugin", () => {
  expect(Object.keys(plugin.rules)).toEqual(expect.arrayContaining([...LINT_CHECK_NAMES]));
});

test("a finding has its file and line, and a hint", () => {
  const failed = failures(craps, { "craps.ts": "// Runs.\nfunction main() {\n  console.log(1);\n}" });
  expect(failed).toEqual({
    "no-io-in-main": expect.objectContaining({
      criterion: "no-io-in-main",
      file: "craps.ts",
      line: 3,
      message: "craps.ts:3  main reads or prints here, with console.log.",
      hint: expect.stringContaining("outside main"),
    }),
  });
});

test("comments cannot switch a check off", () => {
  const text = "/* eslint-disable */\n/* eslint rollcall/names: off */\nfunction main() { let a_b; console.log(a_b); }";
  expect(Object.keys(failures(craps, { "craps.ts": text }))).toEqual(["no-io-in-main", "header-comments", "names"]);
});

test("a program without main fails the checks on main", () => {
  expect(Object.keys(failures(craps, { "craps.ts": "export {};" }))).toEqual(["no-io-in-main", "main-is-flow"]);
});

test.each(["export const say = console.log;", "export { readLine as say } from 'rollcall/kit';"])(
  "an alias is followed into a helper file: %s",
  (helper) => {
    const text = "import { say } from './io';\n// Runs.\nfunction main() { say(1); }";
    expect(Object.keys(failures(craps, { "craps.ts": text, "io.ts": helper }))).toEqual(["no-io-in-main"]);
  },
);

test("a file that does not parse fails its own checks, and says why", () => {
  const failed = failures(poker, { "model.ts": "export {};", "view.tsx": "\nconst = <;" });
  expect(failed["no-user-interface"]).toBeUndefined();
  expect(failed["no-randomness"]).toMatchObject({ line: 2, hint: expect.stringContaining("syntax error") });
});

test("a long list of findings is cut short", () => {
  const text = MAIN + Array.from({ length: 25 }, (_, index) => `export const a_${index} = 1;`).join("\n");
  expect(failures(craps, { "craps.ts": text }).names.message).toMatch(/and 15 more\.$/);
});

test("variable-comments is off until a course turns it on", () => {
  const files = { "craps.ts": `${MAIN}export const SIDES = 6;` };
  expect(failures(craps, files)).toEqual({});
  expect(failures(craps, files, ["variable-comments"])["variable-comments"].criterion).toBe("style");
  expect(() => failures(craps, files, ["variable-coments"])).toThrow(/variable-comments/);
});

describe("a check that is limited to some files", () => {
  const random = "export const FACE = Math.random();";

  test("covers the helpers that they import", () => {
    const files = { "model.ts": "import './a.js';", "a.ts": "import './lib/b';", "lib/b.ts": "console.log(1);" };
    expect(failures(poker, files)["no-user-interface"].file).toBe("lib/b.ts");
    expect(failures(poker, { "view.tsx": "import './a';", "a.ts": random })["no-randomness"].file).toBe("a.ts");
  });

  test("does not blame the view for the model or the model's helpers", () => {
    const view = "import './model.js'; import './dice.js';";
    expect(
      failures(poker, { "model.ts": `import './dice.js'; ${random}`, "view.tsx": view, "dice.ts": random }),
    ).toEqual({});
  });

  test("fails when they were not handed in", () => {
    expect(failures(poker, { "model.ts": "" })["no-randomness"].message).toContain("view.tsx");
  });
});

test("an editor gets the same rules for the same files", () => {
  const config = editorConfig(poker, "poker-dice", []);
  const rulesBroken = (file) =>
    new Linter()
      .verify("const a_b = Math.random(); console.log(1);", config, file)
      .map(({ ruleId }) => ruleId)
      .sort();
  const everywhere = ["rollcall/names", "rollcall/no-unused"];
  expect(rulesBroken("poker-dice/model.ts")).toEqual([...everywhere, "rollcall/no-user-interface"].sort());
  expect(rulesBroken("poker-dice/view.tsx")).toEqual([...everywhere, "rollcall/no-randomness"].sort());
  expect(rulesBroken("poker-dice/model.test.ts")).not.toContain("rollcall/names");
});

test("the recommended config works by itself", () => {
  const messages = new Linter().verify("export function roll(): void {}", plugin.configs.recommended, "a.ts");
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(["rollcall/header-comments"]);
});

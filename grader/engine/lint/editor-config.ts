import type { Linter } from "eslint";
import { isJavaScript, providedFiles } from "../../model/assignment/program-kind.js";
import type { Assignment } from "../../model/assignment/schema.js";
import { checkUses } from "./check-uses.js";
import { LINT_CHECKS } from "./checks.js";
import { languageOptions } from "./language.js";
import { pluginFor } from "./own-checks.js";
import { ruleSettings, UNUSED_RULE } from "./rule-settings.js";
import { SLIP_SETTINGS } from "./slips/slips.js";

/** The rules that an assignment is graded by, and the slips, as flat config for its folder in a student's workspace. */
export function editorConfig(
  assignment: Assignment,
  folderInWorkspace: string,
  extraLint: readonly string[] = [],
): Linter.Config[] {
  const folder = folderInWorkspace.replaceAll("\\", "/").replace(/\/$/, "");
  const filesWithMain = assignment.files.filter(({ declares }) => declares.includes("main")).map(({ name }) => name);
  const uses = checkUses(assignment, extraLint).map(({ check, files }) => ({
    check,
    files: files ?? (LINT_CHECKS[check]?.needsMain ? filesWithMain : undefined),
  }));
  const endings = isJavaScript(assignment) ? "js,jsx,mjs,cjs" : "ts,tsx";
  const everywhere = uses.filter(({ files }) => files === undefined).map(({ check }) => check);
  return [
    {
      name: `rollcall/${assignment.id}`,
      basePath: folder,
      files: [`**/*.{${endings}}`],
      ignores: [`**/*.{test,spec}.{${endings}}`, "rollcall.js", ...Object.keys(providedFiles(assignment))],
      plugins: { rollcall: pluginFor(assignment) },
      languageOptions,
      // The grader ignores eslint-disable comments, so an editor that obeyed them would mislead.
      linterOptions: { noInlineConfig: true },
      rules: { ...SLIP_SETTINGS, ...ruleSettings(assignment, [UNUSED_RULE, ...everywhere]) },
    },
    ...uses.flatMap(({ check, files = [] }) =>
      files.length === 0
        ? []
        : [
            {
              name: `rollcall/${assignment.id}/${check}`,
              basePath: folder,
              files,
              rules: ruleSettings(assignment, [check]),
            },
          ],
    ),
  ];
}

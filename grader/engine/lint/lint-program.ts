import { basename } from "pathe";
import { isJavaScript } from "../../model/assignment/program-kind.js";
import type { Assignment, OwnLintCheck } from "../../model/assignment/schema.js";
import { withFindings } from "../../model/checks/findings.js";
import type { Diagnosis } from "../../model/diagnosis.js";
import { groupBy } from "../../util/lists/group-by.js";
import type { Verdict } from "../../model/job.js";
import type { Finding } from "../../model/result.js";
import type { SourceFile } from "../../model/file-types.js";
import { Calls } from "./analysis/calls.js";
import { findFunction } from "./analysis/find-function.js";
import { checkUses, type CheckUse } from "./check-uses.js";
import { LINT_CHECKS, type LintCheck } from "./checks.js";
import { lintFiles, type LintedFile } from "./lint-files.js";
import { pluginFor, requireSoundChecks } from "./own-checks.js";
import { isViewFile, ruleSettings, UNUSED_RULE } from "./rule-settings.js";
import { SLIP_SETTINGS, SLIPS } from "./slips/slips.js";

/** One verdict for each lint check of the assignment, and the unused names, which count as compiler warnings. */
export function lintProgram(
  assignment: Assignment,
  sources: SourceFile[],
  extraLint: readonly string[] = [],
): { verdicts: Verdict[]; warnings: Finding[]; slips: Diagnosis[] } {
  const uses = checkUses(assignment, extraLint);
  if (assignment.lintChecks) requireSoundChecks(assignment);
  const program = sources.filter((source) => /\.[cm]?[jt]sx?$/i.test(source.role ?? source.path));
  const viewFiles = program.flatMap(({ role, path: file }) => (role && isViewFile(role) ? [role, basename(file)] : []));
  const files = lintFiles(
    program,
    {
      ...SLIP_SETTINGS,
      ...ruleSettings(assignment, [UNUSED_RULE, ...uses.map((use) => use.check)], viewFiles),
    },
    pluginFor(assignment),
  );
  return {
    verdicts: uses.map((use) => judge(use, filesFor(use, files), assignment)),
    warnings: findingsOf(UNUSED_RULE, files),
    slips: files.flatMap(({ slips }) => surestFirst(slips)),
  };
}

/** One slip can trip several rules on its line. */
function surestFirst(slips: Diagnosis[]): Diagnosis[] {
  const messages = [...SLIPS.values()].map(([, message]) => message);
  const sorted = slips.toSorted((a, b) => messages.indexOf(a.message) - messages.indexOf(b.message));
  return [...groupBy(sorted, ({ line }) => line).values()].map(([first]) => first);
}

function judge(use: CheckUse, files: LintedFile[], assignment: Assignment): Verdict {
  const own = assignment.lintChecks?.[use.check];
  const { title, hint, needsMain }: Partial<LintCheck> & { title: string } = own ?? LINT_CHECKS[use.check];
  const verdict = {
    criterion: use.criterion,
    name: !own && isJavaScript(assignment) ? title.replace("TypeScript", "JavaScript") : title,
    ...((!own || assignment.rules?.[use.check]) && { rule: use.check }),
    kind: "lint",
    visibility: "public",
  } as const;
  if (files.length === 0) {
    const wanted = use.files ?? assignment.files.map(({ name }) => name);
    return { ...verdict, status: "failed", message: `There is nothing to check without ${wanted.join(" and ")}.` };
  }
  const withMain = needsMain ? fileWithMain(files, assignment) : undefined;
  const judged = withMain ? [withMain] : files;
  const syntaxErrors = judged.flatMap(({ syntaxError }) => syntaxError ?? []);
  if (syntaxErrors.length > 0) {
    const mend = "This cannot be checked while the file has a syntax error. Mend that first.";
    return { ...verdict, ...withFindings(syntaxErrors), hint: mend };
  }
  if (needsMain && !withMain) {
    return { ...verdict, status: "failed", message: "The program has no function called main.", hint };
  }
  const findings = own ? ownFindings(use.check, own, judged) : findingsOf(use.check, judged);
  return findings.length === 0 ? { ...verdict, status: "passed" } : { ...verdict, ...withFindings(findings), hint };
}

function findingsOf(rule: string, files: LintedFile[]): Finding[] {
  return files.flatMap(({ findings }) => findings.get(rule) ?? []);
}

/** A rule sees one file at a time, and these two questions are about the whole program. */
function ownFindings(name: string, check: OwnLintCheck, files: LintedFile[]): Finding[] {
  if (check.required && !check.in) {
    return files.some(({ findings }) => !findings.has(name)) ? [] : findingsOf(name, files.slice(0, 1));
  }
  const calls = files.map(({ code }) => new Calls(code!));
  const absent = (check.in ?? []).filter((wanted) => calls.every((each) => each.named(wanted).length === 0));
  const file = files[0].source.path;
  return [
    ...absent.map((wanted) => ({ file, message: `There is no function ${wanted} to check.` })),
    ...findingsOf(name, files),
  ];
}

/** The file that should declare main, unless it takes main from another. */
function fileWithMain(files: LintedFile[], assignment: Assignment): LintedFile | undefined {
  const role = assignment.files.find(({ declares }) => declares.includes("main"))?.name;
  const expected = files.filter(({ source }) => source.role === role);
  return [...expected, ...files].find(({ code }) => code === undefined || findFunction(code, "main"));
}

function filesFor({ check, files: roles }: CheckUse, files: LintedFile[]): LintedFile[] {
  if (roles === undefined) return files;
  const named = files.filter(({ source: { role } }) => role !== undefined && roles.includes(role));
  const others = files.filter((file) => file.source.role !== undefined && !named.includes(file));
  const skipped = LINT_CHECKS[check]?.skipsSharedHelpers ? withHelpers(others, files) : [];
  return withHelpers(named, files).filter((file) => !skipped.includes(file));
}

/** These files and the helper files that they import, directly or not. */
function withHelpers(roots: LintedFile[], files: LintedFile[]): LintedFile[] {
  const reached = new Set(roots);
  for (const { imports } of reached) {
    for (const file of files) if (!file.source.role && imports.includes(file.source)) reached.add(file);
  }
  return [...reached];
}

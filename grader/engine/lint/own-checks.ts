// An assignment's own lint checks. Each becomes a rule of its name, so one ESLint rule can serve several.
import typeScriptRules from "@typescript-eslint/eslint-plugin/use-at-your-own-risk/rules";
import type { ESLint, Rule } from "eslint";
import { Linter } from "eslint/universal";
import { builtinRules } from "eslint/use-at-your-own-risk";
import type { Assignment, OwnLintCheck } from "../../model/assignment/schema.js";
import { didYouMean } from "../../util/text/nearest.js";
import { messageOf, UserError } from "../../util/user-error.js";
import { Calls } from "./analysis/calls.js";
import type { FunctionNode, SourceCode } from "./analysis/syntax.js";
import { languageOptions } from "./language.js";
import plugin from "./plugin.js";

const TYPESCRIPT = "@typescript-eslint/";

/** rollcall's plugin, with the assignment's own checks among its rules. */
export function pluginFor({ lintChecks }: Assignment): ESLint.Plugin {
  if (lintChecks === undefined) return plugin;
  const own = Object.entries(lintChecks).map(([name, check]) => [name, ruleFor(name, check)]);
  return { ...plugin, rules: { ...plugin.rules, ...Object.fromEntries(own) } };
}

/** Tries each of them on a small program, so that a mistake in one is found before any student's work is. */
export function requireSoundChecks(assignment: Assignment): void {
  const plugins = { rollcall: pluginFor(assignment) };
  for (const [name, { rule, options = [] }] of Object.entries(assignment.lintChecks ?? {})) {
    if (name in plugin.rules) throw mistakeIn(name, "has the name of one of rollcall's. Rename it.");
    try {
      new Linter().verify("let a = 1;", { plugins, languageOptions, rules: { [`rollcall/${name}`]: [1, ...options] } });
    } catch (error) {
      const reason = messageOf(error)
        .replace(/^Key "rules": Key "[^"]*":|\nOccurred while[^]*/g, "")
        .replace(/\s+/g, " ")
        .trim();
      if (/type information/.test(reason))
        throw mistakeIn(name, `uses ${rule}, which needs types. Choose a rule that does not.`);
      throw mistakeIn(name, `has options that ${rule} refuses. Compare them with that rule's page.\n${reason}`);
    }
  }
}

function ruleFor(name: string, check: OwnLintCheck): Rule.RuleModule {
  const base = baseRule(name, check.rule);
  return {
    meta: base.meta,
    create(context) {
      const found: Rule.ReportDescriptor[] = [];
      const listeners = base.create(Object.create(context, { report: { value: found.push.bind(found) } }));
      // Some rules report as late as this, at the end of the program's own code path.
      const onCodePathEnd: Rule.RuleListener["onCodePathEnd"] = (codePath, node) => {
        listeners.onCodePathEnd?.(codePath, node);
        if (node.type === "Program")
          for (const failure of failuresAmong(found, check, context)) context.report(failure);
      };
      return { ...listeners, onCodePathEnd };
    },
  };
}

function failuresAmong(
  found: Rule.ReportDescriptor[],
  check: OwnLintCheck,
  context: Rule.RuleContext,
): Rule.ReportDescriptor[] {
  const calls = new Calls(context.sourceCode as unknown as SourceCode);
  const startOf = (report: Rule.ReportDescriptor): { line: number; column: number } => {
    const place = ("loc" in report && report.loc) || ("node" in report && report.node.loc) || { line: 1, column: 0 };
    return "start" in place ? place.start : place;
  };
  const foundIn = (root: FunctionNode): Rule.ReportDescriptor[] => {
    const spans = [root, ...calls.reachedFrom(root)].map(({ range }) => range);
    const offsets = found.map((report) => context.sourceCode.getIndexFromLoc(startOf(report)));
    return found.filter((_, index) => spans.some(([from, to]) => from <= offsets[index] && offsets[index] < to));
  };
  const roots = check.in?.flatMap((name) => calls.named(name));
  if (check.required) {
    const lacking = roots?.filter((root) => foundIn(root).length === 0).map(({ loc }) => loc.start);
    const places = lacking ?? (found.length > 0 ? [] : [{ line: 1, column: 0 }]);
    return places.map((loc) => ({ loc, message: check.message ?? `This is not so yet: ${check.title}.` }));
  }
  const failures = roots ? [...new Set(roots.flatMap(foundIn))] : found;
  const { message } = check;
  return failures.map((report) =>
    message === undefined ? { ...report, fix: null, suggest: null } : { loc: startOf(report), message },
  );
}

function baseRule(name: string, id: string): Rule.RuleModule {
  const [, prefix = "", own] = /^(.*\/)?(.*)$/s.exec(id)!;
  const plugins: Record<string, object> = { [TYPESCRIPT]: typeScriptRules, "rollcall/": plugin.rules };
  const rules = plugins[prefix] ?? {};
  const rule = prefix === "" ? builtinRules.get(own) : Object.hasOwn(rules, own) && Reflect.get(rules, own);
  if (rule) return rule;
  const known = [
    ...builtinRules.keys(),
    ...Object.entries(plugins).flatMap(([start, all]) => Object.keys(all).map((each) => start + each)),
  ];
  const next =
    didYouMean(id, known) || ` Name one of ESLint's own, or one that starts with ${TYPESCRIPT} or rollcall/.`;
  throw mistakeIn(name, `names the rule "${id}", and there is none.${next}`);
}

function mistakeIn(name: string, problem: string): UserError {
  return new UserError(`The lint check "${name}" in assignment.yaml ${problem}`);
}

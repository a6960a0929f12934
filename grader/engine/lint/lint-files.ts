import { meta, parseForESLint, type ParserOptions } from "@typescript-eslint/parser";
import type { ESLint } from "eslint";
import { Linter } from "eslint/universal";
import { resolveImport } from "../compiler/resolve-import.js";
import { parse } from "../compiler/syntax.js";
import type { Diagnosis } from "../../model/diagnosis.js";
import type { Finding } from "../../model/result.js";
import type { SourceFile } from "../../model/file-types.js";
import { importsOf } from "./analysis/imports.js";
import { linkImports } from "./analysis/origins.js";
import type { SourceCode } from "./analysis/syntax.js";
import { languageOptions } from "./language.js";
import { isViewFile } from "./rule-settings.js";
import { SLIPS } from "./slips/slips.js";

/** What one pass of all the rules found in a file. */
export interface LintedFile {
  source: SourceFile;
  /** Missing when the file could not be parsed. */
  code?: SourceCode;
  syntaxError?: Finding;
  /** By the rule's name. */
  findings: Map<string, Finding[]>;
  slips: Diagnosis[];
  /** The files of the program that it imports. */
  imports: SourceFile[];
}

const linter = new Linter();

/** Parses each file once and runs the rules on it. */
export function lintFiles(sources: SourceFile[], rules: Linter.RulesRecord, plugin: ESLint.Plugin): LintedFile[] {
  const config: Linter.Config = { files: ["*.ts", "*.tsx"], plugins: { rollcall: plugin }, rules };
  const linted = new Map<SourceFile, LintedFile>();
  // Helpers go first, so that a rule can follow an imported name into the file that declares it.
  const helpersFirst = [...sources.filter(({ role }) => !role).reverse(), ...sources.filter(({ role }) => role)];
  for (const source of helpersFirst) {
    const resolve = (specifier: string): SourceFile | undefined => {
      const found = resolveImport(specifier, source.path, sources);
      return sources.find(({ path }) => path === found);
    };
    const importedCode = (specifier: string): SourceCode | undefined => linted.get(resolve(specifier) ?? source)?.code;
    const file = lintFile(source, { ...config, settings: linkImports(importedCode) });
    if (file.code) file.imports = importsOf(file.code).flatMap(({ specifier }) => resolve(specifier) ?? []);
    linted.set(source, file);
  }
  return sources.flatMap((source) => linted.get(source) ?? []);
}

function lintFile(source: SourceFile, config: Linter.Config): LintedFile {
  const file: LintedFile = { source, findings: new Map(), slips: [], imports: [] };
  // The real path could match one of ESLint's ignore patterns, or have an extension that it does not know.
  const filename = isViewFile(source.path) || isViewFile(source.role ?? "") ? "program.tsx" : "program.ts";
  const language = { ...languageOptions, parser: parserFor(source.path) };
  let messages: Linter.LintMessage[];
  try {
    messages = linter.verify(
      source.text,
      { ...config, languageOptions: language },
      { filename, allowInlineConfig: false },
    );
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { ...file, syntaxError: { file: source.path, message: "Its code is nested too deeply." } };
  }
  for (const { fatal, ruleId, message, line, column, endLine, endColumn = column } of messages) {
    const finding = { message: message.replace(/^Parsing error: /, ""), file: source.path, line };
    if (fatal) return { ...file, syntaxError: finding };
    const slip = SLIPS.get(String(ruleId));
    if (slip) {
      const [kind, words, hint] = slip;
      const code = source.text.split("\n", line)[line - 1] ?? "";
      const place = {
        file: source.path,
        line,
        column,
        length: (endLine === line ? endColumn : code.length + 1) - column,
        code,
      };
      file.slips.push({ kind, source: "slip", message: words, hint, ...place, visibility: "public" });
      continue;
    }
    const rule = String(ruleId).replace("rollcall/", "");
    if (!file.findings.has(rule)) file.findings.set(rule, []);
    file.findings.get(rule)?.push(finding);
  }
  return { ...file, code: linter.getSourceCode() as unknown as SourceCode };
}

/** Starts from the tree that the transform has just parsed, so both read the file alike and it is parsed once. */
function parserFor(path: string): Linter.Parser {
  const fromTree = (text: string, options: ParserOptions): unknown => parseForESLint(parse({ path, text }), options);
  return { meta, parseForESLint: fromTree } as Linter.Parser;
}

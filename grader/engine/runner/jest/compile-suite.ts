// Turns a jest suite and its helpers into modules that the sandbox loads beside a program's own.
import { basename } from "pathe";
import ts = require("typescript");
import { filesReachedFrom, resolveAmong, specifiersIn } from "../../../model/assignment/suites.js";
import type { CompiledModule, CompiledProgram } from "../../compiler/compile-program.js";
import { emit, loadError } from "../../compiler/emit.js";
import { asJestSuite } from "../../compiler/jest-syntax.js";
import { resolveImport } from "../../compiler/resolve-import.js";
import { originalLine } from "../../compiler/source-map.js";
import { lineOf, parse, syntaxErrorsOf, walk, type SourceText } from "../../compiler/syntax.js";
import { JEST_MODULE, SUITE_FOLDER } from "../../sandbox/jest-protocol.js";

export interface JestSuite {
  path: string;
  /** The suite and its helpers, by path. Any other relative import means a file of the program. */
  texts: Readonly<Record<string, string>>;
}

interface CompiledFile {
  code: string;
  map: string;
  specifiers: string[];
  /** Each statement's lines and text, the outer ones first. */
  statements: { first: number; last: number; text: string }[];
}

const GLOBALS =
  "describe, fdescribe, xdescribe, test, it, fit, xit, xtest, beforeAll, beforeEach, afterEach, afterAll, expect, jest, require";
const MOST_KEPT = 200;

const NOTHING_TO_REPORT = {
  map: "",
  externalImports: [],
  notes: [],
  broken: [],
  repairedText: "",
  isBeyondRepair: false,
  outline: { functions: [], loops: [] },
};

/** By path and text. */
const compiled = new Map<string, CompiledFile>();

export function withSuite(program: CompiledProgram, { path: suitePath, texts }: JestSuite): CompiledProgram {
  // A suite names these in whichever folder its author kept them.
  const targets = program.modules.map(({ path, role, isProvided }) => ({
    path,
    role: isProvided ? basename(path) : role,
  }));
  const modules = filesReachedFrom(suitePath, texts).map((path): CompiledModule => {
    const file = compiledFile({ path, text: texts[path] });
    const imports: Record<string, string> = { [JEST_MODULE]: JEST_MODULE };
    for (const specifier of file.specifiers) {
      const helper = resolveAmong(texts, specifier, path);
      const inProgram = (from: string): string | undefined => resolveImport(specifier, from, targets);
      const target = helper ? SUITE_FOLDER + helper : (inProgram(SUITE_FOLDER + path) ?? inProgram(path));
      if (target) imports[specifier] = target;
    }
    const globals = `require("${JEST_MODULE}").globalsFor(${JSON.stringify(imports)}, require)`;
    // The inner function lets the suite declare any of those names itself.
    const code = `(({ ${GLOBALS} }) => ${file.code})(${globals});`;
    return { ...NOTHING_TO_REPORT, path: SUITE_FOLDER + path, code, imports };
  });
  return { ...program, hasSuite: true, modules: [...program.modules, ...modules] };
}

/**
 * The suite's own statement that was running, as its author wrote it. A program can write what it likes in an error's
 * stack, so this gives only what a failure of this same suite might show: an assertion, or a statement of a test.
 */
export function statementIn(guestStack: string | undefined, suite: JestSuite): string | undefined {
  const [, path, line, column] = new RegExp(`${SUITE_FOLDER}(.*?):(\\d+):(\\d+)`).exec(guestStack ?? "") ?? [];
  if (!filesReachedFrom(suite.path, suite.texts).includes(path)) return undefined;
  const file = compiledFile({ path, text: suite.texts[path] });
  const at = file.map === "" ? null : originalLine(file, Number(line), Number(column));
  return at === null ? undefined : file.statements.findLast(({ first, last }) => first <= at && at <= last)?.text;
}

function compiledFile(source: SourceText): CompiledFile {
  const key = `${source.path}\n${source.text}`;
  if (compiled.size > MOST_KEPT) compiled.clear();
  if (!compiled.has(key)) compiled.set(key, compile(source));
  return compiled.get(key)!;
}

function compile({ path, text }: SourceText): CompiledFile {
  const nothingElse = { map: "", specifiers: [], statements: [] };
  const refusal = (problem: string): CompiledFile => ({
    ...nothingElse,
    code: `{ throw new SyntaxError(${JSON.stringify(`${path} cannot be loaded: ${problem}`)}); }`,
  });
  if (path.endsWith(".json")) return { ...nothingElse, code: `module.exports = JSON.parse(${JSON.stringify(text)})` };

  const file = parse({ path, text });
  const [error] = syntaxErrorsOf(file);
  if (error)
    return refusal(`line ${lineOf(file, error.start)}: ${ts.flattenDiagnosticMessageText(error.messageText, " ")}`);
  const { code: emitted, map } = emit({ path, text });
  const inFunction = `() => {${asJestSuite(emitted, file, path).replaceAll("import.meta", "module.meta")}\n}`;
  // If it loads only as an async function, it has an `await` at its top level.
  const code = loadError(inFunction) ? `exports.__loading = (async ${inFunction})()` : `(${inFunction})()`;
  const problem = loadError(code);
  return problem ? refusal(problem) : { code, map, specifiers: specifiersIn(text), statements: statementsOf(file) };
}

function statementsOf(file: ts.SourceFile): CompiledFile["statements"] {
  const statements: CompiledFile["statements"] = [];
  walk(file, (node) => {
    const isArrowsBody = node.parent && ts.isArrowFunction(node.parent) && node.parent.body === node;
    const isSimple = ts.isExpressionStatement(node) || ts.isVariableStatement(node) || ts.isReturnStatement(node);
    if (!isSimple && (!isArrowsBody || ts.isBlock(node) || !isTestOrHook(node.parent.parent))) return;
    const isAssertion = /^(await |return )?(expect|assert)\b/.test(node.getText());
    if (!isAssertion && !ts.findAncestor(node, isTestOrHook)) return;
    const [first, last] = [lineOf(file, node.getStart()), lineOf(file, node.end)];
    const [indent] = /^\s*/.exec(file.text.slice(file.getLineStarts()[first - 1]))!;
    statements.push({ first, last, text: node.getText().replaceAll(`\n${indent}`, "\n") });
    // What stands inside an assertion, such as the body of a function that should throw, is a part of it.
    return !isAssertion;
  });
  return statements;
}

function isTestOrHook(node: ts.Node): boolean {
  return ts.isCallExpression(node) && /^([xf]?(it|test)|(before|after)(Each|All))\b/.test(node.expression.getText());
}

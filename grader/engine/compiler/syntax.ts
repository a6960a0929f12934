// Small questions about TypeScript syntax trees that several stages ask.
import ts = require("typescript");
import { STUDENT_COMPILER_OPTIONS } from "./options.js";

export interface SourceText {
  path: string;
  text: string;
}

/** Handed-in files live here, in memory only. Nothing that they name is ever looked for on the disk. */
export const SUBMISSION = "/submission/";

const PARSE_OPTIONS: ts.CreateSourceFileOptions = {
  languageVersion: ts.convertCompilerOptionsFromJson(STUDENT_COMPILER_OPTIONS, "/").options.target!,
  jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
};
const MOST_TREES_KEPT = 4;
let recentTrees: ts.SourceFile[] = [];

/** The transform, the linter and the type checker ask for the same file in turn, and get the same tree. */
export function parse({ path, text }: SourceText): ts.SourceFile {
  const name = treeName(path);
  const recent = recentTrees.find((tree) => tree.fileName === name && tree.text === text);
  if (recent) return recent;
  const tree = ts.createSourceFile(name, text, PARSE_OPTIONS, true);
  recentTrees = [tree, ...recentTrees].slice(0, MOST_TREES_KEPT);
  return tree;
}

export function forgetTrees(): void {
  recentTrees = [];
}

export function treeName(path: string): string {
  return SUBMISSION + compilerName(path);
}

/** The name that the compiler knows a file by. It must end in .ts or .tsx, whatever the file was saved as. */
export function compilerName(path: string): string {
  if (/(?<!\.d)\.tsx?$/.test(path)) return path;
  return /\.[jt]sx\b/i.test(path) ? `${path}.tsx` : `${path}.ts`;
}

export function syntaxErrorsOf(file: ts.SourceFile): ts.DiagnosticWithLocation[] {
  // The public way to these builds a whole Program, which costs several times as much as the parse.
  return (file as ts.SourceFile & { parseDiagnostics: ts.DiagnosticWithLocation[] }).parseDiagnostics;
}

export function lineOf(file: ts.SourceFile, position: number): number {
  return file.getLineAndCharacterOfPosition(position).line + 1;
}

/** Visits `root` and what is under it, except under a node for which `visit` returns false. */
export function walk(root: ts.Node, visit: (node: ts.Node) => boolean | void): void {
  if (visit(root) !== false) ts.forEachChild(root, (child) => walk(child, visit));
}

function hasModifier(node: ts.Node, kind: ts.SyntaxKind): boolean {
  return ts.canHaveModifiers(node) && (ts.getModifiers(node) ?? []).some((modifier) => modifier.kind === kind);
}

/** Parentheses, `as`, `satisfies` or `!`. */
export function isWrapper(node: ts.Node): node is ts.Node & { expression: ts.Expression } {
  return (
    ts.isParenthesizedExpression(node) ||
    ts.isAssertionExpression(node) ||
    ts.isSatisfiesExpression(node) ||
    ts.isNonNullExpression(node)
  );
}

export function unwrapped(node: ts.Node): ts.Node {
  return isWrapper(node) ? unwrapped(node.expression) : node;
}

export function isFunctionValue(node: ts.Node): node is ts.ArrowFunction | ts.FunctionExpression {
  return ts.isArrowFunction(node) || ts.isFunctionExpression(node);
}

export interface TopLevelName {
  name: string;
  node: ts.Node;
  kind: "value" | "type" | "import";
}

/** The names that a file declares or imports at its top level. */
export function topLevelNames(file: ts.SourceFile): TopLevelName[] {
  const names: TopLevelName[] = [];
  const addBinding = (binding: ts.BindingName, node: ts.Node): void => {
    if (ts.isIdentifier(binding)) names.push({ name: binding.text, node, kind: "value" });
    else for (const element of binding.elements) if (ts.isBindingElement(element)) addBinding(element.name, element);
  };
  for (const node of file.statements) {
    if (hasModifier(node, ts.SyntaxKind.DeclareKeyword)) continue;
    if (ts.isVariableStatement(node)) {
      for (const declaration of node.declarationList.declarations) addBinding(declaration.name, declaration);
    } else if (
      (ts.isFunctionDeclaration(node) && node.body) ||
      ts.isClassDeclaration(node) ||
      ts.isEnumDeclaration(node)
    ) {
      if (node.name) names.push({ name: node.name.text, node, kind: "value" });
    } else if (ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node)) {
      names.push({ name: node.name.text, node, kind: "type" });
    } else if (ts.isImportDeclaration(node) && node.importClause) {
      const { name, namedBindings } = node.importClause;
      const named =
        namedBindings && ts.isNamedImports(namedBindings) ? namedBindings.elements.map((element) => element.name) : [];
      for (const imported of [...(name ? [name] : []), ...named])
        names.push({ name: imported.text, node, kind: "import" });
    }
  }
  return names;
}

/** For each name that a file exports, the local name behind it. A re-export has none. */
export function exportedNames(file: ts.SourceFile): Map<string, string | undefined> {
  const exported = new Map<string, string | undefined>();
  for (const { name, node } of topLevelNames(file)) {
    const flags = ts.getCombinedModifierFlags(node as ts.Declaration);
    if (flags & ts.ModifierFlags.Export && !(flags & ts.ModifierFlags.Default)) exported.set(name, name);
  }
  for (const node of file.statements) {
    if (!ts.isExportDeclaration(node) || !node.exportClause || !ts.isNamedExports(node.exportClause)) continue;
    for (const { name, propertyName = name } of node.exportClause.elements) {
      exported.set(name.text, node.moduleSpecifier ? undefined : propertyName.text);
    }
  }
  return exported;
}

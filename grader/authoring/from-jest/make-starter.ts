// What a solution declares, and what is left of it for students to start from.
import MagicString from "magic-string";
import ts = require("typescript");
import {
  exportedNames,
  isFunctionValue,
  parse,
  topLevelNames,
  unwrapped,
  walk,
  type SourceText,
} from "../../engine/compiler/syntax.js";
import { isJavaScriptName } from "../../model/file-kinds.js";

const COMMON_JS_EXPORT = /^(module\.)?exports\b/;

/** The exported functions, classes and methods, for a file's `declares`. */
export function declaredNames(source: SourceText): string[] {
  const file = parse(source);
  const exported = exportedNames(file);
  const commonJs = file.statements.filter((node) => COMMON_JS_EXPORT.test(node.getText())).flatMap(wordsIn);
  const names = topLevelNames(file).flatMap(({ name, node }) => {
    if (exported.get(name) !== name && !commonJs.includes(name)) return [];
    const value = ts.isVariableDeclaration(node) && node.initializer ? unwrapped(node.initializer) : node;
    if (!ts.isClassLike(value)) return ts.isFunctionLike(value) ? [name] : [];
    const methods = value.members.filter(
      (member) => ts.isMethodDeclaration(member) && !isPrivate(member) && !has(member, ts.ModifierFlags.Static),
    );
    return [name, ...methods.map((method) => `${name}.${method.name?.getText()}`)];
  });
  return [...new Set(names)].filter((name) => /^[\w$]+(\.[\w$]+)?$/.test(name));
}

/** Keeps the exports' signatures, their comments and the types. Bodies, values and private helpers go. */
export function starterOf(source: SourceText): string {
  return `${withoutUnused({ ...source, text: withoutBodies(source) }).trim()}\n`;
}

function withoutBodies(source: SourceText): string {
  const edits = new MagicString(source.text);
  const nothing = isJavaScriptName(source.path) ? "undefined" : "undefined as never";
  const holdsSignatures = (value: ts.Node): boolean =>
    isFunctionValue(value) ||
    ts.isClassExpression(value) ||
    ts.isIdentifier(value) ||
    /^require\(/.test(value.getText()) ||
    (ts.isObjectLiteralExpression(value) && value.properties.length > 0);
  walk(parse(source), (node) => {
    if (ts.isClassElement(node) && isPrivate(node)) {
      edits.remove(node.pos, node.end);
      return false;
    }
    if (ts.isFunctionLike(node)) {
      const { body } = node as ts.FunctionLikeDeclaration;
      const start = ts.isArrowFunction(node) ? node.equalsGreaterThanToken.end : body?.pos;
      if (body) edits.update(start!, body.end, ` ${bodyToWrite(node, body)}`);
      return false;
    }
    const value = valueOf(node);
    if (value && !holdsSignatures(unwrapped(value))) {
      edits.update(value.getStart(), value.end, `${nothing} /* TODO */`);
      return false;
    }
  });
  return edits.toString();
}

function valueOf(node: ts.Node): ts.Node | undefined {
  if (ts.isVariableDeclaration(node) || ts.isPropertyDeclaration(node) || ts.isPropertyAssignment(node))
    return node.initializer;
  if (ts.isExportAssignment(node)) return node.expression;
  return ts.isBinaryExpression(node) && COMMON_JS_EXPORT.test(node.getText()) ? node.right : undefined;
}

function bodyToWrite(owner: ts.Node, body: ts.Node): string {
  const { text } = owner.getSourceFile();
  const [indent] = /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", owner.getStart()) + 1))!;
  const callsSuper = ts.isConstructorDeclaration(owner) && /\bsuper\(/.test(body.getText());
  const lines = [...(callsSuper ? ["super();"] : []), "// TODO", 'throw new Error("TODO: write it");'];
  return `{\n${lines.map((line) => `${indent}  ${line}\n`).join("")}${indent}}`;
}

function withoutUnused(source: SourceText): string {
  const file = parse(source);
  const isExport = (node: ts.Node): boolean =>
    /^export\b/.test(node.getText()) || COMMON_JS_EXPORT.test(node.getText());
  const kept = new Set<ts.Node>(file.statements.filter(isExport));
  const declared = topLevelNames(file);
  for (const statement of kept) {
    const words = wordsIn(statement);
    for (const { node } of declared.filter(({ name }) => words.includes(name)))
      kept.add(ts.findAncestor(node, ({ parent }) => ts.isSourceFile(parent))!);
    // Methods that are written as `Shape.prototype.area = …` go with their owner.
    for (const other of file.statements)
      if (words.includes(/^([\w$]+)\.prototype\./.exec(other.getText())?.[1] ?? "")) kept.add(other);
  }
  return file.statements.flatMap((node) => (kept.has(node) ? node.getFullText() : [])).join("");
}

function wordsIn(root: ts.Node): string[] {
  const words: string[] = [];
  walk(root, (node) => void (ts.isIdentifier(node) && words.push(node.text)));
  return words;
}

function isPrivate(member: ts.ClassElement): boolean {
  if (ts.isConstructorDeclaration(member)) return false;
  return (
    ts.isClassStaticBlockDeclaration(member) ||
    has(member, ts.ModifierFlags.Private) ||
    Boolean(member.name && ts.isPrivateIdentifier(member.name))
  );
}

function has(member: ts.ClassElement, flag: ts.ModifierFlags): boolean {
  return (ts.getCombinedModifierFlags(member) & flag) !== 0;
}

import ts = require("typescript");
import { isStub } from "./stubs.js";
import { isFunctionValue, lineOf, unwrapped, walk } from "./syntax.js";

export interface Span {
  firstLine: number;
  lastLine: number;
}

/** Where things are in a file, for pointing at them. Each list is in source order, so an inner one follows its outer. */
export interface Outline {
  /** Functions and classes by their names, and methods as `Class.method`. */
  functions: (Span & { name: string; isStub: boolean })[];
  loops: Loop[];
}

export interface Loop extends Span {
  isOpenEnded: boolean;
  /** Its condition is like `a !== 1 || a !== 2`, which is always true. */
  hasOrForAnd: boolean;
}

export function outlineOf(file: ts.SourceFile): Outline {
  const outline: Outline = { functions: [], loops: [] };
  const spanOf = (node: ts.Node): Span => ({
    firstLine: lineOf(file, node.getStart()),
    lastLine: lineOf(file, node.end),
  });
  walk(file, (node) => {
    const name = declaredName(node);
    if (name !== undefined) outline.functions.push({ name, isStub: isStub(node), ...spanOf(node) });
    if (ts.isIterationStatement(node, false)) {
      const isCounted = ts.isForStatement(node) ? node.incrementor && node.condition : "initializer" in node;
      outline.loops.push({ isOpenEnded: !isCounted, hasOrForAnd: hasOrForAnd(node), ...spanOf(node) });
    }
  });
  return outline;
}

function hasOrForAnd(loop: ts.IterationStatement): boolean {
  if (!ts.isWhileStatement(loop) && !ts.isDoStatement(loop)) return false;
  return /\b([\w.]+) ?!==? ?[^|&]+\|\|[ (]*\1 ?!=/.test(loop.expression.getText().slice(0, 200));
}

function declaredName(node: ts.Node): string | undefined {
  if (ts.isFunctionDeclaration(node)) return node.body && node.name?.text;
  if (ts.isClassDeclaration(node)) return node.name?.text;
  const value =
    (ts.isVariableDeclaration(node) || ts.isPropertyDeclaration(node)) &&
    node.initializer &&
    unwrapped(node.initializer);
  const holdsCode = value && (isFunctionValue(value) || ts.isClassExpression(value));
  if (ts.isVariableDeclaration(node)) return holdsCode ? node.name.getText() : undefined;
  if (!ts.isClassElement(node) || !(holdsCode || (ts.isFunctionLike(node) && "body" in node && node.body)))
    return undefined;
  const owner = ts.getNameOfDeclaration(node.parent as ts.ClassLikeDeclaration)?.getText() ?? "class";
  return `${owner}.${node.name?.getText() ?? "constructor"}`;
}

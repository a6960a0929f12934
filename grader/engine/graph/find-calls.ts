import { basename } from "pathe";
import ts = require("typescript");
import { libraryHost, STANDARD_LIBRARY } from "../compiler/libraries.js";
import { isFunctionValue, isWrapper, lineOf, unwrapped, walk } from "../compiler/syntax.js";
import { UserError } from "../../util/user-error.js";
import { graphOf, type Arrow, type FoundGraph } from "./call-graph.js";

type Call = ts.CallExpression | ts.NewExpression | ts.TaggedTemplateExpression | ts.JsxOpeningLikeElement;

/**
 * The call graph of one file, as the TypeScript compiler resolves its names.
 *
 * A box is a function, method or constructor that the file defines under a name, or anything else that it calls.
 * A callback is no box, and its calls count for the function that it is written in. A call outside every function
 * gives a box and no arrow.
 */
export function findCalls(fileName: string, text: string): FoundGraph {
  // The compiler knows extensions in lower case only.
  const name = basename(fileName).replace(/\.\w+$/, (extension) => extension.toLowerCase());
  const file = ts.createSourceFile(name, text, ts.ScriptTarget.ES2023, true);
  const nodes: ts.Node[] = [];
  walk(file, (node) => void nodes.push(node));
  const checker = checkerFor(file, nodes.some(isMethodCall));

  const defined = nodes.flatMap((node) => boxName(node) ?? []);
  const called: string[] = [];
  const arrows: Arrow[] = [];
  for (const call of nodes.filter(isCall)) {
    const [from, to] = [ownerOf(call), calleeOf(call, checker)];
    if (to === undefined) continue;
    called.push(to);
    if (from !== undefined) arrows.push({ from, to });
  }
  const graph = graphOf([...defined, ...called], arrows);
  // A class that declares no constructor has one all the same.
  const isDefined = new Set([...defined, ...nodes.filter(ts.isClassLike).map((node) => `new ${nameOf(node)}`)]);
  return { ...graph, external: graph.boxes.filter((box) => !isDefined.has(box)), callbacks: namedCallbacks(nodes) };
}

/** The standard library is slow to load, and matters only for telling whose method a call reaches. */
function checkerFor(file: ts.SourceFile, needsLibrary: boolean): ts.TypeChecker {
  const options: ts.CompilerOptions = {
    noLib: true,
    target: ts.ScriptTarget.ES2023,
    jsx: ts.JsxEmit.Preserve,
    allowJs: true,
    types: [],
  };
  const program = ts.createProgram([...(needsLibrary ? [STANDARD_LIBRARY] : []), file.fileName], options, {
    ...libraryHost,
    getSourceFile: (name, version) => (name === file.fileName ? file : libraryHost.getSourceFile(name, version)),
    // Imports stay unresolved: only this file is drawn, and the name is all that is needed of the rest.
    resolveModuleNameLiterals: (names) => names.map(() => ({ resolvedModule: undefined })),
  });
  const [error] = program.getSyntacticDiagnostics(file);
  if (error) {
    const line = lineOf(file, error.start);
    const problem = ts.flattenDiagnosticMessageText(error.messageText, " ");
    throw new UserError(`${file.fileName}:${line} has a syntax error: ${problem} Mend it, then draw the graph again.`);
  }
  return program.getTypeChecker();
}

function isMethodCall(node: ts.Node): boolean {
  return ts.isCallExpression(node) && ts.isPropertyAccessExpression(unwrapped(node.expression));
}

function isCall(node: ts.Node): node is Call {
  if (ts.isJsxOpeningLikeElement(node)) return !/^[a-z][\w-]*$/.test(node.tagName.getText());
  return ts.isCallExpression(node) || ts.isNewExpression(node) || ts.isTaggedTemplateExpression(node);
}

/** The box that this node defines, if it defines one. */
function boxName(node: ts.Node): string | undefined {
  if (ts.isFunctionDeclaration(node)) return node.body && (node.name?.text ?? "default");
  if (ts.isConstructorDeclaration(node)) return `new ${nameOf(node.parent)}`;
  if (ts.isMethodDeclaration(node)) return memberName(node);
  if (!isFunctionValue(node)) return undefined;
  const holder = holderOf(node);
  if (ts.isVariableDeclaration(holder)) return holder.name.getText();
  if (ts.isExportAssignment(holder)) return "default";
  return ts.isPropertyDeclaration(holder) || ts.isPropertyAssignment(holder) ? memberName(holder) : undefined;
}

/** `Class.method` or `variable.method`. A member of an object that has no name is a callback. */
function memberName(member: ts.MethodDeclaration | ts.PropertyDeclaration | ts.PropertyAssignment): string | undefined {
  const owner = nameOf(member.parent);
  return owner === undefined ? undefined : `${owner}.${member.name.getText()}`;
}

function nameOf(classOrObject: ts.Node): string | undefined {
  if (ts.isClassLike(classOrObject) && classOrObject.name) return classOrObject.name.text;
  const holder = holderOf(classOrObject);
  if (ts.isVariableDeclaration(holder)) return holder.name.getText();
  return ts.isClassLike(classOrObject) ? "default" : undefined;
}

/** The box that a call is made from. A field's first value is worked out by the constructor. */
function ownerOf(node: ts.Node): string | undefined {
  for (let outer = node.parent; outer; outer = outer.parent) {
    const name = boxName(outer);
    if (name !== undefined) return name;
    if (ts.isAccessor(outer) && ts.isClassLike(outer.parent)) return `${nameOf(outer.parent)}.${outer.name.getText()}`;
    if (ts.isPropertyDeclaration(outer)) {
      return ts.getCombinedModifierFlags(outer) & ts.ModifierFlags.Static ? undefined : `new ${nameOf(outer.parent)}`;
    }
  }
  return undefined;
}

/** The box that a call reaches, or nothing when only running the program could tell. */
function calleeOf(call: Call, checker: ts.TypeChecker): string | undefined {
  const target = unwrapped(targetOf(call));
  if (target.kind === ts.SyntaxKind.SuperKeyword) {
    const base = ts.findAncestor(call, ts.isClassLike)?.heritageClauses?.[0].types[0].expression;
    return base && `new ${base.getText()}`;
  }
  if (!ts.isIdentifier(target) && !ts.isPropertyAccessExpression(target)) return undefined;
  if (ts.isNewExpression(call)) return `new ${target.getText()}`;

  const declarations = checker.getSymbolAtLocation(target)?.declarations ?? [];
  const candidates = [...declarations, checker.getResolvedSignature(call)?.declaration];
  for (const declaration of candidates) {
    const name = declaration?.getSourceFile() === call.getSourceFile() ? boxName(declaration) : undefined;
    if (name !== undefined) return name;
  }
  return ts.isIdentifier(target) ? outsideFunction(target, declarations[0]) : outsideMethod(target, checker);
}

function outsideFunction(target: ts.Identifier, declaration: ts.Declaration | undefined): string | undefined {
  if (declaration && ts.isImportSpecifier(declaration)) return (declaration.propertyName ?? declaration.name).text;
  const isPicked = declaration && ts.isBindingElement(declaration);
  const holder = isPicked ? ts.walkUpBindingElementsAndPatterns(declaration) : declaration;
  // A parameter holds a callback, which is no box.
  return holder && ts.isParameter(holder) ? undefined : target.text;
}

/** `Math.floor` and `console.log` are named as they are written, and `push` after the type that it belongs to. */
function outsideMethod(target: ts.PropertyAccessExpression, checker: ts.TypeChecker): string {
  let root: ts.Expression = target;
  while (ts.isPropertyAccessExpression(root)) root = root.expression;
  const declaration = ts.isIdentifier(root) ? checker.getSymbolAtLocation(root)?.declarations?.[0] : undefined;
  if (declaration && ts.isNamespaceImport(declaration)) return target.name.text;
  const isGlobal = ts.isIdentifier(root) && declaration?.getSourceFile() !== target.getSourceFile();
  if (isGlobal) return target.getText().replace(/[\s?]/g, "");

  const home = checker.getSymbolAtLocation(target)?.declarations?.[0]?.parent;
  const type = home && ts.isInterfaceDeclaration(home) ? `${home.name.text.replace(/^Readonly/, "")}.` : "";
  return type + target.name.text;
}

function targetOf(call: Call): ts.Node {
  if (ts.isJsxOpeningLikeElement(call)) return call.tagName;
  return ts.isTaggedTemplateExpression(call) ? call.tag : call.expression;
}

function namedCallbacks(nodes: ts.Node[]): FoundGraph["callbacks"] {
  return nodes.flatMap((node) => {
    if (!ts.isFunctionLike(node) || boxName(node) !== undefined) return [];
    const member = ts.isMethodDeclaration(node) ? node : holderOf(node);
    const owner = ownerOf(node);
    if (owner === undefined || !ts.isObjectLiteralElement(member) || !member.name) return [];
    return [{ name: member.name.getText(), owner }];
  });
}

/** What a value is written in, past any brackets and type assertions around it. */
function holderOf(node: ts.Node): ts.Node {
  return isWrapper(node.parent) ? holderOf(node.parent) : node.parent;
}

// Which variables to show at a place in a program.
import ts = require("typescript");
import { isFunctionValue, unwrapped, walk } from "../compiler/syntax.js";

/** With more than this, the latest are shown. */
const MOST_NAMES = 30;

/**
 * The expressions to show at `position`, which is in `node`: the variables of its function that are declared by then,
 * and those of the functions around it that it uses. A function does not list the top level's.
 */
export function namesInScope(node: ts.Node, position: number): string[] {
  const home = ts.findAncestor(node, ts.isFunctionLike);
  const names: string[] = [];
  let isOutside = false;
  for (let scope = node; scope; scope = scope.parent) {
    if (isOutside && !ts.findAncestor(scope, ts.isFunctionLike)) break;
    const declared = declaredIn(scope, isOutside ? Infinity : position).filter((name) => !names.includes(name));
    names.unshift(...(isOutside ? declared.filter((name) => wordsIn(home!).has(name)) : declared));
    isOutside ||= scope === home;
  }
  return [...(home ? fieldsOfThis(home) : []), ...new Set(names)].slice(-MOST_NAMES);
}

function declaredIn(scope: ts.Node, position: number): string[] {
  if (ts.isFunctionLike(scope)) return scope.parameters.flatMap(({ name }) => boundNames(name));
  if (ts.isCatchClause(scope)) return scope.variableDeclaration ? boundNames(scope.variableDeclaration.name) : [];
  const lists =
    "statements" in scope
      ? (scope as ts.Block).statements.filter(ts.isVariableStatement).map(({ declarationList }) => declarationList)
      : ts.isIterationStatement(scope, false) && "initializer" in scope
        ? [(scope as ts.ForStatement).initializer]
            .filter((one) => one !== undefined)
            .filter(ts.isVariableDeclarationList)
        : [];
  return lists
    .flatMap(({ declarations }) => declarations)
    .filter(({ end, initializer }) => end <= position && !(initializer && isCode(unwrapped(initializer))))
    .flatMap(({ name }) => boundNames(name));
}

/** A function, a class or a module is no data to watch. */
function isCode(value: ts.Node): boolean {
  const isModule = ts.isCallExpression(value) && value.expression.getText() === "require";
  return isFunctionValue(value) || ts.isClassExpression(value) || isModule;
}

export function boundNames(name: ts.BindingName): string[] {
  if (ts.isIdentifier(name)) return name.text === "this" ? [] : [name.text];
  return name.elements.flatMap((element) => (ts.isBindingElement(element) ? boundNames(element.name) : []));
}

/** `this` in a method, and its #fields, which nothing outside the class could read. */
function fieldsOfThis(home: ts.SignatureDeclaration): string[] {
  const isMethod = ts.isClassElement(home) && !(ts.getCombinedModifierFlags(home) & ts.ModifierFlags.Static);
  if (!isMethod && !wordsIn(home).has("this")) return [];
  const members = ts.findAncestor(home, ts.isClassLike)?.members ?? [];
  const hidden = members.filter((member) => ts.isPropertyDeclaration(member) && ts.isPrivateIdentifier(member.name));
  return ["this", ...hidden.map(({ name }) => `this.${name!.getText()}`)];
}

const words = new WeakMap<ts.Node, Set<string>>();

function wordsIn(home: ts.Node): Set<string> {
  if (!words.has(home)) {
    const found = new Set<string>();
    walk(home, (node) => {
      const isField = ts.isPropertyAccessExpression(node.parent) && node.parent.name === node;
      if ((ts.isIdentifier(node) && !isField) || node.kind === ts.SyntaxKind.ThisKeyword) found.add(node.getText());
    });
    words.set(home, found);
  }
  return words.get(home)!;
}

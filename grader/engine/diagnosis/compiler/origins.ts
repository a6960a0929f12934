// A value of the wrong type is noticed where it is used, but the slip is often where its variable is declared.
import ts = require("typescript");
import { walk } from "../../compiler/syntax.js";
import { isInside, scopeOf } from "../scopes.js";
import { says, type Explanation, type Wording } from "./explanation.js";

type Declaration = ts.VariableDeclaration | ts.PropertyDeclaration | ts.PropertySignature | ts.ParameterDeclaration;

/** Moves an explanation to the declaration that causes the error, if one does. */
export function atOrigin(
  explained: Wording | undefined,
  node: ts.Node,
  said: string,
): Wording | Explanation | undefined {
  const at = (wording: Wording, place: ts.Node): Explanation => ({
    ...wording,
    start: place.getStart(),
    length: place.getWidth(),
  });
  for (const declaration of declarationsAround(node)) {
    const { initializer, type } = { initializer: undefined, ...declaration };
    // A key that cannot index an object comes from a for … in that is rightly over that object.
    if (ts.isForInStatement(declaration.parent.parent) && /\bstring\b/.test(said) && !/to index type/.test(said)) {
      const message = "for … in gives a list's indexes, as text, and not its items.";
      return at(says("for-in-over-list", message, "Write for … of to get the items."), declaration);
    }
    const isBareName = initializer && (ts.isIdentifier(initializer) || ts.isPropertyAccessExpression(initializer));
    if (explained?.kind === "function-not-called" && isBareName && !type) return at(explained, initializer);
    if (explained?.kind === "missing-await" && initializer && ts.isCallExpression(initializer))
      return at(explained, initializer);
    if (
      type &&
      said.includes(`'${type.getText()}[]'`) &&
      said.includes(`'${type.getText()}'`) &&
      !ts.isParameter(declaration)
    ) {
      const message = `This is declared as one ${type.getText()}, but is given a list of them.`;
      return at(says("list-typed-as-one", message, "The type of a list ends in []."), type);
    }
  }
  return explained;
}

/** The nearest declaration of each name in the marked expression, and before its dot. */
function declarationsAround(node: ts.Node): Declaration[] {
  const whole = node.parent && ts.isPropertyAccessExpression(node.parent) ? node.parent : node;
  const names = new Set(whole.getText().split(/[^\w$]+/, 8));
  return [...names].flatMap((name) => declarationsOf(name, node).at(-1) ?? []);
}

/** The declarations of a name above `use`, in order: those of fields, and of the variables that are in scope there. */
export function declarationsOf(name: string, use: ts.Node): Declaration[] {
  const found: Declaration[] = [];
  walk(use.getSourceFile(), (each) => {
    const isField = ts.isPropertyDeclaration(each) || ts.isPropertySignature(each);
    const isInScope = (ts.isVariableDeclaration(each) || ts.isParameter(each)) && isInside(use, scopeOf(each));
    if ((isField || isInScope) && each.pos <= use.pos && each.name.getText() === name) found.push(each);
  });
  return found;
}

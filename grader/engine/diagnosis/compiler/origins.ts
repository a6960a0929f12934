// A value of the wrong type is noticed where it is used, but the slip is often where its variable is declared.
import ts = require("typescript");
import { walk } from "../../compiler/syntax.js";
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
    if (ts.isForInStatement(declaration.parent.parent) && /\bstring\b/.test(said)) {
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

/** For each name in the marked expression, and before its dot, the nearest declaration above it. */
function declarationsAround(node: ts.Node): Declaration[] {
  const whole = node.parent && ts.isPropertyAccessExpression(node.parent) ? node.parent : node;
  const names = whole.getText().split(/[^\w$]+/, 8);
  const found = new Map<string, Declaration>();
  walk(node.getSourceFile(), (each) => {
    const declares =
      ts.isVariableDeclaration(each) ||
      ts.isPropertyDeclaration(each) ||
      ts.isPropertySignature(each) ||
      ts.isParameter(each);
    if (declares && each.pos <= node.pos && names.includes(each.name.getText())) found.set(each.name.getText(), each);
  });
  return [...found.values()];
}

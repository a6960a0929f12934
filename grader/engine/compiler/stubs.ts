import ts = require("typescript");
import { unwrapped } from "./syntax.js";

/** Whether a function does nothing of its own: it is empty, only throws, or only returns a literal. */
export function isStub(declaration: ts.Node): boolean {
  const initializer = "initializer" in declaration && (declaration.initializer as ts.Expression | undefined);
  const { body } = (initializer ? unwrapped(initializer) : declaration) as { body?: ts.ConciseBody };
  if (body === undefined) return false;
  if (!ts.isBlock(body)) return isLiteral(body);
  const [first] = body.statements;
  if (first === undefined || ts.isThrowStatement(first)) return true;
  return ts.isReturnStatement(first) && (first.expression === undefined || isLiteral(first.expression));
}

function isLiteral(expression: ts.Expression): boolean {
  const node = unwrapped(expression);
  if (ts.isArrayLiteralExpression(node)) return node.elements.every(isLiteral);
  if (ts.isObjectLiteralExpression(node))
    return node.properties.every((property) => ts.isPropertyAssignment(property) && isLiteral(property.initializer));
  if (ts.isPrefixUnaryExpression(node)) return isLiteral(node.operand);
  return ts.isLiteralExpression(node) || ["true", "false", "null", "undefined"].includes(node.getText());
}

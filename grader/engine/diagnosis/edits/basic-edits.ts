// The changes that need no knowledge of the rest of the program: operators, bounds, constants and dropped statements.
// `verify --mutants` makes its mutants with these alone.
import ts = require("typescript");
import { replacing, type Edit } from "./edit.js";
import type { SlipKind } from "./slip-kinds.js";

const OPERATORS: Record<string, string[]> = {
  "+": ["-"],
  "-": ["+"],
  "*": ["/"],
  "/": ["*"],
  "%": ["*"],
  "+=": ["-="],
  "-=": ["+="],
  "*=": ["/="],
  "<": ["<=", ">="],
  "<=": ["<", ">"],
  ">": [">=", "<="],
  ">=": [">", "<"],
  "===": ["!=="],
  "!==": ["==="],
  "&&": ["||"],
  "||": ["&&"],
};
const ROUNDINGS = ["floor", "round", "ceil"];
const METHODS: Record<string, string[]> = {
  floor: ["round", "ceil"],
  ceil: ["floor"],
  min: ["max"],
  max: ["min"],
  every: ["some"],
  some: ["every"],
};

export const DROPPED = ";";

export function basicEditsOf(node: ts.Node): Edit[] {
  if (ts.isBinaryExpression(node)) {
    const operator = node.operatorToken.getText();
    return (OPERATORS[operator] ?? []).map((other) =>
      replacing(node.operatorToken, other, ...slipBetween(operator, other)),
    );
  }
  if (ts.isNumericLiteral(node)) {
    const isBound = ts.findAncestor(node, ts.isStatement)?.kind === ts.SyntaxKind.ForStatement;
    return neighboursOf(Number(node.text)).map((other) => replacing(node, other, "off-by-one", isBound ? 0.85 : 0.6));
  }
  if (node.kind === ts.SyntaxKind.TrueKeyword) return [replacing(node, "false", "wrong-boolean", 0.8)];
  if (node.kind === ts.SyntaxKind.FalseKeyword) return [replacing(node, "true", "wrong-boolean", 0.8)];
  if (ts.isPropertyAccessExpression(node) && Object.hasOwn(METHODS, node.name.text)) {
    const { name } = node;
    const kind = ROUNDINGS.includes(name.text) ? "wrong-rounding" : "wrong-function";
    return METHODS[name.text].map((other) => replacing(name, other, kind, name.text === "floor" ? 0.2 : 0.9));
  }
  if (ts.isPrefixUnaryExpression(node) && node.operator === ts.SyntaxKind.ExclamationToken) {
    return [replacing(node, node.operand.getText(), "reversed-condition", 0.7)];
  }
  if (ts.isPostfixUnaryExpression(node)) {
    const isIncrement = node.operator === ts.SyntaxKind.PlusPlusToken;
    return [
      replacing(node, node.operand.getText() + (isIncrement ? "--" : "++"), "wrong-operator", isIncrement ? 0.5 : 0.7),
    ];
  }
  const isInFunction = ts.findAncestor(node.parent, ts.isFunctionLike) !== undefined;
  const isDroppable =
    ts.isExpressionStatement(node) ||
    ts.isBreakOrContinueStatement(node) ||
    (ts.isIfStatement(node) && !node.elseStatement);
  return isInFunction && isDroppable ? [replacing(node, DROPPED, "extra-statement", 0.2)] : [];
}

function slipBetween(operator: string, other: string): [SlipKind, likelihood: number] {
  if (/^[&|]/.test(operator)) return ["and-or", 0.9];
  if (/^[<>]/.test(operator)) return operator[0] === other[0] ? ["off-by-one", 1] : ["wrong-comparison", 0.35];
  return operator.endsWith("==") ? ["wrong-comparison", 0.6] : ["wrong-operator", 0.55];
}

function neighboursOf(number: number): string[] {
  return [number + 1, number - 1].map((value) => (value < 0 ? `(${value})` : `${value}`));
}

import type { Node, SourceCode } from "../analysis/syntax.js";
import { constantValue, isComparison, slipRule, type SlipRule } from "./slip-rule.js";

export const fixedCondition: SlipRule = slipRule(
  [
    "This condition is always true or always false, since one value cannot be two things at once.",
    "Swap || and &&: 'neither' needs &&, and 'either' needs ||.",
  ],
  (report, code) => ({
    LogicalExpression(node): void {
      const { left, right, operator } = node;
      const last = left.type === "LogicalExpression" && left.operator === operator ? left.right : left;
      if (isEmptyRange(last, right, operator, code)) report(node);
      const operators = operator === "||" ? /^!==?$/ : /^===?$/;
      if (operator === "??" || !isComparison(last, operators) || !isComparison(right, operators)) return;
      const isLiteral = (side: Node): boolean => (constantValue(side, code) ?? side).type === "Literal";
      // A loop that waits for either of two values is wrong with || even where one of them is a variable.
      const isLoopTest = /While/.test(node.parent.type) && operator === "||";
      const differ = code.getText(last.right) !== code.getText(right.right);
      if (
        isSameValue(last.left, right.left, code) &&
        differ &&
        (isLoopTest || (isLiteral(last.right) && isLiteral(right.right)))
      )
        report(node);
    },
  }),
);

/** Two calls of one function may give different results. */
function isSameValue(one: Node, other: Node, code: SourceCode): boolean {
  return code.getText(one) === code.getText(other) && !code.getText(one).includes("(");
}

/** Such as `x < 1 && x > 6`, which nothing is, or `x >= 1 || x <= 6`, which everything is. */
function isEmptyRange(first: Node, second: Node, operator: string, code: SourceCode): boolean {
  if (!isComparison(first, /^[<>]/) || !isComparison(second, /^[<>]/) || first.operator[0] === second.operator[0])
    return false;
  const [below, above] = first.operator[0] === "<" ? [first, second] : [second, first];
  const [upper, lower] = [below, above].map(({ right }) => Number(code.getText(constantValue(right, code) ?? right)));
  return isSameValue(first.left, second.left, code) && (operator === "&&" ? upper < lower : upper > lower);
}

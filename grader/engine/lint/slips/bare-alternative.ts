import { variableNamed, type Node, type SourceCode } from "../analysis/syntax.js";
import { constantValue, isComparison, isTested, slipRule, type SlipRule } from "./slip-rule.js";

export const bareAlternative: SlipRule = slipRule(
  [
    "This value stands alone beside || or &&, so it is not compared with anything.",
    "Write each comparison in full: x === a || x === b.",
  ],
  (report, code) => ({
    LogicalExpression({ left, right, operator }): void {
      const last = left.type === "LogicalExpression" ? left.right : left;
      // In JSX, `count > 0 && "text"` is the usual way to show something or nothing.
      const isShown =
        operator === "&&" && code.getAncestors(right).some(({ type }) => /^(JSX|Array|Template)/.test(type));
      if (
        operator !== "??" &&
        isComparison(last, /^[=!]==?$/) &&
        (isPlainValue(right, code) || isNumber(right, code)) &&
        !isShown
      )
        report(right);
    },
    // `7 || 11` is just 7, whether it is compared, looked for or made a case.
    "LogicalExpression[operator!='??'], SequenceExpression"(node: Node): void {
      const first =
        node.type === "LogicalExpression" ? node.left : node.type === "SequenceExpression" ? node.expressions[0] : node;
      if (isPlainValue(first, code) && /^(Binary|Call)Expression$|^SwitchCase$/.test(node.parent?.type ?? ""))
        report(node);
    },
  }),
);

/** A number or a text, or a constant that holds one. */
function isPlainValue(node: Node, code: SourceCode): boolean {
  const value = constantValue(node, code) ?? node;
  return value.type === "Literal" && typeof value.value !== "boolean" && value.value !== null;
}

/** A variable that is calculated with, or compared with a number, somewhere. */
function isNumber(node: Node, code: SourceCode): boolean {
  const variable = node.type === "Identifier" && isTested(node) ? variableNamed(node.name, node, code) : undefined;
  const uses = variable?.references.map(({ identifier }) => identifier.parent) ?? [];
  return uses.some(
    (use) => use.type === "BinaryExpression" && /^[-*/<>]|\d$/.test(use.operator + code.getText(use.right)),
  );
}

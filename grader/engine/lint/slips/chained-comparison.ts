import { isComparison, slipRule, type SlipRule } from "./slip-rule.js";

export const chainedComparison: SlipRule = slipRule(
  [
    "Comparisons cannot be chained: the second one gets the true or false of the first.",
    "Write two comparisons, joined with &&.",
  ],
  (report, code) => ({
    BinaryExpression(node): void {
      const { left, right } = node;
      const isBracketed = code.getTokenAfter(left)?.value === ")";
      const comparesTruths = isComparison(right) || (right.type === "Literal" && typeof right.value === "boolean");
      const isOrder = (each: typeof left): boolean => isComparison(each, /^[<>]/);
      if (
        isComparison(node) &&
        isComparison(left) &&
        isOrder(left) === isOrder(node) &&
        !isBracketed &&
        !comparesTruths
      )
        report(node);
    },
  }),
);

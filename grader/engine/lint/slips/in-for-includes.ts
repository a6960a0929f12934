import { isList, slipRule, type SlipRule } from "./slip-rule.js";

export const inForIncludes: SlipRule = slipRule(
  ["The word in asks whether a list has this index, not whether it holds this item.", "Use list.includes(item)."],
  (report, code) => ({
    BinaryExpression(node): void {
      if (node.operator === "in" && isList(node.right, code)) report(node);
    },
  }),
);

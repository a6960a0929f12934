import { slipRule, type SlipRule } from "./slip-rule.js";

export const lostIncrement: SlipRule = slipRule(
  [
    "x++ gives the old value, and this assigns that back, so the variable never changes.",
    "Write x++ by itself, or add 1 with +=.",
  ],
  (report, code) => ({
    AssignmentExpression(node): void {
      const { left, right } = node;
      if (right.type === "UpdateExpression" && !right.prefix && code.getText(right.argument) === code.getText(left))
        report(node);
    },
  }),
);

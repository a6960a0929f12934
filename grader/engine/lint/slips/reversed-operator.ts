import type { Node } from "../analysis/syntax.js";
import { slipRule, type SlipRule } from "./slip-rule.js";

export const reversedOperator: SlipRule = slipRule(
  ["The two signs are the wrong way round: =+ and =- only assign, and add or subtract nothing.", "Write += or -=."],
  (report, code) => ({
    "AssignmentExpression[operator='=']"(node: Node): void {
      if (node.type !== "AssignmentExpression") return;
      if (
        /^\s*=[-+]\s/.test(code.text.slice(node.left.range[1], node.range[1])) ||
        /^\+(?!\+)\s*\d/.test(code.getText(node.right))
      )
        report(node);
    },
  }),
);

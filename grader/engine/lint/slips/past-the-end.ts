import { descendants } from "../analysis/syntax.js";
import { isComparison, slipRule, type SlipRule } from "./slip-rule.js";

export const pastTheEnd: SlipRule = slipRule(
  [
    "This is off by one: it goes past the end of the list, whose last index is length - 1.",
    "An index must stay below the length.",
  ],
  (report, code) => ({
    MemberExpression(node): void {
      const isAdded = node.parent.type === "AssignmentExpression" && node.parent.left === node;
      if (node.computed && !isAdded && code.getText(node.property) === `${code.getText(node.object)}.length`)
        report(node);
    },
    ForStatement({ test, body }): void {
      if (!test || !isComparison(test, /^<=$/) || !code.getText(test.right).endsWith(".length")) return;
      const item = `${code.getText(test.right).replace(/\.length$/, "")}[${code.getText(test.left)}]`;
      if (descendants(body, code).some((node) => node.type === "MemberExpression" && code.getText(node) === item))
        report(test);
    },
  }),
);

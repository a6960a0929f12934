import type { Node } from "../analysis/syntax.js";
import { isList, slipRule, type SlipRule } from "./slip-rule.js";

export const forInOverList: SlipRule = slipRule(
  ["for … in gives a list's indexes, as text, and not its items.", "Write for … of to get the items."],
  (report, code) => ({
    ForInStatement(node): void {
      const [variable] = code.getDeclaredVariables(node.left);
      // As an index into the same list, or once it is converted, the text does no harm.
      const isHarmless = ({ identifier: { parent } }: { identifier: Node }): boolean =>
        parent?.type === "VariableDeclarator" ||
        (parent?.type === "MemberExpression" && code.getText(parent.object) === code.getText(node.right)) ||
        (parent?.type === "CallExpression" && /^(Number|parseInt)$/.test(code.getText(parent.callee)));
      if (isList(node.right, code) && !variable?.references.every(isHarmless)) report(node);
    },
  }),
);

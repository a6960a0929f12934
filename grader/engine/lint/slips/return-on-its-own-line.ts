import { slipRule, type SlipRule } from "./slip-rule.js";

export const returnOnItsOwnLine: SlipRule = slipRule(
  [
    "A line break ends a return, so this returns nothing, and the value on the next line is never reached.",
    "Start the value on the same line as the return.",
  ],
  (report, code) => ({
    ReturnStatement(node): void {
      const isLast = code.getTokenAfter(node)?.value === "}";
      if (code.getText(node) === "return" && node.parent.type === "BlockStatement" && !isLast) report(node);
    },
  }),
);

import { callTaking, enclosingFunction, methodName } from "../analysis/syntax.js";
import { slipRule, type SlipRule } from "./slip-rule.js";

export const returnInForEach: SlipRule = slipRule(
  [
    "A return inside forEach leaves only the callback. The loop goes on, and the value is thrown away.",
    "Use a for … of loop, from which a return does leave the function.",
  ],
  (report) => ({
    ReturnStatement(node): void {
      const callback = enclosingFunction(node);
      const call = callback && callTaking(callback);
      if (call && methodName(call) === "forEach" && node.argument && node.argument.type !== "CallExpression")
        report(node);
    },
  }),
);

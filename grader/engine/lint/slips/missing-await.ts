import { enclosingFunction } from "../analysis/syntax.js";
import { isTested, ownFunction, slipRule, type SlipRule } from "./slip-rule.js";

export const missingAwait: SlipRule = slipRule(
  [
    "This calls an async function without await, so the program goes on before it has finished.",
    "Put await before the call.",
  ],
  (report, code) => ({
    CallExpression(node): void {
      const callee = ownFunction(node.callee, code);
      const givesPromise =
        callee?.async || (callee?.returnType && /^:\s*Promise</.test(code.getText(callee.returnType)));
      const isDropped = node.parent.type === "ExpressionStatement" && enclosingFunction(node)?.async;
      if (givesPromise && (isDropped || isTested(node) || /^(Binary|Template)/.test(node.parent.type))) report(node);
    },
  }),
);

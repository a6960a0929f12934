import { callTaking } from "../analysis/syntax.js";
import { isMethod, slipRule, type SlipRule } from "./slip-rule.js";

export const unboundMethod: SlipRule = slipRule(
  [
    "This hands over a method without its object, so inside it this. refers to nothing.",
    "Wrap the call in an arrow function: () => object.method().",
  ],
  (report, code, text) => ({
    MemberExpression(node): void {
      const { parent } = node;
      const isHandler =
        (parent.type === "Property" && /^on[A-Z]/.test(code.getText(parent.key))) ||
        (parent.type === "JSXExpressionContainer" && /^on[A-Z]/.test(code.getText(parent.parent))) ||
        /\.(map|forEach|filter)$|^set(Timeout|Interval)$/.test(code.getText(callTaking(node)?.callee ?? node.property));
      if (isHandler && isMethod(node, text)) report(node);
    },
  }),
);

import { methodName } from "../analysis/syntax.js";
import { constantValue, ownFunction, slipRule, type SlipRule } from "./slip-rule.js";

export const sharedFill: SlipRule = slipRule(
  [
    "fill puts the same one object in every place, so they are all shared and change together.",
    "Make a new one for each place, in a loop.",
  ],
  (report, code) => ({
    CallExpression(node): void {
      const [given] = node.arguments;
      if (methodName(node) !== "fill" || given === undefined) return;
      const value = constantValue(given, code) ?? given;
      const maker = value.type === "CallExpression" ? ownFunction(value.callee, code) : undefined;
      const makesObject = maker !== undefined && /(return|=>) \(?([{[]|new )/.test(code.getText(maker));
      const isObject =
        makesObject || /^(Object|Array|New)Expression$/.test(value.type) || /^(new )?Array\(/.test(code.getText(value));
      // In fill(x).map(…) it is only a placeholder.
      if (isObject && node.parent.type !== "MemberExpression") report(given);
    },
  }),
);

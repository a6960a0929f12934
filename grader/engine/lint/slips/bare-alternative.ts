import { constantValue, isComparison, slipRule, type SlipRule } from "./slip-rule.js";

export const bareAlternative: SlipRule = slipRule(
  [
    "This value stands alone beside || or &&, so it is not compared with anything.",
    "Write each comparison in full: x === a || x === b.",
  ],
  (report, code) => ({
    LogicalExpression({ left, right, operator }): void {
      const last = left.type === "LogicalExpression" ? left.right : left;
      const value = constantValue(right, code) ?? right;
      const isPlain = value.type === "Literal" && typeof value.value !== "boolean" && value.value !== null;
      // In JSX, `count > 0 && "text"` is the usual way to show something or nothing.
      const isShown =
        operator === "&&" && code.getAncestors(right).some(({ type }) => /^(JSX|Array|Template)/.test(type));
      if (operator !== "??" && isComparison(last, /^[=!]==?$/) && isPlain && !isShown) report(right);
    },
  }),
);

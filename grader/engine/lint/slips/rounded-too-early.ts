import { slipRule, type SlipRule } from "./slip-rule.js";

export const roundedTooEarly: SlipRule = slipRule(
  [
    "This rounds Math.random() before it is multiplied, so it always gives the same number.",
    "Move the closing parenthesis, so that the multiplying is inside.",
  ],
  (report, code) => ({
    CallExpression(node): void {
      if (/^Math\.(floor|ceil|trunc)\(\s*Math\.random\(\)\s*\)$/.test(code.getText(node))) report(node);
    },
  }),
);

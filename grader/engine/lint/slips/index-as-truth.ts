import { methodName } from "../analysis/syntax.js";
import { isTested, slipRule, type SlipRule } from "./slip-rule.js";

export const indexAsTruth: SlipRule = slipRule(
  [
    "This gives an index, not true or false: -1 for none counts as true, and 0 for the first as false.",
    "Use includes or some, or compare the index with -1.",
  ],
  (report) => ({
    CallExpression(node): void {
      if (/^(indexOf|findIndex)$/.test(methodName(node) ?? "") && isTested(node)) report(node);
    },
  }),
);

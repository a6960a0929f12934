import type { Node } from "../analysis/syntax.js";
import { isTested, ownFunction, slipRule, type SlipRule } from "./slip-rule.js";

const BUILT_IN = /^Math\.random$|\.(toLowerCase|toUpperCase|trim|toString|toFixed)$/;

export const functionNotCalled: SlipRule = slipRule(
  ["This names a function but does not call it.", "Put parentheses after its name to call it."],
  (report, code) => {
    // A method of another object is known only by its name, which must be no field's name too.
    const isMethodName = (name: string): boolean =>
      new RegExp(`^\\s*(public |private )?${name}\\(.*\\{`, "m").test(code.text) &&
      !new RegExp(`\\b${name}\\??(:| =)`).test(code.text);
    function check(node: Node): void {
      const { parent } = node;
      const isValue =
        /^(ExpressionStatement|TemplateLiteral)$/.test(parent?.type ?? "") ||
        (parent?.type === "BinaryExpression" && parent.operator !== "instanceof") ||
        isTested(node);
      if (!isValue) return;
      const method = node.type === "MemberExpression" && !node.computed ? code.getText(node.property) : undefined;
      if (
        ownFunction(node, code) ||
        BUILT_IN.test(code.getText(node)) ||
        (method && /^\w+$/.test(method) && isMethodName(method))
      )
        report(node);
    }
    return { Identifier: check, MemberExpression: check };
  },
);

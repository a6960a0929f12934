import type { Node } from "../analysis/syntax.js";
import { isMethod, isTested, ownFunction, slipRule, type SlipRule } from "./slip-rule.js";

const BUILT_IN = /^Math\.random$|\.(toLowerCase|toUpperCase|trim|toString|toFixed)$/;

export const functionNotCalled: SlipRule = slipRule(
  ["This names a function but does not call it.", "Put parentheses after its name to call it."],
  (report, code, text) => {
    function check(node: Node): void {
      const { parent } = node;
      const isHandlersBody =
        parent?.type === "ArrowFunctionExpression" &&
        parent.body === node &&
        /^on[A-Z]/.test(
          code.getText(parent.parent.type === "Property" ? parent.parent : (parent.parent.parent ?? parent)),
        );
      const isValue =
        /^(ExpressionStatement|TemplateLiteral)$/.test(parent?.type ?? "") ||
        (parent?.type === "BinaryExpression" && parent.operator !== "instanceof") ||
        isTested(node);
      if (!isValue && !isHandlersBody) return;
      if (ownFunction(node, code) || BUILT_IN.test(code.getText(node)) || isMethod(node, text)) report(node);
    }
    return { Identifier: check, MemberExpression: check };
  },
);

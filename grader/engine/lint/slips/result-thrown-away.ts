import type { TSESTree } from "@typescript-eslint/utils";
import { descendants, methodName, type FunctionNode, type Node, type SourceCode } from "../analysis/syntax.js";
import { isMethod, ownFunction, slipRule, type SlipRule } from "./slip-rule.js";

/** These change nothing, and only return a value. */
const PURE_METHODS =
  /^(to(Lower|Upper)Case|trim|toFixed|toString|toSorted|toReversed|slice|concat|filter|replace|replaceAll|split|join|includes|indexOf)$/;
const PURE_FUNCTIONS = /^(Math\.\w+|Number|String|parseInt|parseFloat)$/;

export const resultThrownAway: SlipRule = slipRule(
  [
    "The result of this call is thrown away, and the call changes nothing by itself.",
    "Assign the result to a variable, or return it.",
  ],
  (report, code, text) => ({
    "ExpressionStatement > CallExpression"(node: Node): void {
      if (node.type !== "CallExpression") return;
      // Some programs throw a draw away on purpose.
      if (isPure(node, code, text) && code.getText(node.callee) !== "Math.random") report(node);
    },
  }),
);

/** Whether the call returns a value, and plainly does nothing else: it sets no field or outer variable. */
function isPure(
  call: TSESTree.CallExpression,
  code: SourceCode,
  text: string,
  seen = new Set<FunctionNode>(),
): boolean {
  const { callee } = call;
  const own = ownFunction(callee, code);
  if (!own)
    return (
      PURE_FUNCTIONS.test(code.getText(callee)) ||
      (PURE_METHODS.test(methodName(call) ?? "") && !isMethod(callee, text))
    );
  if (seen.has(own)) return true;
  seen.add(own);
  const nodes = descendants(own.body, code);
  const returns =
    own.body.type !== "BlockStatement" || nodes.some((node) => node.type === "ReturnStatement" && node.argument);
  const locals = nodes.flatMap((node) =>
    node.type === "VariableDeclarator" ? code.getText(node.id).split(":")[0] : [],
  );
  return (
    returns &&
    nodes.every((node) => {
      if (node.type === "AssignmentExpression") return locals.includes(code.getText(node.left));
      if (node.type === "UpdateExpression") return locals.includes(code.getText(node.argument));
      if (node.type === "UnaryExpression") return node.operator !== "delete";
      return node.type === "CallExpression" ? isPure(node, code, text, seen) : node.type !== "ThrowStatement";
    })
  );
}

import { descendants, methodName, type FunctionNode, type Node, type SourceCode } from "../analysis/syntax.js";
import { ownFunction, slipRule, type SlipRule } from "./slip-rule.js";

/** These change nothing, and only return a value. */
const PURE_METHODS =
  /^(to(Lower|Upper)Case|trim|toFixed|toString|toSorted|toReversed|slice|concat|filter|replace|replaceAll|split|join|includes|indexOf)$/;
const PURE_FUNCTIONS = /^(Math\.\w+|Number|String|parseInt|parseFloat)$/;

export const resultThrownAway: SlipRule = slipRule(
  [
    "The result of this call is thrown away, and the call changes nothing by itself.",
    "Assign the result to a variable, or return it.",
  ],
  (report, code) => ({
    "ExpressionStatement > CallExpression"(node: Node): void {
      if (node.type !== "CallExpression") return;
      const own = ownFunction(node.callee, code);
      const isPure = own
        ? onlyReturns(own, code)
        : PURE_FUNCTIONS.test(code.getText(node.callee)) || PURE_METHODS.test(methodName(node) ?? "");
      // Some programs throw a draw away on purpose.
      if (isPure && code.getText(node.callee) !== "Math.random") report(node);
    },
  }),
);

/** Whether it returns a value, and plainly does nothing else: it sets no field or outer variable, and calls little. */
function onlyReturns(own: FunctionNode, code: SourceCode, seen = new Set([own])): boolean {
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
      if (node.type !== "CallExpression") return node.type !== "ThrowStatement";
      const callee = ownFunction(node.callee, code);
      if (callee) return seen.has(callee) || onlyReturns(callee, code, seen.add(callee));
      return PURE_FUNCTIONS.test(code.getText(node.callee)) || PURE_METHODS.test(methodName(node) ?? "");
    })
  );
}

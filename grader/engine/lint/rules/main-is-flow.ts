import { findFunction } from "../analysis/find-function.js";
import { descendants, enclosingFunction, quote, type Node, type SourceCode } from "../analysis/syntax.js";
import type { Rule } from "./rule.js";

const CALLS = new Set(["CallExpression", "NewExpression", "TaggedTemplateExpression"]);
const ACTIONS = new Set([...CALLS, "AssignmentExpression", "UpdateExpression", "AwaitExpression", "YieldExpression"]);

export const mainIsFlow: Rule<"empty" | "notFlow"> = {
  meta: {
    type: "suggestion",
    docs: { description: "Require a main made of declarations, assignments, calls and control structures" },
    schema: [],
    messages: {
      empty: "main does not call any function yet.",
      notFlow: "{{code}} is not a declaration, an assignment or a call, so it does nothing.",
    },
  },
  create: (context) => ({
    Program(): void {
      const code = context.sourceCode;
      const main = findFunction(code, "main");
      if (!main) return;
      const nodes = descendants(main.body, code);
      if (!nodes.some((node) => CALLS.has(node.type) && !isPlaceholder(node, code))) {
        context.report({ loc: main.loc.start, messageId: "empty" });
      }
      for (const node of nodes) {
        if (node.type !== "ExpressionStatement" || node.directive || enclosingFunction(node) !== main) continue;
        if (descendants(node, code).some(isAction)) continue;
        context.report({ node, messageId: "notFlow", data: { code: quote(node.expression, code) } });
      }
    },
  }),
};

/**
 * A starter's `throw new Error("TODO")` is not a call of the program's own. The SyntaxError that the compiler puts in
 * place of a broken main stands for code that was written, and that mistake has been paid for elsewhere.
 */
function isPlaceholder(node: Node, code: SourceCode): boolean {
  return node.parent?.type === "ThrowStatement" && !code.getText(node).startsWith("new SyntaxError(");
}

function isAction(node: Node): boolean {
  return ACTIONS.has(node.type) || (node.type === "UnaryExpression" && node.operator === "delete");
}

import { hasCommentAbove, hasCommentBeside } from "../analysis/comments.js";
import { isFunction, unwrap } from "../analysis/syntax.js";
import type { Rule } from "./rule.js";

const LOOPS = new Set(["ForStatement", "ForInStatement", "ForOfStatement"]);

export const variableComments: Rule<"missing"> = {
  meta: {
    type: "suggestion",
    docs: { description: "Require a comment above or beside each variable, except a loop's own" },
    schema: [],
    messages: { missing: "The variable {{name}} has no comment." },
  },
  create: (context) => ({
    VariableDeclarator(node): void {
      const code = context.sourceCode;
      const declaration = node.parent;
      if (LOOPS.has(declaration.parent.type) || (node.init && isFunction(unwrap(node.init)))) return;
      if (hasCommentAbove(node, code) || hasCommentAbove(declaration, code) || hasCommentBeside(node, code)) return;
      const [variable] = code.getDeclaredVariables(node);
      if (variable) context.report({ node: node.id, messageId: "missing", data: { name: variable.name } });
    },
  }),
};

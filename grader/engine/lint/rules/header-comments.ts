import type { TSESTree } from "@typescript-eslint/utils";
import { hasCommentAbove, isAnyComment, saysSomething } from "../analysis/comments.js";
import { enclosingFunction, isFunction, keyName, unwrap, withWrappers } from "../analysis/syntax.js";
import type { Node, SourceCode } from "../analysis/syntax.js";
import type { Rule } from "./rule.js";

export const headerComments: Rule<"missing" | "empty"> = {
  meta: {
    type: "suggestion",
    docs: { description: "Require a comment above each named function, class, method and constructor" },
    schema: [],
    messages: {
      missing: "The {{what}} has no comment above it.",
      empty: "The comment above the {{what}} does not say what it is for.",
    },
  },
  create(context) {
    const code = context.sourceCode;

    function check(declarations: Node[], name: Node, kind: string): void {
      const label = code.getText(name).replace(/[:?!][^]*/, "");
      if (declarations.some((declaration) => hasCommentAbove(declaration, code, saysSomething(label)))) return;
      const what = kind === "constructor" ? kind : `${kind} ${label}`;
      const isEmpty = declarations.some((declaration) => hasCommentAbove(declaration, code, isAnyComment));
      context.report({ node: name, messageId: isEmpty ? "empty" : "missing", data: { what } });
    }

    return {
      FunctionDeclaration(node): void {
        if (!node.id || isLocalCallback(node, code)) return;
        const overloads = code.getDeclaredVariables(node)[0].defs.map((definition) => definition.node);
        check(overloads, node.id, "function");
      },
      ClassDeclaration(node): void {
        if (node.id) check([node], node.id, "class");
      },
      VariableDeclarator(node): void {
        const value = node.init && unwrap(node.init);
        if (value?.type === "ClassExpression") check([node], node.id, "class");
        if (isFunction(value) && !isLocalCallback(node, code)) check([node, node.parent], node.id, "function");
      },
      MethodDefinition(node): void {
        if (node.value.type === "TSEmptyBodyFunctionExpression") return;
        check(namesakes(node), node.key, node.kind === "constructor" ? "constructor" : "method");
      },
      PropertyDefinition(node): void {
        if (node.value && isFunction(unwrap(node.value))) check([node], node.key, "method");
      },
      Property(node): void {
        if (node.method && isOnlyCalledByName(node.parent, code)) check([node], node.key, "method");
      },
    };
  },
};

/** Overloads, or a getter and its setter, can share one comment. */
function namesakes(method: TSESTree.MethodDefinition): Node[] {
  const name = keyName(method.key, method.computed);
  return method.parent.body.filter((other) => "key" in other && keyName(other.key, other.computed) === name);
}

/** A function inside another that is handed on, as `onPress={throwDice}` is, is a callback although it has a name. */
function isLocalCallback(declaration: Node, code: SourceCode): boolean {
  if (!enclosingFunction(declaration)) return false;
  return usesOf(declaration, code).some((use) => !(use.parent?.type === "CallExpression" && use.parent.callee === use));
}

/** The methods of any other object literal are handed to someone, as callbacks or as a lookup table. */
function isOnlyCalledByName(object: Node, code: SourceCode): boolean {
  const { parent } = withWrappers(object);
  if (parent?.type !== "VariableDeclarator") return false;
  const uses = usesOf(parent, code);
  return uses.length > 0 && uses.every((use) => use.parent?.type === "MemberExpression" && !use.parent.computed);
}

function usesOf(declaration: Node, code: SourceCode): Node[] {
  const references = code.getDeclaredVariables(declaration)[0]?.references ?? [];
  return references.filter((reference) => reference.isRead()).map(({ identifier }) => withWrappers(identifier));
}

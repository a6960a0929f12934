import { findFunction } from "../analysis/find-function.js";
import { variableNamed, type Node, type Variable } from "../analysis/syntax.js";
import { borrowRule, listOption, type Rule } from "./rule.js";

const BASE_RULE = {
  name: "no-unused-vars",
  options: [{ args: "after-used", argsIgnorePattern: "^_", caughtErrors: "none", ignoreRestSiblings: true }],
  // Not usedOnlyAsType: a constant that only `typeof` mentions is in use, since a type is made from it.
  messageIds: ["unusedVar"],
};

type MessageId = "variable" | "element" | "import" | "parameter" | "declaration";

export const noUnused: Rule<MessageId, [{ required?: string[] }?]> = {
  meta: {
    type: "problem",
    docs: { description: "Disallow unused names, except those that an assignment requires and their parameters" },
    schema: listOption("required"),
    messages: {
      variable: "The value of {{name}} is never used. Use it, or remove the variable.",
      element: "{{name}} is never used. Leave its place empty, as in [, second], or call it _{{name}}.",
      import: "{{name}} is imported but never used. Remove it from the import.",
      parameter: "The parameter {{name}} is never used. Use it, remove it, or call it _{{name}}.",
      declaration: "{{name}} is declared but never used. Use it, or remove it.",
    },
  },
  create(context) {
    const code = context.sourceCode;
    const required = context.options[0]?.required ?? [];

    function isRequired({ name, scope, defs }: Variable): boolean {
      if (defs[0].type !== "Parameter") return scope.type === "module" && required.includes(name);
      return required.some((declared) => findFunction(code, declared) === defs[0].node);
    }

    return borrowRule(BASE_RULE, context, (node) => {
      if (node.type !== "Identifier") return;
      const variable = variableNamed(node.name, node, code);
      if (!variable || isRequired(variable)) return;
      const [declaration] = variable.identifiers;
      if (variable.name.startsWith("_") && mustBeNamed(declaration)) return;
      context.report({ node: declaration, messageId: kindOf(variable), data: { name: variable.name } });
    });
  },
};

/** Destructuring and `for … of` demand a name even for a value that nobody wants. */
function mustBeNamed({ parent }: Node): boolean {
  if (parent?.type !== "VariableDeclarator") return parent?.type === "ArrayPattern" || parent?.type === "Property";
  return parent.parent.parent.type === "ForOfStatement" || parent.parent.parent.type === "ForInStatement";
}

function kindOf({ defs: [{ type, name }] }: Variable): MessageId {
  if (type === "ImportBinding") return "import";
  if (name.parent.type === "ArrayPattern") return "element";
  if (type === "Parameter" && name.parent.type !== "Property") return "parameter";
  return type === "Variable" ? "variable" : "declaration";
}

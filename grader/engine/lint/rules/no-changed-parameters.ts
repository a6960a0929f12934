import { ChangeFinder } from "../analysis/changes.js";
import { callTaking, reassignments, type FunctionNode } from "../analysis/syntax.js";
import type { Rule } from "./rule.js";

export const noChangedParameters: Rule<"reassigned" | "changed"> = {
  meta: {
    type: "suggestion",
    docs: { description: "Disallow giving a parameter a new value, or changing what it holds" },
    schema: [],
    messages: {
      reassigned: "The parameter {{name}} is given a new value.",
      changed: "This changes what the parameter {{name}} holds, for the caller too.",
    },
  },
  create(context) {
    const code = context.sourceCode;

    function check(node: FunctionNode): void {
      // A callback written in place works on its own function's values, as the running total of a `reduce` does.
      if (callTaking(node)) return;
      for (const parameter of code.getDeclaredVariables(node)) {
        const [definition] = parameter.defs;
        if (definition.type !== "Parameter") continue;
        const data = { name: parameter.name };
        const newValues = reassignments(parameter);
        for (const place of newValues) context.report({ node: place, messageId: "reassigned", data });
        // `...rest` is the function's own array.
        if (newValues.length > 0 || definition.rest) continue;
        for (const place of new ChangeFinder(code, false).changesOf(parameter)) {
          context.report({ node: place, messageId: "changed", data });
        }
      }
    }

    return { FunctionDeclaration: check, FunctionExpression: check, ArrowFunctionExpression: check };
  },
};

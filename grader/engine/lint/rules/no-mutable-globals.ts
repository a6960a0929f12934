import { ChangeFinder } from "../analysis/changes.js";
import { changedGlobals } from "../analysis/global-state.js";
import { codeInStringsUsing, HIDDEN_CODE_MESSAGE } from "../analysis/opaque-code.js";
import { importedBy, isRelative } from "../analysis/imports.js";
import { enclosingFunction, reassignments, topLevelVariables, type Variable } from "../analysis/syntax.js";
import { reportQuoting, type Rule } from "./rule.js";

export const noMutableGlobals: Rule<"reassigned" | "changed" | "property" | "global" | "hidden"> = {
  meta: {
    type: "suggestion",
    docs: { description: "Disallow a top-level variable that is reassigned or whose contents change" },
    schema: [],
    messages: {
      reassigned: "{{name}} is a top-level variable, and line {{line}} gives it a new value.",
      changed: "{{name}} is a top-level variable, and line {{line}} changes what it holds.",
      property: "Line {{line}} keeps a value on the function {{name}}, which makes it a top-level variable.",
      global: "This changes {{name}}, which the whole program shares as it would a top-level variable.",
      hidden: HIDDEN_CODE_MESSAGE,
    },
  },
  create: (context) => ({
    Program(program): void {
      const code = context.sourceCode;
      for (const variable of topLevelVariables(code).filter(isProgramVariable)) {
        const isFunction = variable.defs[0].type === "FunctionName";
        const [reassignment] = isFunction ? [] : reassignments(variable);
        // Filling in a table as the file loads is part of declaring it.
        const change = reassignment ?? new ChangeFinder(code, true).changesOf(variable).find(enclosingFunction);
        if (!change) continue;
        context.report({
          node: variable.identifiers[0],
          messageId: reassignment ? "reassigned" : isFunction ? "property" : "changed",
          data: { name: variable.name, line: change.loc.start.line },
        });
      }
      for (const [name, node] of changedGlobals(code)) context.report({ node, messageId: "global", data: { name } });
      const names = topLevelVariables(code).flatMap(({ name, defs }) => (defs[0]?.type === "Variable" ? name : []));
      reportQuoting(context, "hidden", codeInStringsUsing([...names, "globalThis", "global"], program, context));
    },
  }),
};

/** A variable or function of this file, or one imported from another of the program's files. A PascalCase import is a class. */
function isProgramVariable({ name, defs: [definition] }: Variable): boolean {
  if (definition?.type !== "ImportBinding")
    return definition?.type === "Variable" || definition?.type === "FunctionName";
  const isOwn = definition.node.type === "ImportSpecifier" && isRelative(importedBy(definition.parent) ?? "");
  return isOwn && !/^\p{Lu}\p{Ll}/u.test(name);
}

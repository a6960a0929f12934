import { ChangeFinder } from "../analysis/changes.js";
import { importedBy, isRelative } from "../analysis/imports.js";
import { enclosingFunction, reassignments, topLevelVariables, type Variable } from "../analysis/syntax.js";
import type { Rule } from "./rule.js";

export const noMutableGlobals: Rule<"reassigned" | "changed"> = {
  meta: {
    type: "suggestion",
    docs: { description: "Disallow a top-level variable that is reassigned or whose contents change" },
    schema: [],
    messages: {
      reassigned: "{{name}} is a top-level variable, and line {{line}} gives it a new value.",
      changed: "{{name}} is a top-level variable, and line {{line}} changes what it holds.",
    },
  },
  create: (context) => ({
    Program(): void {
      for (const variable of topLevelVariables(context.sourceCode).filter(isProgramVariable)) {
        const [reassignment] = reassignments(variable);
        // Filling in a table as the file loads is part of declaring it.
        const change =
          reassignment ?? new ChangeFinder(context.sourceCode, true).changesOf(variable).find(enclosingFunction);
        if (!change) continue;
        context.report({
          node: variable.identifiers[0],
          messageId: reassignment ? "reassigned" : "changed",
          data: { name: variable.name, line: change.loc.start.line },
        });
      }
    },
  }),
};

/** A variable of this file, or one imported from another of the program's files. A PascalCase import is a class. */
function isProgramVariable({ name, defs: [definition] }: Variable): boolean {
  if (definition?.type !== "ImportBinding") return definition?.type === "Variable";
  const isOwn = definition.node.type === "ImportSpecifier" && isRelative(importedBy(definition.parent) ?? "");
  return isOwn && !/^\p{Lu}\p{Ll}/u.test(name);
}

import { HIDDEN_CODE_MESSAGE, hiddenCodeIn } from "../analysis/opaque-code.js";
import { importedBy, isRelative, withoutExtension } from "../analysis/imports.js";
import { INPUT_OUTPUT, outsideUses } from "../analysis/outside-uses.js";
import type { Node } from "../analysis/syntax.js";
import { listOption, reportQuoting, type Rule } from "./rule.js";

const SCREEN_PACKAGES = /^(react|ink)($|[/-])/;
const KIT_SCREEN = /^rollcall\/kit\.(DieView|Button|showView|startGame|stopGame)(\.|$)/;

export const noUserInterface: Rule<
  "library" | "view" | "screen" | "inputOutput" | "hidden",
  [{ viewFiles?: string[] }?]
> = {
  meta: {
    type: "suggestion",
    docs: { description: "Disallow React, Ink, a view, the kit's screen, reading and printing" },
    schema: listOption("viewFiles"),
    messages: {
      library: 'This imports "{{name}}", which is for the view.',
      view: "This imports the view. The view imports the model, never the other way round.",
      screen: "{{name}} is part of the screen, which is the view's job.",
      inputOutput: "{{name}} reads or prints, which is the view's job.",
      hidden: HIDDEN_CODE_MESSAGE,
    },
  },
  create(context) {
    const views = (context.options[0]?.viewFiles ?? []).map(bareName);

    function checkImport(node: Node): void {
      const name = importedBy(node);
      if (name === undefined) return;
      if (SCREEN_PACKAGES.test(name)) context.report({ node, messageId: "library", data: { name } });
      if (isRelative(name) && views.includes(bareName(name))) context.report({ node, messageId: "view" });
    }

    return {
      ImportDeclaration: checkImport,
      ImportExpression: checkImport,
      ExportAllDeclaration: checkImport,
      ExportNamedDeclaration: checkImport,
      TSImportEqualsDeclaration: checkImport,
      CallExpression: checkImport,
      Program(program): void {
        reportQuoting(context, "hidden", hiddenCodeIn(program, context));
        reportQuoting(context, "screen", outsideUses(program, KIT_SCREEN, context));
        reportQuoting(context, "inputOutput", outsideUses(program, INPUT_OUTPUT, context));
      },
    };
  },
};

function bareName(file: string): string {
  return withoutExtension(file.slice(file.lastIndexOf("/") + 1)).toLowerCase();
}

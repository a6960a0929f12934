import { findFunction } from "../analysis/find-function.js";
import { INPUT_OUTPUT, outsideUses } from "../analysis/outside-uses.js";
import { quote } from "../analysis/syntax.js";
import type { Rule } from "./rule.js";

export const noIoInMain: Rule<"inputOutput"> = {
  meta: {
    type: "suggestion",
    docs: { description: "Disallow reading and printing in main, and in the callbacks written inside it" },
    schema: [],
    messages: { inputOutput: "main reads or prints here, with {{name}}." },
  },
  create: (context) => ({
    Program(): void {
      const main = findFunction(context.sourceCode, "main");
      for (const node of main ? outsideUses(main, INPUT_OUTPUT, context) : []) {
        context.report({ node, messageId: "inputOutput", data: { name: quote(node, context.sourceCode) } });
      }
    },
  }),
};

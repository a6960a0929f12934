import { findFunction } from "../analysis/find-function.js";
import { HIDDEN_CODE_MESSAGE, hiddenCodeIn } from "../analysis/opaque-code.js";
import { INPUT_OUTPUT, outsideUses } from "../analysis/outside-uses.js";
import { reportQuoting, type Rule } from "./rule.js";

export const noIoInMain: Rule<"inputOutput" | "hidden"> = {
  meta: {
    type: "suggestion",
    docs: { description: "Disallow reading and printing in main, and in the callbacks written inside it" },
    schema: [],
    messages: { inputOutput: "main reads or prints here, with {{name}}.", hidden: HIDDEN_CODE_MESSAGE },
  },
  create: (context) => ({
    Program(): void {
      const main = findFunction(context.sourceCode, "main");
      if (!main) return;
      reportQuoting(context, "hidden", hiddenCodeIn(main, context));
      reportQuoting(context, "inputOutput", outsideUses(main, INPUT_OUTPUT, context));
    },
  }),
};

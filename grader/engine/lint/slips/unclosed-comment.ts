import type { Node } from "../analysis/syntax.js";
import { slipRule, type SlipRule } from "./slip-rule.js";

export const unclosedComment: SlipRule = slipRule(
  [
    "This comment is never closed, so it swallows the code below it, up to the end of the next comment.",
    "End it with */.",
  ],
  (report, code) => ({
    Program(): void {
      for (const comment of code.getAllComments()) {
        // A comment that starts with code was made to switch that code off.
        const startsWithWords = /^\*?\s*\*? *[A-Z][\w' ,.-]* /.test(comment.value);
        if (startsWithWords && /[;{}]\s*\n\s*\/\*/.test(comment.value)) report(comment as unknown as Node);
      }
    },
  }),
);

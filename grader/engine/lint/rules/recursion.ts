import { Calls } from "../analysis/calls.js";
import type { Rule } from "./rule.js";

export const recursion: Rule<"recursive"> = {
  meta: {
    type: "suggestion",
    docs: { description: "Find functions that call themselves, directly or through others" },
    schema: [],
    messages: { recursive: "This function calls itself." },
  },
  create: (context) => ({
    "Program:exit"(): void {
      const calls = new Calls(context.sourceCode);
      for (const node of calls.functions) {
        if (calls.reachedFrom(node).has(node)) context.report({ node, messageId: "recursive" });
      }
    },
  }),
};

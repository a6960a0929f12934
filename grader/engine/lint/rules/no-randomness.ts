import { HIDDEN_CODE_MESSAGE, hiddenCodeIn } from "../analysis/opaque-code.js";
import { outsideUses } from "../analysis/outside-uses.js";
import { callTaking, quote, withWrappers, type Node } from "../analysis/syntax.js";
import type { Rule } from "./rule.js";

const RANDOM = /^(Math\.random|crypto\.(webcrypto\.)?(random\w+|getRandomValues)|rollcall\/kit\.(Die|Hand))(\.|$)/;

export const noRandomness: Rule<"random" | "hidden"> = {
  meta: {
    type: "suggestion",
    docs: { description: "Disallow Math.random, crypto's random numbers, and making the kit's Die or Hand" },
    schema: [],
    messages: { random: "{{name}} draws random numbers, which is the model's job.", hidden: HIDDEN_CODE_MESSAGE },
  },
  create: (context) => ({
    Program(program): void {
      for (const node of hiddenCodeIn(program, context)) {
        context.report({ node, messageId: "hidden", data: { name: quote(node, context.sourceCode) } });
      }
      for (const node of outsideUses(program, RANDOM, context)) {
        if (isGivenToConstructor(node)) continue;
        context.report({ node, messageId: "random", data: { name: quote(node, context.sourceCode) } });
      }
    },
  }),
};

/** `new Game(Math.random)` and `new Game(new Hand())` leave the drawing to the game. */
function isGivenToConstructor(node: Node): boolean {
  const value = withWrappers(node);
  const given = value.parent?.type === "NewExpression" && value.parent.callee === value ? value.parent : value;
  return callTaking(given)?.type === "NewExpression";
}

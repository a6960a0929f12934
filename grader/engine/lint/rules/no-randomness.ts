import { HIDDEN_CODE_MESSAGE, hiddenCodeIn } from "../analysis/opaque-code.js";
import { outsideUses } from "../analysis/outside-uses.js";
import { callTaking, withWrappers, type Node } from "../analysis/syntax.js";
import { reportQuoting, type Rule } from "./rule.js";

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
      reportQuoting(context, "hidden", hiddenCodeIn(program, context));
      reportQuoting(
        context,
        "random",
        outsideUses(program, RANDOM, context).filter((node) => !isGivenToConstructor(node)),
      );
    },
  }),
};

/** `new Game(Math.random)` and `new Game(new Hand())` leave the drawing to the game. */
function isGivenToConstructor(node: Node): boolean {
  const value = withWrappers(node);
  const given = value.parent?.type === "NewExpression" && value.parent.callee === value ? value.parent : value;
  return callTaking(given)?.type === "NewExpression";
}

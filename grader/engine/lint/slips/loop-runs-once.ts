import { descendants, type Node } from "../analysis/syntax.js";
import { slipRule, type SlipRule } from "./slip-rule.js";

export const loopRunsOnce: SlipRule = slipRule(
  [
    "This ends the loop on its first turn, whatever happens, so the loop runs only once.",
    "What holds only when every turn is done belongs after the loop, not inside it.",
  ],
  (report, code) => {
    function check({ body }: { body: Node }): void {
      const exit = lastExitOf(body);
      if (exit && !descendants(body, code).some(({ type }) => type === "ContinueStatement")) report(exit);
    }
    return { ForStatement: check, ForOfStatement: check, WhileStatement: check, DoWhileStatement: check };
  },
);

/** The last of its returns and breaks, if every path through the statement has one. */
function lastExitOf(node: Node): Node | undefined {
  if (node.type === "ReturnStatement" || node.type === "BreakStatement") return node;
  if (node.type === "BlockStatement") return node.body.map(lastExitOf).find(Boolean);
  return node.type === "IfStatement" && node.alternate && lastExitOf(node.consequent)
    ? lastExitOf(node.alternate)
    : undefined;
}

import type { Node } from "../analysis/syntax.js";
import { slipRule, type SlipRule } from "./slip-rule.js";

export const missingBraces: SlipRule = slipRule(
  [
    "This line is indented as if it belonged to the if or the loop above, but without braces only one statement does.",
    "Put { and } around all that belongs to it.",
  ],
  (report) => ({
    BlockStatement({ body: statements }): void {
      statements.slice(1).forEach((next, index) => {
        const before = statements[index];
        const body = lastBodyOf(before);
        if (body === before || /^(Block|Empty)Statement$/.test(body.type)) return;
        const linesUp =
          next.loc.start.column === body.loc.start.column && next.loc.start.column > before.loc.start.column;
        // Nothing that follows `if (done) return;` on its line can be meant to be inside the if.
        const sharesLine = next.loc.start.line === body.loc.end.line && body.type === "ExpressionStatement";
        if (linesUp || sharesLine) report(next);
      });
    },
  }),
);

function lastBodyOf(node: Node): Node {
  if (node.type === "IfStatement") return lastBodyOf(node.alternate ?? node.consequent);
  return /^(While|For)/.test(node.type) && "body" in node ? lastBodyOf(node.body as Node) : node;
}

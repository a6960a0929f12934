import { variableNamed, type Node } from "../analysis/syntax.js";
import { slipRule, type SlipRule } from "./slip-rule.js";

export const shadowingLet: SlipRule = slipRule(
  [
    "This declares a new variable that shadows the outer one of the same name, so the outer one does not change.",
    "To change the outer variable, leave out the let or const.",
  ],
  (report, code) => ({
    "BlockStatement > VariableDeclaration > VariableDeclarator[init] > Identifier.id"(node: Node): void {
      if (node.type !== "Identifier") return;
      const { scope } = variableNamed(node.name, node, code) ?? {};
      for (let outer = scope?.upper; scope && outer?.variableScope === scope.variableScope; outer = outer.upper) {
        const { defs = [], references = [] } = outer.set.get(node.name) ?? {};
        const [definition] = defs;
        if (
          definition?.type !== "Variable" ||
          definition.parent.kind !== "let" ||
          definition.node.range[0] > node.range[0]
        )
          continue;
        const block = scope.block.parent ?? scope.block;
        // It matters only if something reads the outer one afterwards, or on the loop's next turn.
        const isInLoop = code.getAncestors(node).some(({ type }) => /^(While|DoWhile|For)/.test(type));
        if (isInLoop || references.some(({ identifier }) => identifier.range[0] > block.range[0])) report(node);
      }
    },
  }),
);

import { variableNamed, type Node } from "../analysis/syntax.js";
import { slipRule, type SlipRule } from "./slip-rule.js";

export const lostAssignment: SlipRule = slipRule(
  [
    "This gives a new value only to the parameter or the loop's variable. The caller's object, or the list, does not change.",
    "Change the object's fields or the list's items, or return the new value.",
  ],
  (report, code) => ({
    AssignmentExpression(node): void {
      const variable = node.left.type === "Identifier" ? variableNamed(node.left.name, node, code) : undefined;
      const [definition] = variable?.defs ?? [];
      const isItem = definition?.type === "Variable" && definition.parent.parent.type === "ForOfStatement";
      if (definition?.type !== "Parameter" && !isItem) return;
      const later = laterCode(node, definition.node);
      const isReadLater = variable!.references.some(
        (reference) =>
          reference.isRead() &&
          ((reference.from.variableScope !== variable!.scope.variableScope &&
            reference.identifier.range[0] < node.range[0]) ||
            code.getAncestors(reference.identifier).some((ancestor) => later.includes(ancestor))),
      );
      if (!isReadLater) report(node);
    },
  }),
);

/** What may run after a node, up to the function or the loop that declares the variable. */
function laterCode(node: Node, declaration: Node): Node[] {
  const { parent } = node;
  if (!parent || parent.range[0] <= declaration.range[0]) return [];
  if (parent.type !== "BlockStatement") {
    const runsOnce = parent.type === "IfStatement" ? parent.test !== node : parent.type === "ExpressionStatement";
    return [...(runsOnce ? [] : [parent]), ...laterCode(parent, declaration)];
  }
  const rest = parent.body.filter(({ range }) => range[0] > node.range[0]);
  return rest.some(({ type }) => type === "ReturnStatement") ? rest : [...rest, ...laterCode(parent, declaration)];
}

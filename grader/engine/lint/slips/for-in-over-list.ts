import { variableNamed, type Node, type SourceCode } from "../analysis/syntax.js";
import { slipRule, type SlipRule } from "./slip-rule.js";

export const forInOverList: SlipRule = slipRule(
  ["for … in gives a list's indexes, as text, and not its items.", "Write for … of to get the items."],
  (report, code) => ({
    ForInStatement(node): void {
      const [variable] = code.getDeclaredVariables(node.left);
      // As an index into the same list, or once it is converted, the text does no harm.
      const isHarmless = ({ identifier: { parent } }: { identifier: Node }): boolean =>
        parent?.type === "VariableDeclarator" ||
        (parent?.type === "MemberExpression" && code.getText(parent.object) === code.getText(node.right)) ||
        (parent?.type === "CallExpression" && /^(Number|parseInt)$/.test(code.getText(parent.callee)));
      if (isList(node.right, code) && !variable?.references.every(isHarmless)) report(node);
    },
  }),
);

/** Judged from how the name is declared, since the linter has no types. */
function isList(node: Node, code: SourceCode): boolean {
  const LIST = String.raw`(:\s*(readonly )?[\w.]+\[\]|:\s*Array<|(:[^=;\n]*)?=\s*(\[|Array|new Array))`;
  if (node.type === "ArrayExpression") return true;
  const definition = node.type === "Identifier" && variableNamed(node.name, node, code)?.defs[0];
  if (definition && definition.type === "Variable" && definition.node.init?.type === "CallExpression")
    return isList(definition.node.init, code);
  const name = /(\w+)(\(\))?$/.exec(code.getText(node))?.[1];
  return name !== undefined && new RegExp(String.raw`\b${name}(\(\))?\s*${LIST}`).test(code.text);
}

import type { TSESLint } from "@typescript-eslint/utils";
import {
  isFunction,
  unwrap,
  variableNamed,
  type FunctionNode,
  type Node,
  type SourceCode,
} from "../analysis/syntax.js";
import type { Rule } from "../rules/rule.js";

/** What is wrong, and what to do. */
export type Advice = [message: string, hint: string];

export type SlipRule = Rule<"slip"> & { advice: Advice };

/** A rule with one thing to say. An editor shows the message and the hint as one. */
export function slipRule(
  advice: Advice,
  listen: (report: (node: Node) => void, code: SourceCode) => TSESLint.RuleListener,
): SlipRule {
  return {
    advice,
    meta: { type: "problem", docs: { description: advice[0] }, schema: [], messages: { slip: advice.join(" ") } },
    create: (context) => listen((node) => context.report({ node, messageId: "slip" }), context.sourceCode),
  };
}

/** What a variable was declared with, if it is never given another value. A function declaration is its own value. */
export function constantValue(node: Node, code: SourceCode): Node | undefined {
  const variable = node.type === "Identifier" ? variableNamed(node.name, node, code) : undefined;
  const [definition] = variable?.defs ?? [];
  if (definition?.type === "FunctionName") return definition.node;
  if (definition?.type !== "Variable" || definition.node.id.type !== "Identifier") return undefined;
  const isChanged = variable!.references.some((reference) => reference.isWrite() && !reference.init);
  return isChanged || !definition.node.init ? undefined : unwrap(definition.node.init);
}

/** The function of this file that a name stands for, or `this.name` in its class. */
export function ownFunction(node: Node, code: SourceCode): FunctionNode | undefined {
  if (node.type === "MemberExpression" && node.object.type === "ThisExpression" && !node.computed) {
    const owner = code.getAncestors(node).findLast(({ type }) => type === "ClassBody");
    const members = owner?.type === "ClassBody" ? owner.body : [];
    const method = members.find(
      (each) =>
        each.type === "MethodDefinition" &&
        each.kind === "method" &&
        code.getText(each.key) === code.getText(node.property),
    );
    return method?.type === "MethodDefinition" && isFunction(method.value) ? method.value : undefined;
  }
  const value = constantValue(node, code);
  return isFunction(value) ? value : undefined;
}

export function isComparison(
  node: Node,
  operators = /^([=!]==?|[<>]=?)$/,
): node is Node & { type: "BinaryExpression" } {
  return node.type === "BinaryExpression" && operators.test(node.operator);
}

/** Whether only the truth of the value matters, as in the condition of an `if`. */
export function isTested(node: Node): boolean {
  const { parent } = node;
  if (parent?.type === "LogicalExpression") return parent.operator !== "??" && isTested(parent);
  return (
    parent !== undefined &&
    (("test" in parent && parent.test === node && parent.type !== "SwitchCase") ||
      (parent.type === "UnaryExpression" && parent.operator === "!"))
  );
}

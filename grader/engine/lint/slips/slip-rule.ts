import type { TSESLint, TSESTree } from "@typescript-eslint/utils";
import { importedCodeIn } from "../analysis/origins.js";
import {
  isFunction,
  keyName,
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

/** A rule with one thing to say. An editor shows the message and the hint as one. `text` has the file, and in the grader those that it imports. */
export function slipRule(
  advice: Advice,
  listen: (report: (node: Node) => void, code: SourceCode, text: string) => TSESLint.RuleListener,
): SlipRule {
  return {
    advice,
    meta: {
      type: "problem",
      docs: { description: advice[0] },
      schema: [],
      messages: { slip: advice.join(" ") },
    },
    create(context): TSESLint.RuleListener {
      const { sourceCode, settings } = context;
      const imported = sourceCode.ast.body.flatMap(
        (node) => (node.type === "ImportDeclaration" && importedCodeIn(settings)?.(node.source.value)) || [],
      );
      const text = [sourceCode, ...imported].map((each) => each.text).join("\n");
      return listen((node) => context.report({ node, messageId: "slip" }), sourceCode, text);
    },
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

/** The operator is part of the type only so that a failed test does not rule out other binary expressions. */
type Comparison = TSESTree.BinaryExpression & { operator: "==" | "===" | "!=" | "!==" | "<" | "<=" | ">" | ">=" };

export function isComparison(node: Node, operators = /^([=!]==?|[<>]=?)$/): node is Comparison {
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

/** Judged from how the name is declared, since the linter has no types. */
export function isList(node: Node, code: SourceCode): boolean {
  const LIST = String.raw`(:\s*(readonly )?[\w.]+\[\]|:\s*Array<|(:[^=;\n]*)?=\s*(\[|Array|new Array))`;
  if (node.type === "ArrayExpression") return true;
  const definition = node.type === "Identifier" && variableNamed(node.name, node, code)?.defs[0];
  if (definition && definition.type === "Variable" && definition.node.init?.type === "CallExpression")
    return isList(definition.node.init, code);
  if (node.type === "MemberExpression" && node.computed) return isList(node.object, code);
  if (definition && definition.type === "Variable" && definition.parent.parent.type === "ForOfStatement")
    return isList(definition.parent.parent.right, code);
  const name = /(\w+)(\(\))?$/.exec(code.getText(node))?.[1];
  return name !== undefined && new RegExp(String.raw`\b${name}(\(\))?\s*${LIST}`).test(code.text);
}

/** Whether `object.name` is a method of a class in `text`, judged by its name. No field may share that. */
export function isMethod(node: Node, text: string): boolean {
  const name = node.type === "MemberExpression" && !node.computed ? keyName(node.property, false) : undefined;
  if (name === undefined || !/^\w+$/.test(name)) return false;
  const isDeclared = new RegExp(`^\\s*(public |private )?${name}\\(.*\\{`, "m").test(text);
  return isDeclared && !new RegExp(`(?<![.\\w])${name}(\\??:| =)|\\.${name}\\.bind\\(`).test(text);
}

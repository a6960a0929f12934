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

/** Also ends the search in `for (const item of item)`. */
const MOST_LIST_DEPTH = 4;

/** What is wrong, and what to do. */
export type Advice = [message: string, hint: string];

export type SlipRule = Rule<"slip"> & { advice: Advice };

/**
 * A rule with one message, which an editor shows together with its hint.
 * `text` is the file's text. In the grader, that of the files that it imports follows.
 */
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

/** Judged from how the name is declared, since the linter has no types. A `depth` of 2 asks for a list of lists. */
export function isList(node: Node, code: SourceCode, depth = 1): boolean {
  if (node.type === "ArrayExpression")
    return depth === 1 || node.elements.some((item) => item !== null && isList(item, code, depth - 1));
  if (node.type === "MemberExpression" && node.computed) return isList(node.object, code, depth + 1);
  const definition = node.type === "Identifier" ? variableNamed(node.name, node, code)?.defs[0] : undefined;
  if (definition?.type === "Variable") {
    const [{ init }, loop] = [definition.node, definition.parent.parent];
    if (loop.type === "ForOfStatement") return depth < MOST_LIST_DEPTH && isList(loop.right, code, depth + 1);
    if (init?.type === "CallExpression" && isList(init, code, depth)) return true;
  }
  const name = /(\w+)(\(\))?$/.exec(code.getText(node))?.[1];
  const typed = String.raw`:\s*(readonly )?[\w.]+(\[\]){${depth}}|:\s*(Array<){${depth}}`;
  const valued = String.raw`(:[^=;\n]*)?=\s*(\[\s*|(new )?Array){${depth}}`;
  const declaration = definition?.type === "Variable" ? definition.node : definition?.name;
  const text = declaration ? code.getText(declaration) : code.text;
  return name !== undefined && new RegExp(String.raw`\b${name}(\(\))?\s*(${typed}|${valued})`).test(text);
}

/** Whether `object.name` is a method of a class in `text`, judged by its name. No field may share that. */
export function isMethod(node: Node, text: string): boolean {
  const name = node.type === "MemberExpression" && !node.computed ? keyName(node.property, false) : undefined;
  // Lists, Sets and Maps have these as fields, whatever methods the program's own classes have.
  if (name === undefined || !/^\w+$/.test(name) || name === "length" || name === "size") return false;
  const isDeclared = new RegExp(`^\\s*(public |private )?${name}\\(.*\\{`, "m").test(text);
  return isDeclared && !new RegExp(`(?<![.\\w])${name}(\\??:| =)|\\.${name}\\.bind\\(`).test(text);
}

import { valueOf } from "../analysis/find-function.js";
import { callTaking, descendants, enclosingFunction, isFunction, reassignments } from "../analysis/syntax.js";
import { variableNamed, type Node, type SourceCode, type Variable } from "../analysis/syntax.js";
import { borrowRule, listOption, type Rule } from "./rule.js";

const underscores = { leadingUnderscore: "allowSingleOrDouble", trailingUnderscore: "allow" };
const MEMBERS = ["classProperty", "classMethod", "accessor", "parameterProperty", "typeProperty", "typeMethod"];

/** Imports and the keys of object literals are not listed: they are someone else's names, or data. */
const CONVENTIONS = [
  { selector: ["variable", "function", "parameter", ...MEMBERS], format: ["camelCase"], ...underscores },
  { selector: ["variable", "parameter"], modifiers: ["destructured"], format: null },
  { selector: MEMBERS, modifiers: ["requiresQuotes"], format: null },
  { selector: ["class", "interface", "typeAlias", "enum", "typeParameter"], format: ["PascalCase"] },
  { selector: "enumMember", format: ["camelCase", "PascalCase", "UPPER_CASE"] },
  { selector: "enumMember", modifiers: ["requiresQuotes"], format: null },
];
const BASE_RULE = {
  name: "naming-convention",
  options: CONVENTIONS,
  messageIds: ["doesNotMatchFormat", "doesNotMatchFormatTrimmed"],
};

const TYPES = /^(Class(Declaration|Expression)|TS(Interface|TypeAlias|Enum)Declaration|TSTypeParameter|TSEnumMember)$/;
const MAKES_COMPONENT = /^(React\.)?(createContext|memo|forwardRef|lazy)$/;

export const names: Rule<"camelCase" | "pascalCase" | "notConstant", [{ required?: string[] }?]> = {
  meta: {
    type: "suggestion",
    docs: { description: "Require camelCase names and PascalCase types, and allow UPPER_CASE constants" },
    schema: listOption("required"),
    messages: {
      camelCase: "{{name}} should be camelCase, as in {{better}}.",
      pascalCase: "{{name}} should be PascalCase, as in {{better}}.",
      notConstant: "{{name}} changes, and UPPER_CASE is for constants. Call it {{better}}.",
    },
  },
  create(context) {
    const code = context.sourceCode;
    const required = new Set(context.options[0]?.required?.flatMap((name) => name.split(".")));
    return borrowRule(BASE_RULE, context, (node) => {
      if (node.type !== "Identifier" && node.type !== "PrivateIdentifier") return;
      const { name } = node;
      if (required.has(name) || !/\p{L}/u.test(name)) return;
      const better = camelCase(name);
      if (TYPES.test(node.parent.type)) {
        const pascal = better.replace(/^./u, (first) => first.toUpperCase());
        return context.report({ node, messageId: "pascalCase", data: { name, better: pascal } });
      }
      const variable = variableNamed(name, node, code);
      const declared = variable?.identifiers.some((identifier) => identifier === node) ? variable : undefined;
      const isUpperCase = name === name.toUpperCase();
      if (isUpperCase && isConstant(node, declared, code)) return;
      if (!name.includes("_") && (declared ? isTypeLike(declared, code) : isTableKey(node))) return;
      const changes = isUpperCase && declared !== undefined && reassignments(declared).length > 0;
      context.report({ node, messageId: changes ? "notConstant" : "camelCase", data: { name, better } });
    });
  },
};

function camelCase(name: string): string {
  const words = name.split("_").filter(Boolean);
  return words
    .map((word) => (word === word.toUpperCase() ? word.toLowerCase() : word))
    .map((word, index) => word.replace(/^./u, (first) => (index === 0 ? first.toLowerCase() : first.toUpperCase())))
    .join("");
}

/** A variable that keeps its first value, or a field that no code assigns to. */
function isConstant(name: Node & { name: string }, variable: Variable | undefined, code: SourceCode): boolean {
  if (variable) return variable.defs[0].type === "Variable" && reassignments(variable).length === 0;
  const field = name.parent;
  if (field?.type === "TSPropertySignature") return true;
  if (field?.type !== "PropertyDefinition") return false;
  const isWrite = (node: Node): boolean => {
    const target = node.type === "AssignmentExpression" ? node.left : node.type === "UpdateExpression" && node.argument;
    return (
      target && target.type === "MemberExpression" && "name" in target.property && target.property.name === name.name
    );
  };
  return field.readonly || !descendants(field.parent, code).some(isWrite);
}

/** A key in the type of a lookup table, as in `const PAYOUTS: { Pair: number } = …`. */
function isTableKey({ parent }: Node): boolean {
  return parent?.type === "TSPropertySignature" && parent.parent.parent?.parent?.parent?.type === "VariableDeclarator";
}

/** What is PascalCase by custom: a React component or context, a class in a variable, an object used as an enum. */
function isTypeLike(variable: Variable, code: SourceCode): boolean {
  const isUsedAsTag = variable.references.some(({ identifier }) => {
    const call = callTaking(identifier);
    return identifier.type === "JSXIdentifier" || (call !== undefined && isCreateElement(call, code));
  });
  if (isUsedAsTag || variable.defs.some(({ type }) => type === "Type")) return true;
  const value = valueOf(variable, code);
  if (isFunction(value)) {
    return descendants(value, code).some((node) => node.type.startsWith("JSX") || isCreateElement(node, code));
  }
  if (value?.type === "ObjectExpression") return value.parent.type === "TSAsExpression" && !enclosingFunction(value);
  if (value?.type !== "CallExpression") return value?.type === "ClassExpression";
  const callee = code.getText(value.callee);
  return MAKES_COMPONENT.test(callee) || callee === "Object.freeze";
}

function isCreateElement(node: Node, code: SourceCode): boolean {
  return node.type === "CallExpression" && /^((React\.)?createElement|h)$/.test(code.getText(node.callee));
}

import { isFunction, keyName, topLevelVariables, unwrap, variableNamed } from "./syntax.js";
import type { FunctionNode, Node, SourceCode, Variable } from "./syntax.js";

/** The function that a file offers as `name` or `Class.method`, however it is declared or exported. */
export function findFunction(code: SourceCode, name: string): FunctionNode | undefined {
  const [outer, method] = name.split(".");
  const value = valueOf(exportedVariable(code, outer), code);
  if (method === undefined) return isFunction(value) ? value : undefined;
  if (value?.type !== "ClassDeclaration" && value?.type !== "ClassExpression") return undefined;
  return value.body.body
    .filter((member) => member.type === "MethodDefinition" || member.type === "PropertyDefinition")
    .filter((member) => keyName(member.key, member.computed) === method)
    .map((member) => member.value && unwrap(member.value))
    .find(isFunction);
}

/** The variable that is exported under a name, or else the top-level variable of that name. */
export function exportedVariable(code: SourceCode, name: string): Variable | undefined {
  const renamed = code.ast.body
    .flatMap((statement) =>
      statement.type === "ExportNamedDeclaration" && !statement.source ? statement.specifiers : [],
    )
    .find(({ exported }) => keyName(exported, false) === name);
  const localName = renamed ? keyName(renamed.local, false) : name;
  return topLevelVariables(code).find((variable) => variable.name === localName);
}

/** What a variable is declared to be, through any chain of `const a = b`. */
export function valueOf(
  variable: Variable | undefined,
  code: SourceCode,
  seen = new Set<Variable>(),
): Node | undefined {
  if (variable === undefined || seen.has(variable)) return undefined;
  seen.add(variable);
  for (const { type, node, name } of variable.defs) {
    if (type === "ClassName" || (type === "FunctionName" && isFunction(node))) return node;
    if (node.type !== "VariableDeclarator" || node.id !== name || !node.init) continue;
    const value = unwrap(node.init);
    return value.type === "Identifier" ? valueOf(variableNamed(value.name, value, code), code, seen) : value;
  }
  return undefined;
}

// Small questions about a syntax tree that several rules ask.
import type { TSESLint, TSESTree } from "@typescript-eslint/utils";

export type Node = TSESTree.Node;
export type SourceCode = Readonly<TSESLint.SourceCode>;
export type Variable = TSESLint.Scope.Variable;
export type FunctionNode =
  TSESTree.FunctionDeclaration | TSESTree.FunctionExpression | TSESTree.ArrowFunctionExpression;

type Wrapper = Node & { expression: Node };

const WRAPPERS = new Set([
  "ChainExpression",
  "TSAsExpression",
  "TSInstantiationExpression",
  "TSNonNullExpression",
  "TSSatisfiesExpression",
  "TSTypeAssertion",
]);

/** Syntax such as `x!` and `x as T`, which leaves the value as it is. */
function isWrapper(node: Node): node is Wrapper {
  return WRAPPERS.has(node.type);
}

export function unwrap(node: Node): Node {
  return isWrapper(node) ? unwrap(node.expression) : node;
}

/** The node with the wrappers around it, so that its parent is what uses its value. */
export function withWrappers(node: Node): Node {
  return node.parent && isWrapper(node.parent) ? withWrappers(node.parent) : node;
}

export function isFunction(node: Node | null | undefined): node is FunctionNode {
  return (
    node?.type === "FunctionDeclaration" ||
    node?.type === "FunctionExpression" ||
    node?.type === "ArrowFunctionExpression"
  );
}

/** The call that a node is an argument of. */
export function callTaking(node: Node): TSESTree.CallExpression | TSESTree.NewExpression | undefined {
  const value = withWrappers(node);
  const { parent } = value;
  const isCall = parent?.type === "CallExpression" || parent?.type === "NewExpression";
  return isCall && parent.callee !== value ? parent : undefined;
}

/** The name in `a.name`, `a["name"]` or `{ name: 1 }`, if it can be read from the code. */
export function keyName(key: Node, computed: boolean): string | undefined {
  if (key.type === "Literal") return String(key.value);
  if (key.type === "TemplateLiteral" && key.expressions.length === 0) return key.quasis[0].value.cooked ?? undefined;
  if (key.type === "PrivateIdentifier") return `#${key.name}`;
  return key.type === "Identifier" && !computed ? key.name : undefined;
}

/** `push`, for the call `list.push(1)`. */
export function methodName(call: TSESTree.CallExpression | TSESTree.NewExpression): string | undefined {
  const callee = unwrap(call.callee);
  return callee.type === "MemberExpression" ? keyName(callee.property, callee.computed) : undefined;
}

/** A node and everything inside it, outer nodes first. */
export function descendants(root: Node, code: SourceCode): Node[] {
  const nodes = [root];
  for (const node of nodes) {
    for (const key of code.visitorKeys[node.type] ?? []) {
      const children = Reflect.get(node, key) as Node | null | undefined | (Node | null)[];
      for (const child of Array.isArray(children) ? children : [children]) if (child) nodes.push(child);
    }
  }
  return nodes;
}

export function enclosingFunction(node: Node): FunctionNode | undefined {
  let outer = node.parent;
  while (outer && !isFunction(outer)) outer = outer.parent;
  return outer ?? undefined;
}

/** The variable that a name stands for at some place. A global that the file does not declare has none. */
export function variableNamed(name: string, place: Node, code: SourceCode): Variable | undefined {
  for (let scope: TSESLint.Scope.Scope | null = code.getScope(place); scope; scope = scope.upper) {
    const variable = scope.set.get(name);
    if (variable && variable.defs.length > 0) return variable;
  }
  return undefined;
}

export function topLevelVariables(code: SourceCode): Variable[] {
  return code.scopeManager?.acquire(code.ast, true)?.variables ?? [];
}

/** The places where a variable gets a new value after its first. */
export function reassignments(variable: Variable): Node[] {
  const writes = variable.references.filter((reference) => reference.isWrite());
  const [first] = writes;
  // In `let limit; limit = 3;` the assignment gives the first value, if it runs only once.
  const statement = first?.identifier.parent.parent;
  const isLateStart =
    statement?.type === "ExpressionStatement" &&
    !first.isRead() &&
    statement.parent === variable.defs[0]?.parent?.parent;
  return writes.filter((write) => !write.init && !(isLateStart && write === first)).map((write) => write.identifier);
}

/** A piece of the student's code, short enough to quote in a message. */
export function quote(node: Node, code: SourceCode): string {
  const text = code.getText(node).replace(/\s+/g, " ");
  return text.length > 40 ? `${text.slice(0, 39)}…` : text;
}

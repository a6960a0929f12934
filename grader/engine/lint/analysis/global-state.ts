// Finds state that is kept outside a program's own variables: on the global object, or on a built-in.
import { ChangeFinder } from "./changes.js";
import { enclosingFunction, variableNamed, type Node, type SourceCode } from "./syntax.js";

const GLOBAL_OBJECT = /^(globalThis|global|window|self)$/;
/** An unknown name is left to the compiler, and `process` has settings that a program may rightly change. */
const BUILT_IN = /^(Array|console|Date|Function|JSON|Map|Math|Number|Object|Reflect|Set|String)$/;

/** For each global that a function changes, the first place where one does. */
export function changedGlobals(code: SourceCode): Map<string, Node> {
  const declared = declaredAsGlobal(code);
  const scope = code.scopeManager?.globalScope;
  const references = [...(scope?.through ?? []), ...(scope?.variables.flatMap((one) => one.references) ?? [])];
  const changed = new Map<string, Node>();
  for (const reference of references) {
    const { identifier } = reference;
    const { name } = identifier;
    const isShared = GLOBAL_OBJECT.test(name) || declared.has(name);
    if (changed.has(name) || !(isShared || BUILT_IN.test(name)) || variableNamed(name, identifier, code)) continue;
    const changes = reference.isWrite() ? [identifier] : new ChangeFinder(code, true).changesThrough(identifier);
    const change = changes.find((node) => enclosingFunction(node) && !isCallOfBuiltIn(node, identifier, code));
    if (change) changed.set(name, change);
  }
  return changed;
}

/** `console.clear()` and `Reflect.set(…)` only have the names of methods that change their object. */
function isCallOfBuiltIn(change: Node, global: Node, code: SourceCode): boolean {
  if (change.type !== "CallExpression" || global.range[0] >= change.callee.range[1]) return false;
  return /\b(console\.clear|Reflect\.set)$/.test(code.getText(change.callee));
}

/** The variables in `declare global { … }`. */
function declaredAsGlobal(code: SourceCode): Set<string> {
  const statements = code.ast.body.flatMap((node) =>
    node.type === "TSModuleDeclaration" && node.kind === "global" ? node.body.body : [],
  );
  return new Set(statements.flatMap((node) => code.getDeclaredVariables(node).map(({ name }) => name)));
}

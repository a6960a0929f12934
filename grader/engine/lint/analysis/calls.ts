// Which of a file's functions each one uses.
import { valueOf } from "./find-function.js";
import { descendants, isFunction, keyName, variableNamed, withWrappers } from "./syntax.js";
import type { FunctionNode, Node, SourceCode } from "./syntax.js";

export class Calls {
  readonly functions: FunctionNode[];
  private readonly used = new Map<FunctionNode, FunctionNode[]>();

  constructor(private readonly code: SourceCode) {
    this.functions = descendants(code.ast, code).filter(isFunction);
  }

  /** The functions with this name. A method may be named as `Class.method`. */
  named(name: string): FunctionNode[] {
    const [own, owner] = name.split(".").reverse();
    const variable = (node: FunctionNode): boolean => valueOf(variableNamed(own, node, this.code), this.code) === node;
    const isOwned = ({ parent }: FunctionNode): boolean => {
      const holder = parent.parent?.parent;
      return holder?.type !== "ClassDeclaration" || holder.id?.name === owner;
    };
    return this.functions.filter((node) => (memberName(node) === own && isOwned(node)) || (!owner && variable(node)));
  }

  /** Those that it calls or passes on, directly or not. It is among them itself only if it is recursive. */
  reachedFrom(start: FunctionNode): Set<FunctionNode> {
    const reached = new Set(this.usedBy(start));
    for (const node of reached) for (const next of this.usedBy(node)) reached.add(next);
    return reached;
  }

  private usedBy(user: FunctionNode): FunctionNode[] {
    if (!this.used.has(user)) {
      const calls = descendants(user.body, this.code).filter((node) => node.type === "CallExpression");
      const uses = calls.flatMap(({ callee, arguments: given }) => [
        ...this.meantBy(callee),
        ...given.flatMap((node) => (node.type === "Identifier" ? this.meantBy(node) : [])),
      ]);
      this.used.set(user, uses);
    }
    return this.used.get(user)!;
  }

  private meantBy(node: Node): FunctionNode[] {
    if (node.type === "Identifier") {
      const value = valueOf(variableNamed(node.name, node, this.code), this.code);
      return isFunction(value) ? [value] : [];
    }
    const name = node.type === "MemberExpression" ? keyName(node.property, node.computed) : undefined;
    if (name === undefined || node.type !== "MemberExpression") return [];
    // In a method called reverse, `text.split("").reverse()` is the array's and not a call of itself.
    const isOwnObject = /^(this|(module\.)?exports)$/.test(this.code.getText(node.object));
    if (!isOwnObject && (name in [] || name in Object("") || name in Math)) return [];
    return this.functions.filter((each) => memberName(each) === name);
  }
}

/** The name of a method, or of the property that a function is assigned to. */
function memberName(node: FunctionNode): string | undefined {
  const holder = withWrappers(node).parent;
  if (holder?.type === "AssignmentExpression" && holder.left.type === "MemberExpression")
    return keyName(holder.left.property, holder.left.computed);
  const isMember =
    holder?.type === "MethodDefinition" || holder?.type === "PropertyDefinition" || holder?.type === "Property";
  return isMember ? keyName(holder.key, holder.computed) : undefined;
}

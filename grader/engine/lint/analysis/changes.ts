// Finds where the contents of an array or object change. There are no types to ask, so a doubtful case is no change.
import type { TSESTree } from "@typescript-eslint/utils";
import { valueOf } from "./find-function.js";
import { callTaking, descendants, isFunction, keyName, methodName, reassignments, unwrap } from "./syntax.js";
import { variableNamed, withWrappers, type Node, type SourceCode, type Variable } from "./syntax.js";

const ARRAY_CHANGERS = ["push", "pop", "shift", "unshift", "splice", "sort", "reverse", "fill", "copyWithin"];
const CHANGING_METHODS = new Set([...ARRAY_CHANGERS, "set", "add", "delete", "clear"]);
const CHANGES_FIRST_ARGUMENT = /^(Object\.(assign|defineProperty)|Reflect\.(set|deleteProperty))$/;

export class ChangeFinder {
  private readonly visiting = new Set<Variable | Node>();
  private methods?: TSESTree.MethodDefinition[];

  /** With `followsCalls`, a call of one of the file's own functions or methods counts if that makes the change. */
  constructor(
    private readonly code: SourceCode,
    private readonly followsCalls: boolean,
  ) {}

  /** The expressions that change what a variable holds, through its own name or through a second one. */
  changesOf(variable: Variable): Node[] {
    return this.once(variable, () =>
      variable.references.filter((use) => use.isRead()).flatMap(({ identifier }) => this.changesThrough(identifier)),
    );
  }

  /** Each piece of code is looked at once for each question, which ends recursion and keeps the search short. */
  private once(subject: Variable | Node, search: () => Node[]): Node[] {
    if (this.visiting.has(subject)) return [];
    this.visiting.add(subject);
    return search();
  }

  /** The same for one use of a value. */
  changesThrough(node: Node): Node[] {
    const value = withWrappers(node);
    const { parent } = value;
    switch (parent?.type) {
      case "MemberExpression":
        return parent.object === value ? this.changesOfMember(parent) : [];
      case "VariableDeclarator":
        return this.changesOfAliases(parent.id);
      case "ForOfStatement":
        return parent.left.type === "VariableDeclaration" ? this.changesOfAliases(parent.left.declarations[0].id) : [];
      default:
        return this.changesAsArgument(value);
    }
  }

  private changesOfMember(member: TSESTree.MemberExpression): Node[] {
    const value = withWrappers(member);
    const { parent } = value;
    if (parent && isWritten(value)) return [parent];
    if (parent?.type !== "CallExpression" || parent.callee !== value) return this.changesThrough(member);

    const name = methodName(parent) ?? "";
    const [callback] = parent.arguments;
    const own = this.ownMethods(name);
    if (own.length > 0) return this.followsCalls && own.every((method) => this.changesThis(method)) ? [parent] : [];
    if (name === "forEach" && isFunction(callback)) return this.changesOfAliases(callback.params[0]);
    return CHANGING_METHODS.has(name) ? [parent] : [];
  }

  private changesAsArgument(value: Node): Node[] {
    const call = callTaking(value);
    if (!call) return [];
    const position = call.arguments.findIndex((argument) => argument === value);
    if (position === 0 && CHANGES_FIRST_ARGUMENT.test(this.code.getText(call.callee))) return [call];
    const callee = unwrap(call.callee);
    if (!this.followsCalls || callee.type !== "Identifier") return [];
    const called = valueOf(variableNamed(callee.name, callee, this.code), this.code);
    return isFunction(called) && this.changesOfAliases(called.params[position]).length > 0 ? [call] : [];
  }

  /** Changes through the names that a pattern declares. `...rest` is a copy, and a reassigned name may hold one. */
  private changesOfAliases(pattern: Node | null | undefined): Node[] {
    switch (pattern?.type) {
      case "Identifier": {
        const alias = variableNamed(pattern.name, pattern, this.code);
        return alias && reassignments(alias).length === 0 ? this.changesOf(alias) : [];
      }
      case "AssignmentPattern":
        return this.changesOfAliases(pattern.left);
      case "ArrayPattern":
        return pattern.elements.flatMap((element) => this.changesOfAliases(element));
      case "ObjectPattern":
        return pattern.properties.flatMap((part) =>
          part.type === "Property" ? this.changesOfAliases(part.value) : [],
        );
      default:
        return [];
    }
  }

  private changesThis(method: TSESTree.MethodDefinition): boolean {
    const uses = (): Node[] => descendants(method.value, this.code).filter(({ type }) => type === "ThisExpression");
    return this.once(method, () => uses().flatMap((use) => this.changesThrough(use))).length > 0;
  }

  private ownMethods(name: string): TSESTree.MethodDefinition[] {
    this.methods ??= topLevelClasses(this.code).flatMap(({ body }) =>
      body.body.filter((member) => member.type === "MethodDefinition"),
    );
    return this.methods.filter(({ key, computed }) => keyName(key, computed) === name);
  }
}

function topLevelClasses(code: SourceCode): TSESTree.ClassDeclaration[] {
  return code.ast.body
    .map((statement) => ("declaration" in statement ? statement.declaration : statement))
    .filter((node) => node?.type === "ClassDeclaration");
}

function isWritten(node: Node): boolean {
  const { parent } = node;
  switch (parent?.type) {
    case "AssignmentExpression":
    case "AssignmentPattern":
    case "ForInStatement":
    case "ForOfStatement":
      return parent.left === node;
    case "UnaryExpression":
      return parent.operator === "delete";
    case "Property":
      return parent.value === node && parent.parent.type === "ObjectPattern";
    default:
      return parent?.type === "UpdateExpression" || parent?.type === "ArrayPattern" || parent?.type === "RestElement";
  }
}

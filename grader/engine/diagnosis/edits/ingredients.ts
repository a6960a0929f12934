// What an edit may be made of. What a fix needs is nearly always there already: in the rest of the file,
// in the spec, or in the message of a failed check.
import ts = require("typescript");
import { groupBy } from "../../../util/lists/group-by.js";
import { isFunctionValue, unwrapped, walk } from "../../compiler/syntax.js";
import { isInside, scopeOf } from "../scopes.js";
import type { RoughTypes } from "./rough-types.js";

export interface Clues {
  spec: string;
  /** The names, messages and hints of the failed checks. */
  failures: string;
  /** The functions and methods that the assignment asks for. */
  required: string[];
}

export interface Variable {
  name: string;
  node: ts.VariableDeclaration | ts.ParameterDeclaration | ts.BindingElement;
}

export interface Callable {
  name: string;
  node: ts.FunctionLikeDeclaration;
  isMethod: boolean;
}

export class Ingredients {
  readonly variables: Variable[] = [];
  readonly callables: Callable[] = [];
  /** Those of each `if`, loop and `? :`. */
  readonly conditions: ts.Expression[] = [];
  readonly numbers: string[];
  readonly strings: string[];
  /** Every mention of each name, as a variable or as a property. */
  private readonly mentions: Map<string, ts.Identifier[]>;

  /** `nodes` are those of one file. */
  constructor(
    readonly nodes: ts.Node[],
    readonly types: RoughTypes,
    readonly clues: Clues,
  ) {
    for (const node of nodes) this.collect(node);
    this.numbers = [...new Set(nodes.filter(ts.isNumericLiteral).map(({ text }) => text))];
    this.strings = [...new Set(nodes.filter(ts.isStringLiteralLike).map(({ text }) => text))];
    this.mentions = groupBy(nodes.filter(ts.isMemberName) as ts.Identifier[], ({ text }) => text);
  }

  variablesAt(place: ts.Node, position = place.getStart()): Variable[] {
    const home = ts.findAncestor(place, ts.isFunctionLike);
    return this.variables.filter(({ node }) => {
      const scope = scopeOf(node);
      const isDeclaredYet = node.end <= position || ts.findAncestor(node, ts.isFunctionLike) !== home;
      return scope.pos <= position && position < scope.end && isDeclaredYet;
    });
  }

  /** Whether code from elsewhere in the file has all of its variables at this place. */
  fitsAt(code: ts.Node, place: ts.Node, position?: number): boolean {
    const present = new Set(this.variablesAt(place, position).map(({ name }) => name));
    const classOf = (node: ts.Node): ts.Node | undefined => ts.findAncestor(node, ts.isClassLike);
    let fits = true;
    walk(code, (node) => {
      if (node.kind === ts.SyntaxKind.ThisKeyword) fits &&= classOf(node) === classOf(place);
      if (!isVariableUse(node) || present.has(node.text)) return;
      fits &&= this.variables.every((other) => other.name !== node.text || isInside(other.node, code));
    });
    return fits;
  }

  /** A name that nothing reads is a strong sign that some line was meant to. */
  isUnread(name: string, within?: ts.Node): boolean {
    return this.mentionsOf(name, within).every((mention) => isDeclaring(mention) || changeTo(mention) !== undefined);
  }

  /** The assignments to a variable or a property, and its `++` and `--`. */
  changesTo(name: string, within?: ts.Node): ts.Node[] {
    return this.mentionsOf(name, within).flatMap((mention) => changeTo(mention) ?? []);
  }

  /** Every value that a variable or a property of this name is given anywhere. */
  valuesOf(name: string): ts.Expression[] {
    return this.mentionsOf(name).flatMap((mention) => {
      const change = changeTo(mention);
      if (change) return ts.isBinaryExpression(change) && change.operatorToken.getText() === "=" ? change.right : [];
      return (isDeclaring(mention) && (mention.parent as ts.VariableDeclaration).initializer) || [];
    });
  }

  private mentionsOf(name: string, within?: ts.Node): ts.Identifier[] {
    return (this.mentions.get(name) ?? []).filter((mention) => !within || isInside(mention, within));
  }

  private collect(node: ts.Node): void {
    const condition = conditionOf(node);
    if (condition) this.conditions.push(condition);
    const { name, initializer } = node as Partial<ts.VariableDeclaration>;
    if (!name || !ts.isMemberName(name)) return;
    const value = initializer && unwrapped(initializer);
    if (ts.isFunctionDeclaration(node) || ts.isMethodDeclaration(node)) {
      this.callables.push({ name: name.text, node, isMethod: ts.isMethodDeclaration(node) });
    } else if (value && isFunctionValue(value) && !ts.isPropertyAssignment(node)) {
      this.callables.push({ name: name.text, node: value, isMethod: ts.isPropertyDeclaration(node) });
    } else if (ts.isVariableDeclaration(node) || ts.isParameter(node) || ts.isBindingElement(node)) {
      this.variables.push({ name: name.text, node });
    }
  }
}

export function conditionOf(node: ts.Node): ts.Expression | undefined {
  if (ts.isIfStatement(node) || ts.isWhileStatement(node) || ts.isDoStatement(node)) return node.expression;
  return ts.isConditionalExpression(node) || ts.isForStatement(node) ? node.condition : undefined;
}

export function isVariableUse(node: ts.Node): node is ts.Identifier {
  if (!ts.isIdentifier(node)) return false;
  const { name, propertyName } = node.parent as Partial<ts.BindingElement>;
  return ts.isShorthandPropertyAssignment(node.parent) || (name !== node && propertyName !== node);
}

/** The assignment, `++` or `--` that has this name as its target. */
export function changeTo(name: ts.Node): ts.Node | undefined {
  const target = ts.isPropertyAccessExpression(name.parent) && name.parent.name === name ? name.parent : name;
  const { parent } = target;
  if (ts.isPostfixUnaryExpression(parent) || ts.isPrefixUnaryExpression(parent)) {
    return [ts.SyntaxKind.PlusPlusToken, ts.SyntaxKind.MinusMinusToken].includes(parent.operator) ? parent : undefined;
  }
  return isAssignment(parent) && parent.left === target ? parent : undefined;
}

export function isAssignment(node: ts.Node): node is ts.AssignmentExpression<ts.AssignmentOperatorToken> {
  const kind = ts.isBinaryExpression(node) ? node.operatorToken.kind : ts.SyntaxKind.Unknown;
  return ts.SyntaxKind.FirstAssignment <= kind && kind <= ts.SyntaxKind.LastAssignment;
}

function isDeclaring(mention: ts.Node): boolean {
  return !ts.isPropertyAccessExpression(mention.parent) && !isVariableUse(mention);
}

export function numbersIn(text: string): string[] {
  return [...new Set(text.match(/(?<![\w.])(0|[1-9]\d{0,3})(\.\d{1,2})?\b/g))];
}

// A guess at the type of each name, from annotations and first values. It only puts the likelier edits first, so it
// ignores scopes, and needs no type checker.
import ts = require("typescript");
import { isFunctionValue, unwrapped, walk } from "../../compiler/syntax.js";
import { lastName } from "./compiled-code.js";

const BUILT_IN: Record<string, string[]> = {
  number: "length floor ceil round random abs min max indexOf Number parseInt parseFloat".split(" "),
  string: "readLine trim toLowerCase toUpperCase toFixed join repeat String".split(" "),
  boolean: "includes some every has startsWith endsWith".split(" "),
};

export class RoughTypes {
  /** A function's is the type of what it returns. */
  private readonly types = new Map(
    Object.entries(BUILT_IN).flatMap(([type, names]) => names.map((name) => [name, type])),
  );
  /** The names of the fields and methods of each class, interface and object. */
  private readonly members: { owner?: string; names: string[] }[] = [
    { owner: "Rect", names: ["x", "y", "width", "height"] },
  ];

  /** How many parameters each function and method has. */
  readonly arities = new Map<string, number>();

  /** `files` are as the student wrote them, with their types. */
  constructor(files: ts.SourceFile[]) {
    for (const name of this.members[0].names) this.types.set(name, "number");
    for (const file of files) walk(file, (node) => this.learnFrom(node));
  }

  ofName(name: string | undefined): string | undefined {
    return name === undefined ? undefined : this.types.get(name);
  }

  of(expression: ts.Node): string | undefined {
    const node = unwrapped(expression);
    if (ts.isNumericLiteral(node) || ts.isPostfixUnaryExpression(node)) return "number";
    if (ts.isStringLiteralLike(node) || ts.isTemplateExpression(node)) return "string";
    if (node.kind === ts.SyntaxKind.TrueKeyword || node.kind === ts.SyntaxKind.FalseKeyword) return "boolean";
    if (ts.isPrefixUnaryExpression(node))
      return node.operator === ts.SyntaxKind.ExclamationToken ? "boolean" : "number";
    if (ts.isConditionalExpression(node)) return this.of(node.whenTrue);
    if (ts.isNewExpression(node)) return lastName(node.expression);
    if (ts.isObjectLiteralExpression(node)) return "object";
    if (ts.isArrayLiteralExpression(node)) return `${(node.elements[0] && this.of(node.elements[0])) ?? "unknown"}[]`;
    if (ts.isElementAccessExpression(node)) return this.itemOf(node.expression);
    if (node.kind === ts.SyntaxKind.ThisKeyword) return ts.findAncestor(node, ts.isClassLike)?.name?.text;
    if (!ts.isBinaryExpression(node)) return this.ofName(lastName(node));
    const operator = node.operatorToken.getText();
    if (/^([<>]=?|[=!]==?|&&|\|\|)$/.test(operator)) return "boolean";
    if (operator === "+" && this.of(node.right) === "string") return "string";
    return /^[-*/%]$/.test(operator) ? "number" : this.of(node.left);
  }

  /** The members of what `owner` stands for. Where its type is not known, those of whatever has a member `known`. */
  membersOf(owner: ts.Node, known: string): string[] {
    const type = this.of(owner);
    const named = this.members.filter((group) => group.owner !== undefined && group.owner === type);
    const groups = named.length > 0 ? named : this.members.filter(({ names }) => names.includes(known));
    return [...new Set(groups.flatMap(({ names }) => names))];
  }

  /** As in `faces.map((face, index) => …)`. */
  private ofCallbackParameter(parameter: ts.ParameterDeclaration): string | undefined {
    const { parameters, parent: call } = parameter.parent;
    if (!ts.isCallExpression(call) || !ts.isPropertyAccessExpression(call.expression)) return undefined;
    if (!/^(map|forEach|filter|find|some|every)$/.test(call.expression.name.text)) return undefined;
    return [this.itemOf(call.expression.expression), "number"][parameters.indexOf(parameter)];
  }

  private itemOf(list: ts.Node): string | undefined {
    return /^(?!unknown)(.+)\[\]$/.exec(this.of(list) ?? "")?.[1];
  }

  private learnFrom(node: ts.Node): void {
    if (ts.isClassLike(node) || ts.isInterfaceDeclaration(node) || ts.isTypeLiteralNode(node)) {
      const owner = ts.isTypeAliasDeclaration(node.parent) ? node.parent.name : ts.getNameOfDeclaration(node);
      this.members.push({ owner: owner?.getText(), names: namesOf(node.members) });
    } else if (ts.isObjectLiteralExpression(node) || ts.isEnumDeclaration(node)) {
      this.members.push({ names: namesOf(ts.isEnumDeclaration(node) ? node.members : node.properties) });
    }
    if ((ts.isMethodDeclaration(node) || ts.isFunctionDeclaration(node)) && node.name) {
      this.arities.set(node.name.getText(), node.parameters.length);
    }
    const { name, type, initializer } = node as Partial<ts.VariableDeclaration>;
    if (!name || !(ts.isIdentifier(name) || ts.isPrivateIdentifier(name)) || this.types.has(name.text)) return;
    const loop = ts.isVariableDeclaration(node) ? node.parent.parent : node;
    const written = type ?? (initializer && isFunctionValue(initializer) ? initializer.type : undefined);
    const found =
      ts.isParameter(node) && !written
        ? this.ofCallbackParameter(node)
        : written
          ? this.written(written)
          : ts.isForOfStatement(loop)
            ? this.itemOf(loop.expression)
            : initializer && this.of(initializer);
    if (found !== undefined) this.types.set(name.text, found);
  }

  private written(type: ts.TypeNode): string | undefined {
    if (ts.isUnionTypeNode(type)) return this.written(type.types[0]);
    if (ts.isLiteralTypeNode(type)) return this.of(type.literal);
    if (ts.isArrayTypeNode(type)) return `${this.written(type.elementType) ?? "unknown"}[]`;
    if (ts.isTypeLiteralNode(type)) return undefined;
    return this.types.get(type.getText()) ?? type.getText();
  }
}

function namesOf(members: readonly { name?: ts.Node }[]): string[] {
  return members.flatMap(({ name }) => (name && lastName(name)) ?? []);
}

/** How well one type may stand where the other does, from 0 to 1. */
export function fitOf(one: string | undefined, other: string | undefined): number {
  const isVague = (type: string | undefined): boolean => type === undefined || /^(unknown|object)/.test(type);
  if (one !== undefined && one === other) return 1;
  if (one === undefined || other === undefined) return 0.4;
  const isPlain = (type: string): boolean => /^(number|string|boolean|void)$/.test(type);
  return (isVague(one) || isVague(other)) && !isPlain(one) && !isPlain(other) ? 0.4 : 0;
}

// Small mechanical changes to a program: operators, bounds, constants and dropped statements.
import ts = require("typescript");
import { outlineOf } from "../compiler/outline.js";
import { lineOf, parse, walk, type SourceText } from "../compiler/syntax.js";

export interface Mutant extends SourceText {
  line: number;
  /** The function, `Class.method` or top-level constant that was changed. */
  within: string;
  change: string;
}

const OPERATORS: Record<string, string[]> = {
  "+": ["-"],
  "-": ["+"],
  "*": ["/"],
  "/": ["*"],
  "%": ["*"],
  "+=": ["-="],
  "-=": ["+="],
  "*=": ["/="],
  "<": ["<=", ">="],
  "<=": ["<", ">"],
  ">": [">=", "<="],
  ">=": [">", "<"],
  "===": ["!=="],
  "!==": ["==="],
  "&&": ["||"],
  "||": ["&&"],
};
const METHODS: Record<string, string[]> = {
  floor: ["round", "ceil"],
  ceil: ["floor"],
  min: ["max"],
  max: ["min"],
  every: ["some"],
  some: ["every"],
};
const LONGEST_EXCERPT = 60;

export function mutantsOf(source: SourceText): Mutant[] {
  const file = parse(source);
  const { functions } = outlineOf(file);
  const mutants: Mutant[] = [];
  walk(file, (node) => {
    if (ts.isTypeNode(node) || ts.isImportDeclaration(node) || ts.isInterfaceDeclaration(node)) return false;
    for (const [target, replacement] of changesTo(node)) {
      const line = lineOf(file, target.getStart());
      const constant = ts.findAncestor(
        node,
        (above) => ts.isVariableDeclaration(above) && above.parent.parent.parent === file,
      );
      const owner = functions.findLast(({ firstLine, lastLine }) => firstLine <= line && line <= lastLine)?.name;
      const context =
        ts.isStatement(node) || ts.isBinaryExpression(node) || ts.isSourceFile(node.parent) ? node : node.parent;
      const [before, after] = [source.text.slice(0, target.getStart()), source.text.slice(target.end)];
      const changed = before.slice(context.getStart()) + replacement + source.text.slice(target.end, context.end);
      mutants.push({
        path: source.path,
        text: before + replacement + after,
        line,
        within: owner ?? (constant as ts.VariableDeclaration | undefined)?.name.getText() ?? "the top level",
        change:
          replacement === ";"
            ? `dropped ${excerpt(node.getText())}`
            : `${excerpt(context.getText())} -> ${excerpt(changed)}`,
      });
    }
  });
  return mutants;
}

function changesTo(node: ts.Node): [target: ts.Node, replacement: string][] {
  const to = (target: ts.Node, replacements: string[] = []): [ts.Node, string][] =>
    replacements.map((text) => [target, text]);
  if (ts.isBinaryExpression(node)) return to(node.operatorToken, OPERATORS[node.operatorToken.getText()]);
  if (ts.isNumericLiteral(node))
    return to(
      node,
      [Number(node.text) + 1, Number(node.text) - 1].map((value) => (value < 0 ? `(${value})` : `${value}`)),
    );
  if (node.kind === ts.SyntaxKind.TrueKeyword) return to(node, ["false"]);
  if (node.kind === ts.SyntaxKind.FalseKeyword) return to(node, ["true"]);
  if (ts.isPropertyAccessExpression(node) && Object.hasOwn(METHODS, node.name.text))
    return to(node.name, METHODS[node.name.text]);
  if (ts.isPrefixUnaryExpression(node) && node.operator === ts.SyntaxKind.ExclamationToken)
    return to(node, [node.operand.getText()]);
  if (ts.isPostfixUnaryExpression(node))
    return to(node, [node.operand.getText() + (node.operator === ts.SyntaxKind.PlusPlusToken ? "--" : "++")]);
  const isInFunction = ts.findAncestor(node.parent, ts.isFunctionLike) !== undefined;
  const isDroppable =
    ts.isExpressionStatement(node) ||
    ts.isBreakOrContinueStatement(node) ||
    (ts.isIfStatement(node) && !node.elseStatement);
  return isInFunction && isDroppable ? to(node, [";"]) : [];
}

function excerpt(text: string): string {
  const oneLine = text.replace(/\s+/g, " ");
  return oneLine.length > LONGEST_EXCERPT ? `${oneLine.slice(0, LONGEST_EXCERPT)}…` : oneLine;
}

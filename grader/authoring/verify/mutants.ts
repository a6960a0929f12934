// Small mechanical changes to a program: operators, bounds, constants and dropped statements.
import ts = require("typescript");
import { outlineOf } from "../../engine/compiler/outline.js";
import { lineOf, parse, walk, type SourceText } from "../../engine/compiler/syntax.js";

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

/** The node to replace, and the text to put in its place. */
type Change = [target: ts.Node, replacement: string];

const DROPPED = ";";

export function mutantsOf(source: SourceText): Mutant[] {
  const file = parse(source);
  const { functions } = outlineOf(file);
  const mutants: Mutant[] = [];
  walk(file, (node) => {
    if (ts.isTypeNode(node) || ts.isImportDeclaration(node) || ts.isInterfaceDeclaration(node)) return false;
    for (const change of changesTo(node)) {
      const line = lineOf(file, change[0].getStart());
      const owner = functions.findLast(({ firstLine, lastLine }) => firstLine <= line && line <= lastLine)?.name;
      mutants.push({
        path: source.path,
        text: textAfter(change, 0, source.text.length),
        line,
        within: owner ?? constantAround(node) ?? "the top level",
        change: describeChange(node, change),
      });
    }
  });
  return mutants;
}

function changesTo(node: ts.Node): Change[] {
  const to = (target: ts.Node, replacements: string[] = []): Change[] => replacements.map((text) => [target, text]);
  if (ts.isBinaryExpression(node)) return to(node.operatorToken, OPERATORS[node.operatorToken.getText()]);
  if (ts.isNumericLiteral(node)) return to(node, neighboursOf(Number(node.text)));
  if (node.kind === ts.SyntaxKind.TrueKeyword) return to(node, ["false"]);
  if (node.kind === ts.SyntaxKind.FalseKeyword) return to(node, ["true"]);
  if (ts.isPropertyAccessExpression(node) && Object.hasOwn(METHODS, node.name.text)) {
    return to(node.name, METHODS[node.name.text]);
  }
  if (ts.isPrefixUnaryExpression(node) && node.operator === ts.SyntaxKind.ExclamationToken) {
    return to(node, [node.operand.getText()]);
  }
  if (ts.isPostfixUnaryExpression(node)) {
    return to(node, [node.operand.getText() + (node.operator === ts.SyntaxKind.PlusPlusToken ? "--" : "++")]);
  }
  const isInFunction = ts.findAncestor(node.parent, ts.isFunctionLike) !== undefined;
  const isDroppable =
    ts.isExpressionStatement(node) ||
    ts.isBreakOrContinueStatement(node) ||
    (ts.isIfStatement(node) && !node.elseStatement);
  return isInFunction && isDroppable ? to(node, [DROPPED]) : [];
}

function neighboursOf(number: number): string[] {
  return [number + 1, number - 1].map((value) => (value < 0 ? `(${value})` : `${value}`));
}

/** A stretch of the file, once the change is made. */
function textAfter([target, replacement]: Change, start: number, end: number): string {
  const { text } = target.getSourceFile();
  return text.slice(start, target.getStart()) + replacement + text.slice(target.end, end);
}

function describeChange(node: ts.Node, change: Change): string {
  if (change[1] === DROPPED) return `dropped ${excerpt(node.getText())}`;
  // A bare number or name says too little, so it is shown with what surrounds it.
  const shown = ts.isBinaryExpression(node) ? node : node.parent;
  return `${excerpt(shown.getText())} -> ${excerpt(textAfter(change, shown.getStart(), shown.end))}`;
}

function constantAround(node: ts.Node): string | undefined {
  const isTopLevel = (above: ts.Node): above is ts.VariableDeclaration =>
    ts.isVariableDeclaration(above) && ts.isSourceFile(above.parent.parent.parent);
  return ts.findAncestor(node, isTopLevel)?.name.getText();
}

function excerpt(text: string): string {
  const oneLine = text.replace(/\s+/g, " ");
  return oneLine.length > LONGEST_EXCERPT ? `${oneLine.slice(0, LONGEST_EXCERPT)}…` : oneLine;
}

// Edits to the flow of a function: the kind of a statement, and where it stands.
import ts = require("typescript");
import { lastName } from "./compiled-code.js";
import { replacing, replacingWithAny, swapping, type Edit } from "./edit.js";
import { isAssignment, type Ingredients } from "./ingredients.js";
import { fitOf } from "./rough-types.js";

export function statementEditsOf(node: ts.Node, ingredients: Ingredients): Edit[] {
  if (!ts.isStatement(node) || !ts.findAncestor(node.parent, ts.isFunctionLike)) return [];
  return [...otherKeywords(node), ...unusedResults(node, ingredients), ...moves(node)];
}

function otherKeywords(node: ts.Statement): Edit[] {
  const text = node.getText();
  if (ts.isWhileStatement(node)) return [replacing(node, text.replace("while", "if"), "while-for-if", 0.2)];
  if (ts.isBreakOrContinueStatement(node) || text === "return;") {
    return replacingWithAny(node, isInLoop(node) ? ["break;", "continue;", "return;"] : [], "wrong-exit", 0.8);
  }
  if (ts.isReturnStatement(node) && isInLoop(node)) return [replacing(node, ";", "extra-statement", 0.2)];
  if (!ts.isIfStatement(node)) return [];
  const { thenStatement, elseStatement } = node;
  if (elseStatement) {
    const withoutElse = replacing(elseStatement, `; ${elseStatement.getText()}`, "wrong-else", 0.3);
    return [{ ...withoutElse, node, position: elseStatement.getStart() }];
  }
  const next = neighbour(node, 1);
  return [
    replacing(node, text.replace("if", "while"), "if-for-while", endsInJump(thenStatement) ? 0 : 0.65),
    ...(next && !ts.isVariableStatement(next) && !endsInJump(thenStatement)
      ? [replacing(next, `else ${next.getText()}`, "wrong-else", ts.isIfStatement(next) ? 0.5 : 0.3)]
      : []),
  ];
}

function unusedResults(node: ts.Statement, ingredients: Ingredients): Edit[] {
  if (!ts.isExpressionStatement(node) || isAssignment(node.expression) || ts.isPostfixUnaryExpression(node.expression))
    return [];
  const { types, nodes } = ingredients;
  const type = types.of(node.expression);
  if (type === "void" || lastName(node.expression) === "log") return [];
  const fields = nodes
    .filter(ts.isPropertyAccessExpression)
    .filter((access) => access.expression.kind === ts.SyntaxKind.ThisKeyword && ingredients.fitsAt(access, node));
  const targets = [...ingredients.variablesAt(node).map((variable) => variable.node.name), ...fields]
    .filter((target) => fitOf(type, types.of(target)) > 0)
    .map((target) => `${target.getText()} = ${node.getText()}`);
  const likelihood = type === undefined ? 0.1 : 1;
  return [
    replacing(node, `return ${node.getText()}`, "missing-return", likelihood),
    ...replacingWithAny(node, targets, "result-not-kept", likelihood),
  ];
}

/** Into the block before or after it, out of its own block, or past its neighbour. */
function moves(node: ts.Statement): Edit[] {
  if (ts.isBlock(node) || ts.isFunctionDeclaration(node)) return [];
  const { text } = node.getSourceFile();
  const movedTo = (position: number, likelihood: number): Edit => ({
    ...replacing(node, "", "misplaced-statement", likelihood),
    ...(position < node.pos + 1
      ? { start: position, text: node.getText() + text.slice(position, node.getStart()) }
      : { end: position, text: text.slice(node.end, position) + node.getText() }),
  });
  const [previous, next] = [neighbour(node, -1), neighbour(node, 1)];
  const isDeclaration = ts.isVariableStatement(node);
  const edits: Edit[] = [];
  if (previous && !isDeclaration) edits.push(...bodiesOf(previous).map((body) => movedTo(body.end - 1, 0.4)));
  if (next)
    edits.push(...bodiesOf(next).map((body) => movedTo(body.getStart() + 1, ts.isIfStatement(next) ? 0.25 : 0.4)));
  if (next && !endsInJump(next) && !(isDeclaration && ts.isVariableStatement(next))) {
    edits.push(swapping(node, next, "wrong-order", isDeclaration ? 0.15 : 0.35));
  }
  const owner = ts.isBlock(node.parent) ? outermostOfChain(node.parent.parent) : undefined;
  if (owner && (ts.isIfStatement(owner) || ts.isIterationStatement(owner, false)) && ts.isBlock(owner.parent)) {
    const likelihood = ts.isIfStatement(owner) ? 0.4 : 0.55;
    if (!isDeclaration) edits.push(movedTo(owner.end, next ? 0.15 : likelihood));
    if (!endsInJump(node)) edits.push(movedTo(owner.getStart(), previous ? 0.15 : likelihood));
  }
  return edits;
}

function bodiesOf(node: ts.Statement | undefined): ts.Block[] {
  if (node === undefined) return [];
  if (ts.isIfStatement(node))
    return [node.thenStatement, node.elseStatement].flatMap((one) => (one && ts.isBlock(one) ? one : bodiesOf(one)));
  return ts.isIterationStatement(node, false) && ts.isBlock(node.statement) ? [node.statement] : [];
}

/** The first `if` of a chain of `else if`. */
function outermostOfChain(node: ts.Node): ts.Node {
  return ts.isIfStatement(node.parent) && node.parent.elseStatement === node ? outermostOfChain(node.parent) : node;
}

function neighbour(node: ts.Statement, step: 1 | -1): ts.Statement | undefined {
  const { statements } = node.parent as Partial<ts.Block>;
  return statements?.[statements.indexOf(node) + step];
}

export function endsInJump(node: ts.Node | undefined): boolean {
  if (node === undefined) return false;
  if (ts.isBlock(node)) return endsInJump(node.statements.at(-1));
  return ts.isReturnStatement(node) || ts.isBreakOrContinueStatement(node) || ts.isThrowStatement(node);
}

export function isInLoop(node: ts.Node): boolean {
  const around = ts.findAncestor(node, (above) => ts.isFunctionLike(above) || ts.isIterationStatement(above, false));
  return around !== undefined && !ts.isFunctionLike(around);
}

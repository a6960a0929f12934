// The search edits compiled code, since compiling again would cost more than the rest of a try. This tells the
// student's own code from what the compiler and the sandbox's hooks have put around it.
import ts = require("typescript");
import { parse, unwrapped } from "../../compiler/syntax.js";

/** The hooks that wrap code of the student's, and which of their arguments that is. */
const WRAPPED_ARGUMENT: Record<string, number> = { function: 1, field: 1, class: 1, end: 0, unawaited: 0 };

/** Every place keeps its line and column, so the module's source map still fits. */
export function parseCompiled({ path, code }: { path: string; code: string }): ts.SourceFile {
  const text = code.replace(/__rollcall\.returned\("[^"]*", \d+, /g, (hook) => "(".padStart(hook.length));
  return parse({ path: `${path}.compiled`, text });
}

/** Each node that the student wrote, outer ones first. */
export function ownNodes(file: ts.SourceFile): ts.Node[] {
  const nodes: ts.Node[] = [];
  function visit(node: ts.Node): void {
    const inner = ownCodeInside(node);
    if (inner) return inner.forEach(visit);
    nodes.push(node);
    ts.forEachChild(node, visit);
  }
  file.statements.forEach(visit);
  return nodes;
}

/** Undefined if the node itself is the student's. */
function ownCodeInside(node: ts.Node): readonly ts.Node[] | undefined {
  if (ts.isCallExpression(node) && hookName(node) !== undefined) {
    return node.arguments.filter((_, index) => index === WRAPPED_ARGUMENT[hookName(node)!]);
  }
  if (ts.isConditionalExpression(node) && hookName(node.condition)) return [node.whenTrue];
  if (ts.isIfStatement(node) && hookName(node.expression)) return [node.thenStatement];
  if (ts.isCatchClause(node) && hookName(node.block.statements[0])) return [];
  // An imported function is called as `(0, module.name)(…)`.
  if (isComma(node) && node.left.getText() === "0") return [node.right];
  if (!ts.isSourceFile(node.parent)) return hookName(node) ? [] : undefined;
  if (ts.isExpressionStatement(node)) return exportedValues(node.expression);
  return ts.isVariableStatement(node) && /^var __|\brequire\(["']/.test(node.getText()) ? [] : undefined;
}

/** `export const a = 1, b = 2` has become `exports.a = 1, exports.b = 2`. */
function exportedValues(node: ts.Node): ts.Node[] {
  if (isComma(node)) return [node.left, node.right].flatMap(exportedValues);
  if (!ts.isBinaryExpression(node)) return [];
  const isPlumbing =
    ts.isIdentifier(node.right) ||
    /^void 0$|^[\w$.]+ = |^__rollcall\.function\("\w+", [\w$]+\)$/.test(node.right.getText());
  return isPlumbing ? [] : [node.right];
}

function hookName(node: ts.Node | undefined): string | undefined {
  const call = node && ts.isExpressionStatement(node) ? node.expression : node;
  if (!call || !ts.isCallExpression(call) || !ts.isPropertyAccessExpression(call.expression)) return undefined;
  const { expression: owner, name } = call.expression;
  return ts.isIdentifier(owner) && owner.text === "__rollcall" ? name.text : undefined;
}

function isComma(node: ts.Node): node is ts.BinaryExpression {
  return ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.CommaToken;
}

/** The last name in `a`, `a.b`, `a.b(…)` or `(0, a.b)(…)`. */
export function lastName(node: ts.Node): string | undefined {
  const inner = unwrapped(node);
  if (ts.isIdentifier(inner) || ts.isPrivateIdentifier(inner)) return inner.text;
  if (ts.isPropertyAccessExpression(inner)) return inner.name.text;
  if (isComma(inner)) return lastName(inner.right);
  return ts.isCallExpression(inner) ? lastName(inner.expression) : undefined;
}

/** The name of the top-level constant whose value the node is part of. */
export function constantAround(node: ts.Node): string | undefined {
  const holder = ts.findAncestor(
    node,
    (above) =>
      (ts.isVariableDeclaration(above) && ts.isSourceFile(above.parent.parent.parent)) ||
      (ts.isBinaryExpression(above) &&
        /^exports\.[\w$]+$/.test(above.left.getText()) &&
        above.operatorToken.getText() === "="),
  );
  return holder && lastName(holder.getChildAt(0));
}

// Makes a file report each step, before the usual transform sees it. Every line keeps its number.
// sandbox/guest/recorder.entry.ts is the other end.
import MagicString from "magic-string";
import ts = require("typescript");
import { surround } from "../compiler/instrument.js";
import { dropMainCalls, isAction } from "../compiler/main-calls.js";
import { exportedNames, lineOf, parse, walk, type SourceText } from "../compiler/syntax.js";
import { RECORDER } from "../sandbox/step-protocol.js";
import { boundNames, namesInScope } from "./names-in-scope.js";

const CALL = "__call";

/** A place that reports. */
export interface Probe {
  file: string;
  line: number;
  /** What it gives the values of. */
  names: string[];
  /** The function that it is in. The top level has none. */
  owner?: { name: string; parameters: string[] };
}

/** Appends the file's probes to `probes`, whose indices are their numbers. A script keeps its own call of `main`. */
export function addProbes({ path, text }: SourceText, probes: Probe[], isScript: boolean): string {
  const file = parse({ path, text: text.replace(/^#!/, "//") });
  const edits = new MagicString(file.text);
  const mainName = exportedNames(file).get("main") ?? "main";
  const dropped = isScript ? new Set<ts.Node>() : dropMainCalls(file, new MagicString(file.text), mainName);
  const fileNumber = probes.length;

  /** The arguments of a probe in `scope`, which shows the variables that there are at `position`. */
  function probe(scope: ts.Node, position: number, line = lineOf(file, position)): string {
    const names = namesInScope(scope, position);
    const home = ts.findAncestor(scope, ts.isFunctionLike);
    const owner = home && { name: nameOf(home), parameters: home.parameters.flatMap(({ name }) => boundNames(name)) };
    const number = probes.push({ file: path, line, names, owner }) - 1;
    return `${number}, ${names.length}, (__i) => ${names.map((name, at) => `__i === ${at} ? ${name} : `).join("")}0`;
  }
  const stepAt = (scope: ts.Node, position: number, line?: number): string =>
    `${CALL}.at(${probe(scope, position, line)})`;

  function probeStatement(statement: ts.Statement): void {
    const { parent } = statement;
    const step = `${stepAt(parent, statement.getStart())};`;
    if ("statements" in parent) edits.prependRight(statement.getStart(), ` ${step} `);
    else surround(edits, statement, `{ ${step} `, " }");
  }

  /** Each turn shows the loop's test or, where it has none, its first line. */
  function probeLoop(loop: ts.IterationStatement): void {
    const test = ts.isForStatement(loop)
      ? loop.condition
      : "initializer" in loop
        ? undefined
        : (loop as ts.DoStatement).expression;
    if (test) return surround(edits, test, `(${stepAt(loop, test.getStart())}, `, ")");
    const step = stepAt(loop, loop.statement.getStart(), lineOf(file, loop.getStart()));
    surround(edits, loop.statement, `{ ${step}; `, " }");
  }

  function probeReturn(statement: ts.ReturnStatement): void {
    const returns = `${CALL}.returns(${probe(statement.parent, statement.getStart())}`;
    if (statement.expression) surround(edits, statement.expression, `${returns}, (`, "))");
    else
      edits.appendLeft(
        statement.getStart() + "return".length,
        ` ${returns})${statement.getText().endsWith(";") ? "" : ";"}`,
      );
  }

  function probeFunction(node: ts.FunctionLikeDeclaration, body: ts.ConciseBody): void {
    const header = lineOf(file, (node.name ?? node).getStart());
    const start = `const ${CALL} = ${RECORDER}.call(${fileNumber}, ${probe(node, body.getStart(), header)}); try {`;
    const end = `} catch (__error) { ${CALL}.threw(__error); throw __error; } finally { ${CALL}.leave(); }`;
    if (!ts.isBlock(body)) {
      // An arrow's body may start on the next line, where a `return` before it would end by itself.
      return surround(
        edits,
        body,
        `{ ${start} return ${CALL}.returns(${probe(node, body.getStart())}, (`,
        `)); ${end} }`,
      );
    }
    edits.appendLeft(body.getStart() + 1, ` ${start} `);
    edits.appendRight(body.end - 1, `;${CALL}.returns(${probe(body, body.end - 1)}); ${end} `);
  }

  const nodes: ts.Node[] = [];
  walk(file, (node) => {
    if (dropped.has(node) || isAmbient(node)) return false;
    nodes.push(node);
  });
  // Inner ones go first, since a later edit goes around an earlier one.
  for (const node of nodes.reverse()) {
    if (ts.isFunctionLike(node) && "body" in node && node.body) probeFunction(node, node.body);
    if (ts.isIterationStatement(node, false)) probeLoop(node);
    if (ts.isReturnStatement(node) && ts.findAncestor(node, ts.isFunctionLike)) probeReturn(node);
    if (isStep(node)) probeStatement(node);
    if (ts.isAwaitExpression(node) || ts.isYieldExpression(node)) {
      if (node.expression) surround(edits, node.expression, `${CALL}.leave(`, ")");
    }
  }

  // Both are declarations, since the transform drops any other statement that follows a call of main.
  const first = file.statements.find((statement) => !isDirective(statement))?.getStart() ?? file.end;
  edits.prependRight(first, ` const ${CALL} = ${RECORDER}.topLevel(${fileNumber}); `);
  edits.append(`\n;const __end = ${CALL}.end(${probe(file, file.end, 1)});`);
  return edits.toString();
}

/** A statement that does something by itself. A `while` loop's first step is its test. */
function isStep(node: ts.Node): node is ts.Statement {
  if (!ts.isStatement(node) || ts.isLabeledStatement(node.parent) || isDirective(node)) return false;
  if (ts.isBlock(node) || ts.isTryStatement(node) || ts.isWhileStatement(node) || ts.isDoStatement(node)) return false;
  if (ts.isVariableStatement(node)) {
    const { initializer } = node.declarationList.declarations[0] ?? {};
    return !initializer || !(ts.isFunctionLike(initializer) || ts.isClassLike(initializer));
  }
  return isAction(node) || ts.isReturnStatement(node) || ts.isBreakOrContinueStatement(node);
}

function isDirective(node: ts.Node): boolean {
  return ts.isExpressionStatement(node) && ts.isStringLiteral(node.expression);
}

function isAmbient(node: ts.Node): boolean {
  return (
    ts.canHaveModifiers(node) && !!ts.getModifiers(node)?.some(({ kind }) => kind === ts.SyntaxKind.DeclareKeyword)
  );
}

function nameOf(node: ts.SignatureDeclaration): string {
  const member = ts.isPropertyDeclaration(node.parent) ? node.parent : node;
  const className = ts.isClassLike(member.parent) && (ts.getNameOfDeclaration(member.parent)?.getText() ?? "class");
  if (ts.isConstructorDeclaration(node)) return `new ${className}`;
  const name = ts.getNameOfDeclaration(member)?.getText();
  if (name !== undefined) return className ? `${className}.${name}` : name;
  const callee = ts.isCallExpression(node.parent) && /[\w$]+$/.exec(node.parent.expression.getText())?.[0];
  return callee ? `callback of ${callee}` : "callback";
}

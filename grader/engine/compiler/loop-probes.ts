// Lets the sandbox see whether a long loop is getting anywhere. sandbox/budget.ts reads what the probes report.
import type MagicString from "magic-string";
import ts = require("typescript");
import { HOOKS, surround } from "./instrument.js";
import { PROBE_COUNT } from "./probe-count.js";
import { lineOf, unwrapped, walk } from "./syntax.js";

type Loop = ts.ForStatement | ts.WhileStatement | ts.DoStatement;

const MOST_GAPS = 4;
const MOST_TURNS_OF_A_SHORT_LOOP = 100;
const COMPARISON = /^([<>]=?|[!=]==?)$/;
const ARITHMETIC = /^([-+*/%]|\*\*)$/;
const READS_THE_CLOCK = /^(Date\.now|performance\.now|new Date(\(\)\.getTime)?)\(\)$/;

/**
 * Gives each loop a probe before it and one in each turn. A probe does nothing until the sandbox asks for a sample.
 * The one in the turn then reports the loop's gaps: how far apart the two sides of each of its comparisons are.
 */
export function addLoopProbes(file: ts.SourceFile, edits: MagicString, path: string, dropped: Set<ts.Node>): void {
  // Each file's numbers start somewhere else, so that the loops of a program seldom share one.
  let probes = [...path].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0) * 64) % PROBE_COUNT, 0);
  const loops: Loop[] = [];
  walk(file, (node) => {
    if (ts.isForStatement(node) || ts.isWhileStatement(node) || ts.isDoStatement(node)) loops.push(node);
    return !dropped.has(node);
  });

  // Inner loops go first, since a later edit goes around an earlier one.
  for (const loop of loops.reverse().filter((one) => !dropped.has(one) && !isShort(one))) {
    const place = JSON.stringify(`${path}:${lineOf(file, loop.getStart())}`);
    const probe = (report: string): string => {
      const index = probes++ % PROBE_COUNT;
      return `if (${HOOKS}.due[${index}]) ${HOOKS}.sample(${index}, ${report});`;
    };
    const inEachTurn = probe(`${place}, [${gapsOf(loop).map((gap) => `() => ${gap}`)}]`);
    surround(edits, loop.statement, `{ ${inEachTurn} ${skipOfPause(loop)}`, " }");
    surround(edits, withLabels(loop), `{ ${probe(place)} `, " }");
  }
}

function gapsOf(loop: Loop): string[] {
  const gaps: string[] = [];
  const collect = (node: ts.Node): boolean => {
    if (ts.isBinaryExpression(node) && COMPARISON.test(node.operatorToken.getText())) {
      const [left, right] = [copyOf(node.left), copyOf(node.right)];
      if (left && right) gaps.push(`${left} - ${right}`);
    }
    return !ts.isFunctionLike(node) && !ts.isIterationStatement(node, false);
  };
  for (const part of [testOf(loop), loop.statement]) if (part) walk(part, collect);
  return gaps.slice(0, MOST_GAPS);
}

/** A number's expression on one line, in a form that can be evaluated once more without changing anything. */
function copyOf(wrapped: ts.Node): string | undefined {
  const node = unwrapped(wrapped);
  if (ts.isIdentifier(node) || ts.isNumericLiteral(node) || node.kind === ts.SyntaxKind.ThisKeyword)
    return node.getText();
  if (counterStepOf(node)) return counterStepOf(node)!.name;
  if (ts.isPropertyAccessExpression(node)) {
    const owner = copyOf(node.expression);
    return owner && `(${owner}).${node.name.text}`;
  }
  if (ts.isBinaryExpression(node) && ARITHMETIC.test(node.operatorToken.getText())) {
    const [left, right] = [copyOf(node.left), copyOf(node.right)];
    return left && right && `(${left} ${node.operatorToken.getText()} ${right})`;
  }
  return READS_THE_CLOCK.test(node.getText()) ? node.getText() : undefined;
}

/** A loop that only counts is a pause. Moving its counter close to the end changes nothing but the steps. */
function skipOfPause(loop: Loop): string {
  const { statement } = loop;
  const body = ts.isBlock(statement) ? statement.statements : [statement];
  const [only, ...more] = [
    ...body
      .filter((one) => !ts.isEmptyStatement(one))
      .map((one) => (ts.isExpressionStatement(one) ? one.expression : one)),
    ...(ts.isForStatement(loop) && loop.incrementor ? [loop.incrementor] : []),
  ];
  const counter = only && more.length === 0 && !ts.isDoStatement(loop) ? counterStepOf(only) : undefined;
  const end = counter && endOf(loop, counter.name);
  if (!counter || !end || !copyOf(end)) return "";
  let isFixed = true;
  walk(end, (node) => {
    if (node.getText() === counter.name || counterStepOf(node) || ts.isCallLikeExpression(node)) isFixed = false;
  });
  return isFixed ? `${counter.name} = ${HOOKS}.nearEnd(${counter.name}, ${copyOf(end)}, ${counter.step}); ` : "";
}

/** `for (…; i < 5; i++)` and `for (…; i < list.length; i++)` end by themselves, and are too common to slow down. */
function isShort(loop: Loop): boolean {
  const counter = ts.isForStatement(loop) && loop.incrementor && counterStepOf(loop.incrementor);
  const end = counter && counter.step === 1 && endOf(loop, counter.name);
  if (!end || !end.parent.getText().startsWith(`${counter.name} <`)) return false;
  let isCounterChanged = false;
  walk(loop.statement, (node) => {
    const isAssigned = ts.isBinaryExpression(node) && /^[-+*/]?=$/.test(node.operatorToken.getText());
    if ((isAssigned ? node.left.getText() : counterStepOf(node)?.name) === counter.name) isCounterChanged = true;
  });
  const text = end.getText();
  const constant =
    /^\w+$/.test(text) && new RegExp(`^(?:export )?const ${text} = (\\d+);`, "m").exec(loop.getSourceFile().text);
  return (
    !isCounterChanged &&
    (text.endsWith(".length") || Number(constant ? constant[1] : text) <= MOST_TURNS_OF_A_SHORT_LOOP)
  );
}

/** What the loop's test compares its counter with. */
function endOf(loop: Loop, counter: string): ts.Expression | undefined {
  const test = testOf(loop);
  if (!test || !ts.isBinaryExpression(test) || !COMPARISON.test(test.operatorToken.getText())) return undefined;
  return test.left.getText() === counter ? test.right : undefined;
}

/** For `i++`, `--i` or `i += 1`. */
function counterStepOf(node: ts.Node): { name: string; step: 1 | -1 } | undefined {
  if (ts.isBinaryExpression(node)) {
    const operator = node.operatorToken.getText();
    const isStep = /^[-+]=$/.test(operator) && ts.isIdentifier(node.left) && node.right.getText() === "1";
    return isStep ? { name: node.left.getText(), step: operator === "+=" ? 1 : -1 } : undefined;
  }
  if (!(ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) || !ts.isIdentifier(node.operand))
    return undefined;
  if (node.operator === ts.SyntaxKind.PlusPlusToken) return { name: node.operand.text, step: 1 };
  return node.operator === ts.SyntaxKind.MinusMinusToken ? { name: node.operand.text, step: -1 } : undefined;
}

function testOf(loop: Loop): ts.Expression | undefined {
  return ts.isForStatement(loop) ? loop.condition : loop.expression;
}

function withLabels(node: ts.Node): ts.Node {
  return ts.isLabeledStatement(node.parent) ? withLabels(node.parent) : node;
}

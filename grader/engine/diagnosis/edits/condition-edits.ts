// Edits to what a program decides by: a condition turned round, or with a part too many or too few.
import ts = require("typescript");
import { unwrapped } from "../../compiler/syntax.js";
import { isInside } from "../scopes.js";
import { lastName } from "./compiled-code.js";
import { replacing, replacingWithAny, type Edit } from "./edit.js";
import { conditionOf, numbersIn, type Ingredients } from "./ingredients.js";
import { isValue } from "./operator-edits.js";

export function conditionEditsOf(node: ts.Node, ingredients: Ingredients): Edit[] {
  const edits: Edit[] = [];
  if (isJoined(node)) {
    edits.push(...[node.left, node.right].map((side) => replacing(node, side.getText(), "extra-condition", 0.3)));
  }
  const isWhole = conditionOf(node.parent) === node;
  if (!isWhole && !(isValue(node) && ingredients.types.of(node) === "boolean")) return edits;
  if (node.kind === ts.SyntaxKind.TrueKeyword || node.kind === ts.SyntaxKind.FalseKeyword) return edits;

  const text = node.getText();
  if (!ts.isPrefixUnaryExpression(node) && !ts.isPrefixUnaryExpression(node.parent)) {
    // For a lone comparison, another edit turns the operator round.
    const isComparison = ts.isBinaryExpression(node) && !isJoined(node);
    edits.push(replacing(node, `!(${text})`, "reversed-condition", isComparison ? 0.05 : isJoined(node) ? 0.3 : 0.65));
  }
  if (isJoined(node.parent)) return edits;
  const others = testsAt(node, ingredients).filter((test) => !text.includes(test));
  const joined = (operator: string, tests: string[]): string[] =>
    tests.map((test) => `((${text}) ${operator} ${test})`);
  return [
    ...edits,
    ...replacingWithAny(node, joined("||", furtherCases(node, ingredients)), "missing-condition", 0.5),
    ...replacingWithAny(node, [...joined("&&", others), ...joined("||", others)], "missing-condition", 0.4),
  ];
}

/** `sum === 12`, for `sum === 2 || sum === 3`. */
function furtherCases(condition: ts.Node, { clues, strings }: Ingredients): string[] {
  const last = partsOf(condition).at(-1)!;
  if (!ts.isBinaryExpression(last) || !/^===?$/.test(last.operatorToken.getText())) return [];
  const values = ts.isNumericLiteral(last.right)
    ? numbersIn(clues.failures)
    : ts.isStringLiteral(last.right)
      ? strings.filter((text) => /^[\w-]+$/.test(text)).map((text) => JSON.stringify(text))
      : [];
  return values.map((value) => `${last.left.getText()} === ${value}`);
}

/** What the file tests elsewhere, and the booleans at hand, each also turned round. */
export function testsAt(place: ts.Node, ingredients: Ingredients): string[] {
  const { conditions, nodes, types } = ingredients;
  const home = ts.findAncestor(place, ts.isFunctionLike) ?? place;
  const elsewhere = conditions
    .filter((condition) => !ts.isForStatement(condition.parent))
    .flatMap(partsOf)
    .filter((part) => !isInside(place, part) && ingredients.fitsAt(part, place))
    .map((part) => (ts.isPrefixUnaryExpression(part) ? part.operand : part).getText());
  const members = nodes
    .filter(ts.isPropertyAccessExpression)
    .filter((access) => isInside(access, home) && ingredients.fitsAt(access, place))
    .flatMap(({ expression, name }) =>
      types
        .membersOf(expression, name.text)
        .filter((member) => types.ofName(member) === "boolean" && !types.arities.get(member))
        .map((member) => {
          const isMethod = types.arities.has(member);
          return isMethod && member === lastName((home as ts.MethodDeclaration).name ?? home)
            ? ""
            : `${expression.getText()}.${member}${isMethod ? "()" : ""}`;
        }),
    );
  const variables = ingredients.variablesAt(place).filter(({ name }) => types.ofName(name) === "boolean");
  const tests = new Set([...elsewhere, ...members, ...variables.map(({ name }) => name)].filter(Boolean));
  return [...tests].flatMap((test) => [test, `!(${test})`]);
}

function partsOf(condition: ts.Node): ts.Node[] {
  const node = unwrapped(condition);
  return isJoined(node) ? [node.left, node.right].flatMap(partsOf) : [node];
}

/** The edit that drops the part of a condition in which a node stands. Undefined if that has no && and no ||. */
export function droppingPartWith(node: ts.Node): Edit | undefined {
  const part = ts.findAncestor(node, (above) => (ts.isStatement(above) ? "quit" : isJoined(above.parent)));
  if (part === undefined) return undefined;
  const { left, right } = part.parent as ts.BinaryExpression;
  return replacing(part.parent, (part === left ? right : left).getText(), "extra-condition", 0);
}

function isJoined(node: ts.Node): node is ts.BinaryExpression {
  return ts.isBinaryExpression(node) && /^(&&|\|\|)$/.test(node.operatorToken.getText());
}

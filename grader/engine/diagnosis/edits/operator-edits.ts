// Edits to calculations: their operators, brackets and order, and a forgotten step.
import ts = require("typescript");
import { unwrapped } from "../../compiler/syntax.js";
import { lastName } from "./compiled-code.js";
import { replacing, swapping, type Edit } from "./edit.js";
import { changeTo, isAssignment, type Ingredients } from "./ingredients.js";

/** Beyond those of basic-edits.ts, each with its likelihood. */
const OPERATORS: Record<string, Record<string, number>> = {
  "<": { ">": 0.55, "===": 0.2 },
  ">": { "<": 0.55, "===": 0.2 },
  "<=": { ">=": 0.55, "===": 0.25 },
  ">=": { "<=": 0.55, "===": 0.25 },
  "===": { "<=": 0.25, ">=": 0.25, "<": 0.15, ">": 0.15 },
  "==": { "!=": 0.6, "<=": 0.25, ">=": 0.25, "<": 0.15, ">": 0.15 },
  "!==": { "<": 0.2, ">": 0.2 },
  "!=": { "==": 0.6, "<": 0.2, ">": 0.2 },
  "+": { "*": 0.3 },
  "-": { "/": 0.15, "*": 0.1 },
  "*": { "+": 0.35 },
  "/": { "%": 0.25, "-": 0.15 },
  "%": { "/": 0.5 },
  "=": { "+=": 0.55, "-=": 0.35 },
  "+=": { "=": 0.3 },
  "-=": { "=": 0.2 },
  "*=": { "+=": 0.5 },
};

export function operatorEditsOf(node: ts.Node, ingredients: Ingredients): Edit[] {
  const { types } = ingredients;
  const edits = ts.isBinaryExpression(node) ? [...otherOperators(node, ingredients), ...regroupings(node)] : [];
  if (ts.isPrefixUnaryExpression(node) && node.operator !== ts.SyntaxKind.ExclamationToken) {
    const opposite = { "++": "--", "--": "++", "-": "", "+": "" }[node.getFirstToken()?.getText() ?? ""];
    if (opposite !== undefined) edits.push(replacing(node, opposite + node.operand.getText(), "wrong-operator", 0.5));
  }
  if (ts.isPostfixUnaryExpression(node) && !ts.isExpressionStatement(node.parent) && !ts.isForStatement(node.parent)) {
    edits.push(replacing(node, node.getText().slice(-2) + node.operand.getText(), "off-by-one", 0.8));
  }
  if (ts.isCallExpression(node) || ts.isNewExpression(node)) edits.push(...callEdits(node, ingredients));
  if (ts.isElementAccessExpression(node) && ts.isElementAccessExpression(node.expression)) {
    edits.push(swapping(node.expression.argumentExpression, node.argumentExpression, "swapped-values", 0.6));
  }
  if (ts.isObjectLiteralExpression(node)) {
    const values = node.properties.filter(ts.isPropertyAssignment).map(({ initializer }) => initializer);
    edits.push(...swapsAmong(values, ingredients, 0.3));
  }
  if (ts.isTemplateExpression(node)) {
    edits.push(
      ...swapsAmong(
        node.templateSpans.map(({ expression }) => expression),
        ingredients,
        0.55,
      ),
    );
  }
  if (isValue(node) && types.of(node) === "number" && !ts.isNumericLiteral(node)) edits.push(...forgottenSteps(node));
  if (isValue(node) && lastName(node) === "readLine") {
    edits.push(replacing(node, `Number(${node.getText()})`, "text-for-number", 0.5));
  }
  return edits;
}

function otherOperators(node: ts.BinaryExpression, ingredients: Ingredients): Edit[] {
  const { left, right, operatorToken } = node;
  const operator = operatorToken.getText();
  const types = [left, right].map((side) => ingredients.types.of(side));
  if (operator === "+" && types.includes("string")) {
    return ts.isBinaryExpression(node.parent) ? [] : swapsAmong(termsOf(node), ingredients, 0.55);
  }
  // `a = a + 1` keeps the old value already, and `a.x = b.x` is a plain copy.
  if (operator === "=" && (right.getText().includes(left.getText()) || lastName(left) === lastName(right))) return [];
  const isOfNumbers = types.every((type) => type === "number" || type === undefined);
  const edits = Object.entries(OPERATORS[operator] ?? {})
    .filter(([other]) => isOfNumbers || /^[=!]=$/.test(other) || other === "+=")
    .filter(([other]) => operator !== "=" || (!types.includes("boolean") && (isOfNumbers || other === "+=")))
    .map(([other, likelihood]) => {
      const kind =
        operator === "=" ? "overwritten-total" : /^[<>!]|==/.test(operator) ? "wrong-comparison" : "wrong-operator";
      return replacing(operatorToken, other, kind, likelihood);
    });
  // `2 * roll()`, where `roll() + roll()` was meant.
  const doubled =
    operator === "*" &&
    [left, right].find((side, index) => ts.isCallExpression(side) && [right, left][index].getText() === "2");
  if (doubled) edits.push(replacing(node, `(${doubled.getText()} + ${doubled.getText()})`, "wrong-formula", 0.8));
  if (/^[-/%]$/.test(operator)) edits.push(swapping(left, right, "swapped-values", 0.6));
  if (/^[-+*/%]$/.test(operator)) {
    for (const [kept, dropped] of [
      [left, right],
      [right, left],
    ]) {
      const isOne = dropped.getText() === "1";
      edits.push(replacing(node, kept.getText(), isOne ? "off-by-one" : "wrong-formula", isOne ? 0.65 : 0.2));
    }
  }
  return edits;
}

/** `a + b * c` for `(a + b) * c`, and the like. */
function regroupings(node: ts.BinaryExpression): Edit[] {
  if (isAssignment(node)) return [];
  const [left, right] = [node.left, node.right].map(unwrapped);
  const operator = node.operatorToken.getText();
  const sortOf = (text: string): string => (/^[-+*/%]$/.test(text) ? "arithmetic" : /^[&|]/.test(text) ? "logic" : "");
  const joins = (side: ts.Node): side is ts.BinaryExpression =>
    ts.isBinaryExpression(side) && sortOf(operator) !== "" && sortOf(side.operatorToken.getText()) === sortOf(operator);
  const texts: [text: string, inner: string][] = [];
  if (joins(left)) {
    const inner = left.operatorToken.getText();
    texts.push([
      `${left.left.getText()} ${inner} (${left.right.getText()} ${operator} ${node.right.getText()})`,
      inner,
    ]);
  }
  if (joins(right)) {
    const inner = right.operatorToken.getText();
    texts.push([
      `(${node.left.getText()} ${operator} ${right.left.getText()}) ${inner} ${right.right.getText()}`,
      inner,
    ]);
  }
  // As in Math.floor(Math.random()) * 6.
  if (ts.isCallExpression(left) && left.arguments.length === 1 && sortOf(operator) === "arithmetic") {
    texts.push([
      `${left.expression.getText()}((${left.arguments[0].getText()}) ${operator} ${node.right.getText()})`,
      "",
    ]);
  }
  return texts.map(([text, inner]) =>
    replacing(node, `(${text})`, "misplaced-brackets", inner === operator ? 0.15 : 0.5),
  );
}

function callEdits(node: ts.CallExpression | ts.NewExpression, ingredients: Ingredients): Edit[] {
  const args = [...(node.arguments ?? [])];
  const name = lastName(node.expression) ?? "";
  // A tag of JSX has become a call of jsx or jsxs.
  if (/^jsxs?$/.test(name)) return [];
  const edits = swapsAmong(args, ingredients, 0.75);
  if (/^(round|ceil|floor|trunc)$/.test(name) && args.length === 1) {
    if (name === "round") edits.push(replacing(node.expression, "Math.floor", "wrong-rounding", 1));
    edits.push(replacing(node, `(${args[0].getText()})`, "wrong-rounding", 0.15));
  }
  if (ts.isPropertyAssignment(node.parent) && /^on[A-Z]/.test(node.parent.name.getText())) {
    edits.push(replacing(node, `() => ${node.getText()}`, "called-too-soon", 1));
  }
  return edits;
}

/** Swaps each with the next of the same type. */
function swapsAmong(values: readonly ts.Node[], { types }: Ingredients, likelihood: number): Edit[] {
  return values.flatMap((value, index) => {
    const type = types.of(value);
    const next = values.slice(index + 1).find((other) => (types.of(other) ?? type) === (type ?? types.of(other)));
    if (next === undefined || next.getText() === value.getText()) return [];
    return swapping(
      value,
      next,
      "swapped-values",
      [value, next].some(ts.isLiteralExpression) ? likelihood / 3 : likelihood,
    );
  });
}

/** The parts of `"a" + b + "c"` that are not fixed text. */
function termsOf(node: ts.Node): ts.Node[] {
  if (ts.isBinaryExpression(node) && node.operatorToken.getText() === "+")
    return [node.left, node.right].flatMap(termsOf);
  return ts.isStringLiteralLike(node) ? [] : [node];
}

function forgottenSteps(node: ts.Node): Edit[] {
  const text = node.getText();
  const isBound = /^(length|floor)$/.test(lastName(node) ?? "") || ts.isElementAccessExpression(node.parent);
  // Beside a comparison or a number, another edit has the same effect.
  const hasTwin = ts.isBinaryExpression(node.parent) && /^[-+<>]=?$/.test(node.parent.operatorToken.getText());
  const likelihood = (isBound ? 0.7 : 0.35) * (hasTwin ? 0.3 : 1);
  const edits = ["+", "-"].map((sign) => replacing(node, `(${text} ${sign} 1)`, "off-by-one", likelihood));
  if (ts.isBinaryExpression(node) && /\/|random\(\)/.test(text) && !/floor/.test(node.parent.getText())) {
    edits.push(replacing(node, `Math.floor(${text})`, "wrong-rounding", 0.7));
  }
  return edits;
}

/** An expression whose value is used, so that any other could stand in its place. */
export function isValue(node: ts.Node): boolean {
  const { parent } = node;
  if (!ts.isExpression(node) || ts.isParenthesizedExpression(node) || changeTo(node) || isAssignment(node))
    return false;
  const { name, propertyName } = parent as Partial<ts.BindingElement>;
  const isCallee = (ts.isCallExpression(parent) || ts.isNewExpression(parent)) && parent.expression === node;
  const isImportedCallee = ts.isBinaryExpression(parent) && parent.operatorToken.getText() === ",";
  const isDiscarded = ts.isExpressionStatement(parent) || (ts.isForStatement(parent) && parent.condition !== node);
  return name !== node && propertyName !== node && !isCallee && !isImportedCallee && !isDiscarded;
}

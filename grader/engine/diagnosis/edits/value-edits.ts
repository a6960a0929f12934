// Edits that put another number, text, variable or function in the place of one.
import ts = require("typescript");
import { nearest } from "../../../util/text/nearest.js";
import { isInside, scopeOf } from "../scopes.js";
import { lastName } from "./compiled-code.js";
import { replacing, replacingWithAny, swapping, type Edit } from "./edit.js";
import { changeTo, isAssignment, isVariableUse, numbersIn, type Ingredients } from "./ingredients.js";
import { isValue } from "./operator-edits.js";
import { fitOf } from "./rough-types.js";

const WORD = /[A-Za-z][A-Za-z']*/g;

export function valueEditsOf(node: ts.Node, ingredients: Ingredients): Edit[] {
  if (ts.isNumericLiteral(node))
    return [...otherNumbers(node, ingredients), ...otherVariables(node, ingredients, 0.25)];
  if (ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node)) return otherTexts(node, ingredients);
  if (ts.isArrayLiteralExpression(node)) return otherItems(node, ingredients);
  if (ts.isCaseClause(node) && ts.isNumericLiteral(node.expression)) {
    const clauses = numbersIn(ingredients.clues.failures).map((number) => `case ${number}: ${node.getText()}`);
    return node.statements.length > 0 ? replacingWithAny(node, clauses, "missing-condition", 0.4) : [];
  }
  if (ts.isPropertyAccessExpression(node)) {
    return [...otherMembers(node, ingredients), ...(isValue(node) ? otherVariables(node, ingredients, 0.25) : [])];
  }
  if (ts.isCallExpression(node) && isValue(node)) return otherVariables(node, ingredients, 0.4);
  if (!isVariableUse(node)) return [];
  if (ingredients.variables.some(({ name }) => name === node.text)) {
    const literals = { number: ["0", "1"], boolean: ["true", "false"] }[ingredients.types.of(node) ?? ""] ?? [];
    const edits = [
      ...otherVariables(node, ingredients, 0.7),
      ...(isValue(node) ? replacingWithAny(node, literals, "wrong-variable", 0.12) : []),
    ];
    const isShorthand = ts.isShorthandPropertyAssignment(node.parent);
    return isShorthand ? edits.map((edit) => ({ ...edit, text: `${node.text}: ${edit.text}` })) : edits;
  }
  const called = ingredients.callables.find(({ name, isMethod }) => name === node.text && !isMethod);
  const alike = ingredients.callables.filter(
    (other) =>
      !other.isMethod && other.name !== "main" && other.node.parameters.length === called?.node.parameters.length,
  );
  return otherNames(
    node,
    alike.map(({ name }) => name),
    ingredients,
    "wrong-function",
  );
}

function otherNumbers(node: ts.NumericLiteral, { numbers, clues }: Ingredients): Edit[] {
  const value = Number(node.text);
  const others = (texts: string[], likelihood: number): Edit[] =>
    replacingWithAny(
      node,
      texts.filter((text) => Math.abs(Number(text) - value) !== 1),
      "wrong-number",
      likelihood,
    );
  const [expected, got] = ["Expected", "Got"].map(
    (label) => new RegExp(`^${label}:.*?(\\d+)\\D*$`, "m").exec(clues.failures)?.[1],
  );
  const gap = expected && got && expected !== got ? Number(expected) - Number(got) : undefined;
  // A 0 or a 1 is seldom a slip for anything but its neighbours.
  const share = value <= 1 ? 0.4 : 1;
  return [
    ...others(
      gap === undefined ? [] : [value + gap, value - gap].filter((other) => other >= 0).map(String),
      1.1 * share,
    ),
    ...others(numbersIn(clues.failures), 0.7 * share),
    ...others(numbers, 0.45 * share),
    ...others(numbersIn(clues.spec), 0.45 * share),
    ...others([value * 10, value / 10, value * 2, value / 2, value + 2, Math.abs(value - 2)].map(String), 0.4 * share),
  ];
}

/** The variables in scope, and the fields, and the properties and calls that the same function uses. */
function otherVariables(node: ts.Node, ingredients: Ingredients, likelihood: number): Edit[] {
  const { types, nodes } = ingredients;
  const type = types.of(node);
  const home = ts.findAncestor(node, ts.isFunctionLike) ?? node;
  // As in `losses = wins + 1`.
  const target =
    ts.isBinaryExpression(node.parent) && isAssignment(node.parent.parent) ? node.parent.parent.left.getText() : "";
  const variables = ingredients.variablesAt(node).map(({ name, node: declaration }) => {
    const isGlobal = ts.isSourceFile(scopeOf(declaration));
    const isUnread = ingredients.isUnread(name, scopeOf(declaration));
    const fit = fitOf(type, types.ofName(name));
    const isAlike = isGlobal === /^[A-Z\d]/.test(node.getText());
    return {
      text: name,
      weight:
        isUnread || name === target
          ? 3 * Math.ceil(fit)
          : fit * (ts.isParameter(declaration) && ts.isIdentifier(node) ? 1.4 : isAlike ? 1 : 0.3),
    };
  });
  const properties = nodes
    .filter(
      (other) =>
        ts.isPropertyAccessExpression(other) || ts.isCallExpression(other) || ts.isElementAccessExpression(other),
    )
    .filter((access) => !isInside(node, access) && (isInside(access, home) || /^this\.[\w#]+$/.test(access.getText())))
    .filter((access) => isValue(access) || changeTo(access))
    .filter((access) => ingredients.fitsAt(access, node))
    .map((access) => ({
      text: access.getText(),
      weight: fitOf(type, types.of(access)) * (access.getText() === target ? 3 : 0.6),
    }));
  const choices = [...new Map([...variables, ...properties].map((choice) => [choice.text, choice])).values()].filter(
    ({ text, weight }) => weight > 0 && text !== node.getText(),
  );
  const total = choices.reduce((sum, { weight }) => sum + Math.min(1, weight), 0);
  return choices.map(({ text, weight }) =>
    replacing(node, text, "wrong-variable", (likelihood * weight) / Math.sqrt(Math.max(1, total))),
  );
}

function otherMembers({ expression, name }: ts.PropertyAccessExpression, ingredients: Ingredients): Edit[] {
  const { types } = ingredients;
  const arity = types.arities.get(name.text);
  const members = types.membersOf(expression, name.text).filter((member) => types.arities.get(member) === arity);
  return otherNames(name, members, ingredients, arity === undefined ? "wrong-variable" : "wrong-function");
}

function otherNames(node: ts.MemberName, names: string[], ingredients: Ingredients, kind: Edit["kind"]): Edit[] {
  const { types } = ingredients;
  const fit = (name: string): number => fitOf(types.ofName(node.text), types.ofName(name));
  return replacingWithAny(node, names.filter(fit), kind, 0.5).map((edit) => ({
    ...edit,
    likelihood: edit.likelihood * fit(edit.text) * (ingredients.isUnread(edit.text) ? 1.5 : 1),
  }));
}

function otherTexts(
  node: ts.StringLiteralLike | ts.TemplateLiteralToken,
  { nodes, strings, clues }: Ingredients,
): Edit[] {
  const { text } = node;
  // Of two equal texts, the second is likelier to be a pasted copy that was never changed.
  const isCopy = nodes.some(
    (other) => other.pos < node.pos && other.kind === node.kind && other.getText() === node.getText(),
  );
  // The quotes, or a template's ` } and ${.
  const [opening, closing] = [node.getText()[0], node.getText().endsWith("${") ? "${" : node.getText().at(-1)];
  const written = (other: string): string =>
    opening + JSON.stringify(other).slice(1, -1).replace(/['`$]/g, "\\$&") + closing;
  const toAny = (texts: string[], likelihood: number): Edit[] =>
    replacingWithAny(node, texts.filter((other) => other !== text).map(written), "wrong-text", likelihood);

  const isKey = (other: string): boolean => /^[\w-]+$/.test(other);
  const knownWords = [...new Set(`${clues.failures} ${clues.spec}`.match(/[A-Za-z][\w'-]{2,}/g))];
  const respelt = [...(isKey(text) ? [text] : []), ...(text.match(WORD) ?? [])].flatMap((word) => {
    if (!isKey(text) && knownWords.includes(word)) return [];
    const other = nearest(
      word,
      knownWords.filter((known) => known !== word),
    );
    const isConcerned =
      other !== undefined &&
      (clues.failures.includes(other) || strings.some((one) => one.includes(other) && isKey(one)));
    return isConcerned ? text.replace(word, other) : [];
  });
  const quoted = [...`${clues.failures}\n${clues.spec}`.matchAll(/"([^"\n]{1,40})"/g)].map(([, inside]) => inside);
  const wholeTexts = (texts: string[]): string[] =>
    ts.isStringLiteralLike(node) ? texts.filter((other) => isKey(other) === isKey(text)) : [];
  const respaced = [` ${text}`, `${text} `, text.trim()].filter((other) => !other.includes("  "));
  return [
    ...toAny(withExpectedText(text, clues.failures), 0.9),
    ...toAny(respelt, isLabel(text) ? 0.5 : 0.8),
    ...toAny(wholeTexts(strings), (isLabel(text) ? 0.35 : 0.8) * (isCopy ? 1.1 : 1)),
    ...toAny(wholeTexts(quoted), 0.35),
    ...toAny(respaced, 0.2),
  ];
}

/** If a check's Expected and Got differ in one stretch that `text` printed, the text that would print what was expected. */
function withExpectedText(text: string, failures: string): string[] {
  const rows = (label: string): string[] =>
    [...failures.matchAll(new RegExp(`^${label}: +(.*(?:\\n {4}.*)*)`, "gm"))].flatMap(([, row]) => row.split(/\n +/));
  return rows("Got").flatMap((got) =>
    rows("Expected").flatMap((expected) => {
      let [before, after] = [0, 0];
      while (before < got.length && got[before] === expected[before]) before++;
      while (before + after < Math.min(got.length, expected.length) && got.at(-1 - after) === expected.at(-1 - after))
        after++;
      if (before + after < got.length / 2) return [];
      const start = got.indexOf(text, Math.max(0, got.length - after - text.length));
      if (text === "" || start < 0 || start > before) return [];
      return expected.slice(start, expected.length - (got.length - start - text.length));
    }),
  );
}

/** Words for people to read are less often wrong than values that the program compares. */
function isLabel(text: string): boolean {
  return !/^[a-z\d-]+$/.test(text);
}

function otherItems(list: ts.ArrayLiteralExpression, ingredients: Ingredients): Edit[] {
  const items = list.elements.map((item) => item.getText());
  const listOf = (texts: string[]): string => `[${texts.join(", ")}]`;
  const further = list.elements.every(ts.isNumericLiteral)
    ? numbersIn(ingredients.clues.failures)
    : list.elements.every(ts.isStringLiteral)
      ? ingredients.strings.map((text) => JSON.stringify(text))
      : [];
  const isNoTag = (item: ts.Node): boolean => lastName(item) !== "jsx" && lastName(item) !== "jsxs";
  const withOneOf = (added: string[]): string[] => added.map((item) => listOf([...items, item]));
  return [
    ...replacingWithAny(list, withOneOf(items.slice(-1)), "missing-item", 0.5),
    ...replacingWithAny(list, withOneOf(items.length > 0 ? further : []), "missing-item", 0.6),
    ...list.elements.map((item, index) => ({
      ...replacing(list, listOf(items.toSpliced(index, 1)), "extra-item", 0.5 / Math.sqrt(items.length)),
      node: item,
    })),
    ...list.elements
      .slice(1)
      .filter(isNoTag)
      .map((item) => swapping(list.elements[list.elements.indexOf(item) - 1], item, "swapped-values", 0.2)),
  ];
}

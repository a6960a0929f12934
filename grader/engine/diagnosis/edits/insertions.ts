// Edits that add a forgotten statement to a block: an update, a call, a way out, or a guard.
import ts = require("typescript");
import { isInside, scopeOf } from "../scopes.js";
import { lastName } from "./compiled-code.js";
import { testsAt } from "./condition-edits.js";
import type { Edit } from "./edit.js";
import { isAssignment, type Callable, type Ingredients } from "./ingredients.js";
import { fitOf } from "./rough-types.js";
import { endsInJump, isInLoop } from "./statement-edits.js";

const LONGEST_COPY = 80;

type Block = ts.Block | ts.CaseClause | ts.DefaultClause;
type Statement = Pick<Edit, "kind" | "likelihood" | "text">;

export function insertionsInto(block: ts.Node, ingredients: Ingredients): Edit[] {
  if (!ts.isBlock(block) && !ts.isCaseOrDefaultClause(block)) return [];
  const home = ts.findAncestor(block, ts.isFunctionLike);
  if (!home) return [];
  const { statements } = block;
  const [first, last] = [statements[0], statements.at(-1)];
  const at = (start: number, node: ts.Node, position: number, share: number) => (statement: Statement) => ({
    ...statement,
    likelihood: statement.likelihood * share,
    node,
    position,
    start,
    end: start,
  });
  const before = (next: ts.Statement, share: number): Edit[] =>
    forgottenAt(block, next.getStart(), ingredients).map(at(next.getStart(), next, next.getStart(), share));

  const edits = statements.flatMap((next) =>
    before(next, next === last && endsInJump(last) ? 1 : next === first ? 0.5 : 0.3),
  );
  if (!endsInJump(last)) {
    const end = last?.end ?? statements.pos;
    const atEnd = at(end, last ?? block, last ? last.end - 1 : block.getStart(), 1);
    edits.push(...[...forgottenAt(block, end, ingredients), ...exitsFrom(block, ingredients)].map(atEnd));
  }
  if (first && (block.parent === home || ts.isIterationStatement(block.parent, false))) {
    const guards = testsAt(first, ingredients).map(
      (test) => `if (${test}) ${block.parent === home ? "return" : "continue"};`,
    );
    edits.push(
      ...anyOf(guards, "missing-guard", 0.5)
        .map((guard) => {
          const isUnasked = ingredients.callables.some(
            ({ name }) => guard.text.includes(`.${name}()`) && ingredients.isUnread(name),
          );
          return isUnasked ? { ...guard, likelihood: 2 * guard.likelihood } : guard;
        })
        .map(at(first.getStart(), first, first.getStart(), 1)),
    );
  }
  return edits;
}

function exitsFrom(block: Block, ingredients: Ingredients): Statement[] {
  if (!ts.isBlock(block)) return anyOf(["break;"], "missing-exit", block.statements.length > 0 ? 1 : 0.1);
  const name = ts.findAncestor(block, ts.isFunctionLike)?.name;
  const type = name && ingredients.types.of(name);
  if (type === undefined || type === "void") {
    const exits = ts.isIfStatement(block.parent)
      ? ["return;", ...(isInLoop(block) ? ["break;", "continue;"] : [])]
      : [];
    return anyOf(exits, "missing-exit", 0.5);
  }
  const values = ingredients
    .variablesAt(block, block.end - 1)
    .filter((one) => fitOf(type, ingredients.types.ofName(one.name)));
  const results = [...values.map((one) => one.name), ...(type === "boolean" ? ["true", "false"] : [])];
  return [
    ...anyOf(isInLoop(block) && ts.isIfStatement(block.parent) ? ["break;"] : [], "missing-exit", 0.4),
    ...anyOf(
      results.map((value) => `return ${value};`),
      "missing-return",
      0.25,
    ),
  ];
}

function forgottenAt(block: Block, position: number, ingredients: Ingredients): Statement[] {
  const { nodes, types } = ingredients;
  const home = ts.findAncestor(block, ts.isFunctionLike)!;
  const fits = (code: ts.Node): boolean => ingredients.fitsAt(code, block, position);
  const variables = ingredients.variablesAt(block, position);
  // The objects that this function works on, each with its members.
  const owners = new Map<string, string[]>();
  for (const access of nodes.filter(ts.isPropertyAccessExpression)) {
    const { expression, name } = access;
    if (!isInside(access, home) && expression.kind !== ts.SyntaxKind.ThisKeyword) continue;
    if (!ts.isCallExpression(expression) && fits(expression))
      owners.set(expression.getText(), types.membersOf(expression, name.text));
  }
  for (const { name, node } of variables) if (!owners.has(name)) owners.set(name, types.membersOf(node.name, ""));

  function updatesOf(target: string, name: string, scope?: ts.Node): Statement[] {
    const changes = ingredients.changesTo(name, scope);
    const isCounted = changes.some(
      (change) =>
        !isAssignment(change) || change.operatorToken.getText() !== "=" || change.right.getText().includes(name),
    );
    const type = types.ofName(name);
    const given = ingredients.valuesOf(name).filter(fits);
    const isSameType = (other: { name: string }): boolean =>
      other.name !== target && type !== undefined && types.ofName(other.name) === type;
    const others = [
      ...variables.filter(isSameType).map((other) => other.name),
      ...ingredients.callables
        .filter((one) => isSameType(one) && !one.isMethod && one.node.parameters.length === 0)
        .map((one) => `${one.name}()`),
    ];
    const twins = [...owners].flatMap(([owner, members]) =>
      members.includes(name) && `${owner}.${name}` !== target ? `${owner}.${name}` : [],
    );
    // A counter or a flag that never changes is a strong sign. Any other variable may just have been declared with let.
    const startsPlain = given.some((value) => ts.isLiteralExpression(value) || /^(true|false)$/.test(value.getText()));
    const likelihood = changes.some((change) => isInside(change, block))
      ? 0.1
      : changes.length === 0 && startsPlain
        ? 0.8
        : 0.3;
    // Giving a variable its only value again changes nothing, unless that comes from a call.
    const values = given
      .filter((value) => changes.length > 0 || /\w\(/.test(value.getText()))
      .map((value) => value.getText());
    const assigning = (texts: string[], share: number): Statement[] =>
      anyOf(
        texts.map((text) => `${target} = ${text};`),
        "missing-update",
        likelihood * share,
      );
    return [
      ...anyOf(
        type === "number" ? [`${target}++;`, `${target}--;`] : [],
        "missing-update",
        isCounted ? likelihood / 2 : likelihood * 1.2,
      ),
      ...assigning([...values, ...(type === "boolean" ? ["true", "false"] : [])], 0.8),
      ...assigning(twins, 1.5),
      ...assigning(others, 0.6),
    ];
  }

  function callsOf({ name, node, isMethod }: Callable): Statement[] {
    const receivers = isMethod
      ? [...owners].flatMap(([owner, members]) => (members.includes(name) ? `${owner}.` : []))
      : [""];
    const args = node.parameters.map((parameter) => {
      const wanted = lastName(parameter.name);
      const alike = variables.filter((one) => types.ofName(one.name) === types.ofName(wanted));
      return (alike.find((one) => one.name === wanted) ?? alike.at(-1))?.name;
    });
    const hasEffect = nodes.some((one) => ts.isExpressionStatement(one) && isInside(one, node));
    if (isInside(block, node) || args.includes(undefined) || !hasEffect || name === "main") return [];
    const calls = receivers.map((receiver) => `${receiver}${name}(${args.join(", ")});`);
    // A class need not call its own required methods.
    const isForOthers =
      receivers.includes("this.") && ingredients.clues.required.some((one) => one.endsWith(`.${name}`));
    return anyOf(calls, "missing-call", ingredients.isUnread(name) && !isForOthers ? 0.8 : 0.12);
  }

  const isField = (name: string): boolean => !types.arities.has(name);
  const [previous, next] = [
    block.statements.findLast(({ end }) => end <= position),
    block.statements.find(({ end }) => end > position),
  ];
  const copies = nodes
    .filter(ts.isExpressionStatement)
    .filter(
      (statement) =>
        ts.isCallExpression(statement.expression) &&
        statement.getWidth() <= LONGEST_COPY &&
        !isInside(statement, block) &&
        fits(statement),
    )
    .map((statement) => statement.getText());
  return [
    ...variables
      .filter(({ node }) => ts.getCombinedNodeFlags(node) & ts.NodeFlags.Let)
      .flatMap(({ name, node }) => updatesOf(name, name, scopeOf(node))),
    ...[...owners].flatMap(([owner, members]) =>
      members.filter(isField).flatMap((name, index, fields) => {
        // Lines that set an object's fields usually keep their order, so a gap in them shows.
        const fillsGap = [previous, next].some((one, side) =>
          one?.getText().startsWith(`${owner}.${fields[index + (side ? 1 : -1)]} =`),
        );
        const isSet = block.statements.some((one) => one.getText().startsWith(`${owner}.${name} =`));
        const share = fillsGap && !isSet ? 3.5 : 1;
        return updatesOf(`${owner}.${name}`, name).map((update) => ({
          ...update,
          likelihood: update.likelihood * share,
        }));
      }),
    ),
    ...ingredients.callables.flatMap(callsOf),
    // What several other blocks do, this one was likely meant to do too.
    ...anyOf(copies, "missing-call", 0.3).map((copy) => ({
      ...copy,
      likelihood: copy.likelihood * (copies.indexOf(copy.text) === copies.lastIndexOf(copy.text) ? 1 : 3),
    })),
  ];
}

function anyOf(texts: string[], kind: Edit["kind"], likelihood: number): Statement[] {
  const distinct = [...new Set(texts)];
  return distinct.map((text) => ({ text, kind, likelihood: likelihood / Math.sqrt(distinct.length) }));
}

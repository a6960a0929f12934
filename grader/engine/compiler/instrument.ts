// Adds what grading needs to a program, all on the lines that are there. sandbox/guest/hooks.ts is the other end.
import type MagicString from "magic-string";
import ts = require("typescript");
import { declarationOf, type Declaration } from "../../model/assignment/required-names.js";
import { isAction } from "./main-calls.js";
import { exportedNames, isFunctionValue, lineOf, topLevelNames, unwrapped, walk } from "./syntax.js";

export const HOOKS = "__rollcall";
const quoted = JSON.stringify;

/** Lets the grader leave out a top-level statement that fails, so that the file's functions can still be checked. */
export function guardTopLevel(file: ts.SourceFile, edits: MagicString, path: string, dropped: Set<ts.Node>): void {
  const begin = (node: ts.Node): string => `${HOOKS}.begin(${quoted(`${path}:${lineOf(file, node.getStart())}`)})`;
  for (const statement of file.statements) {
    const isDirective = ts.isExpressionStatement(statement) && ts.isStringLiteral(statement.expression);
    if (isAction(statement) && !dropped.has(statement) && !isDirective) {
      surround(edits, statement, `if (${begin(statement)}) { `, `; ${HOOKS}.end(); }`);
    } else if (ts.isVariableStatement(statement)) {
      for (const { name, initializer } of statement.declarationList.declarations) {
        if (!initializer || dropped.has(initializer) || !mayFail(initializer)) continue;
        surround(
          edits,
          initializer,
          `${begin(initializer)} ? ${HOOKS}.end(`,
          `) : ${ts.isIdentifier(name) ? "undefined" : "[]"}`,
        );
      }
    }
  }
}

/** In Node, a promise that is rejected with nobody waiting ends the program. A script's own `main()` is often one. */
export function watchTopLevelCalls(file: ts.SourceFile, edits: MagicString): void {
  walk(file, (node) => {
    if (ts.isExpressionStatement(node) && ts.isCallExpression(node.expression))
      surround(edits, node.expression, `${HOOKS}.unawaited(`, ")");
    return ts.isSourceFile(node) || ts.isIfStatement(node) || ts.isBlock(node);
  });
}

/** Wraps each required function and method, so that a suite can swap it however it is declared or called. */
export function addHooks(file: ts.SourceFile, edits: MagicString, declares: string[]): void {
  const declarations = declares.map(declarationOf);
  const exported = exportedNames(file);
  const values = topLevelNames(file).filter(({ kind }) => kind === "value");

  for (const { name, spellings } of declarations.filter((declaration) => !declaration.name.includes("."))) {
    const localNames = spellings.map((spelling) => exported.get(spelling) ?? spelling);
    // Of two functions with one name, the later one counts.
    const found = values.findLast((value) => localNames.includes(value.name));
    if (!found) continue;
    const { node, name: local } = found;
    const methods = declarations.filter((method) => method.name.startsWith(`${name}.`));
    const methodList = quoted(methods.map(({ spellings }) => spellings.map(memberName)));

    if (ts.isFunctionDeclaration(node)) {
      // A declaration is hoisted, so its hook must be in place before the first statement runs.
      edits.prependLeft(file.statements[0].getStart(), `${local} = ${HOOKS}.function(${quoted(name)}, ${local}); `);
      noteReturns(file, edits, name, node);
    } else if (ts.isClassDeclaration(node)) {
      edits.appendLeft(node.end, ` ${HOOKS}.class(${quoted(name)}, ${local}, ${methodList});`);
      hookMembers(file, edits, node, methods);
      hookConstructor(edits, name, node);
    } else if (ts.isVariableDeclaration(node) && node.initializer) {
      const value = unwrapped(node.initializer);
      if (isFunctionValue(value)) noteReturns(file, edits, name, value);
      if (ts.isClassExpression(value)) {
        hookMembers(file, edits, value, methods);
        hookConstructor(edits, name, value);
      }
      const isClass = ts.isClassExpression(value) || methods.length > 0;
      const hook = `${HOOKS}.${isClass ? "class" : "function"}(${quoted(name)}, `;
      surround(edits, node.initializer, hook, isClass ? `, ${methodList})` : ")");
    }
  }
}

function hookMembers(
  file: ts.SourceFile,
  edits: MagicString,
  owner: ts.ClassLikeDeclaration,
  methods: Declaration[],
): void {
  for (const member of owner.members) {
    const spelling = member.name?.getText();
    const method = methods.find(({ spellings }) => spellings.map(memberName).includes(spelling ?? ""));
    if (!method) continue;
    if (ts.isMethodDeclaration(member)) noteReturns(file, edits, method.name, member);
    if (ts.isPropertyDeclaration(member) && member.initializer) {
      const alias = spelling === memberName(method.name) ? "" : `; ${memberName(method.name)} = this.${spelling}`;
      surround(edits, member.initializer, `${HOOKS}.field(${quoted(method.name)}, `, `)${alias}`);
    }
  }
}

/** Lets a suite keep an object whose constructor throws, so that the classes which make one can still be judged. */
function hookConstructor(
  edits: MagicString,
  name: string,
  { members, heritageClauses }: ts.ClassLikeDeclaration,
): void {
  const body = members.filter(ts.isConstructorDeclaration).at(-1)?.body;
  // A call of super must stay at the top level of its constructor.
  if (!body || heritageClauses?.some(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)) return;
  surround(edits, body, "{ try ", ` catch (error) { ${HOOKS}.constructorThrew(${quoted(name)}, this, error); } }`);
}

/** Where a function has several `return`s, a wrong result can be traced to the one that gave it. */
function noteReturns(file: ts.SourceFile, edits: MagicString, name: string, { body }: { body?: ts.Node }): void {
  const returned: ts.Expression[] = [];
  if (body) {
    walk(body, (node) => {
      if (ts.isReturnStatement(node) && node.expression) returned.push(node.expression);
      return !ts.isFunctionLike(node);
    });
  }
  if (returned.length < 2) return;
  for (const value of returned) {
    surround(edits, value, `${HOOKS}.returned(${quoted(name)}, ${lineOf(file, value.getStart())}, (`, "))");
  }
}

function mayFail(initializer: ts.Expression): boolean {
  let found = false;
  walk(initializer, (node) => {
    if (ts.isCallLikeExpression(node) || ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node))
      found = true;
    return !ts.isFunctionLike(node) && !ts.isClassLike(node);
  });
  return found;
}

/** A later call goes around an earlier one. */
export function surround(edits: MagicString, node: ts.Node, before: string, after: string): void {
  // The space keeps it apart from a keyword, as in `return{`.
  edits.prependRight(node.getStart(), ` ${before}`);
  edits.appendLeft(node.end, after);
}

function memberName(qualified: string): string {
  return qualified.slice(qualified.indexOf(".") + 1);
}

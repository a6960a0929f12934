import type MagicString from "magic-string";
import ts = require("typescript");
import { unwrapped, walk } from "./syntax.js";

/**
 * Drops each top-level statement that starts `main`, however it is awaited, chained or guarded, since whoever loads
 * the program calls `main` when they want it. Actions after it, such as `process.exit()`, go too: they were meant to
 * follow it. Lines keep their numbers. Returns the statements that it dropped.
 */
export function dropMainCalls(file: ts.SourceFile, edits: MagicString, mainName: string): Set<ts.Node> {
  const dropped = new Set<ts.Node>();
  const replace = (node: ts.Node, text: string): void => {
    edits.overwrite(node.getStart(), node.end, ` ${text}` + node.getText().replace(/[^\n]/g, ""));
    dropped.add(node);
  };
  let isAfterMain = false;
  for (const statement of file.statements) {
    if (ts.isVariableStatement(statement)) {
      for (const { initializer } of statement.declarationList.declarations) {
        if (initializer && calls(initializer, mainName, { inFunctions: false })) replace(initializer, "undefined");
      }
    } else if (isAction(statement) && (isAfterMain || calls(statement, mainName, { inFunctions: true }))) {
      isAfterMain = true;
      replace(statement, ";");
    }
  }
  return dropped;
}

/** A statement that does something when the file loads, and declares nothing. */
export function isAction(statement: ts.Statement): boolean {
  const isControl = ts.isIfStatement(statement) || ts.isTryStatement(statement) || ts.isSwitchStatement(statement);
  const isPlain = ts.isExpressionStatement(statement) || ts.isThrowStatement(statement) || ts.isBlock(statement);
  return isControl || isPlain || ts.isLabeledStatement(statement) || ts.isIterationStatement(statement, false);
}

/** Handing the function to another, as in `setTimeout(main)`, counts as calling it. */
function calls(root: ts.Node, name: string, { inFunctions }: { inFunctions: boolean }): boolean {
  const isIt = (node: ts.Expression): boolean => {
    const inner = unwrapped(node);
    return ts.isIdentifier(inner) && inner.text === name;
  };
  let found = false;
  walk(root, (node) => {
    if (ts.isCallExpression(node) && (isIt(node.expression) || (inFunctions && node.arguments.some(isIt))))
      found = true;
    return inFunctions || !(ts.isFunctionLike(node) || ts.isClassLike(node));
  });
  return found;
}

// Every file runs as a CommonJS function. This is what an ES module, or a CommonJS one, needs for that to be true to it.
import type MagicString from "magic-string";
import ts = require("typescript");
import { declarationOf } from "../../model/assignment/required-names.js";
import { exportedNames, topLevelNames, walk } from "./syntax.js";

/**
 * `import.meta` becomes `module.meta`, which each loader supplies. An `await` at the top level stays if `mayWait`, and
 * otherwise does not wait. Returns whether the file waits.
 */
export function replaceModuleSyntax(
  file: ts.SourceFile,
  edits: MagicString,
  dropped: Set<ts.Node>,
  mayWait = false,
): boolean {
  let waits = false;
  if (!/\bimport\s*\.|\bawait\b/.test(file.text)) return waits;
  walk(file, (node) => {
    if (dropped.has(node)) return false;
    if (ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword) {
      edits.update(node.getStart(), node.end, "module.meta");
    }
    const isAwait = ts.isAwaitExpression(node) || (ts.isForOfStatement(node) && node.awaitModifier);
    if (!isAwait || ts.findAncestor(node, ts.isFunctionLike)) return;
    if (mayWait) waits = true;
    else if (ts.isAwaitExpression(node)) edits.update(node.getStart(), node.getStart() + "await".length, " ");
  });
  return waits;
}

/** Takes back what the compiler adds to make a module strict. Every place keeps its line and column. */
export function asCommonJs(code: string, file: ts.SourceFile): string {
  const blank = (text: string): string => " ".repeat(text.length);
  const [first] = file.statements;
  const asksForStrict = first !== undefined && /^["']use strict["']/.test(first.getText());
  const plain = code.replace('Object.defineProperty(exports, "__esModule", { value: true });', blank);
  return asksForStrict ? plain : plain.replace(/^"use strict";/, blank);
}

/** Exports what the assignment asks for and the file only declares. Returns what to tell the student. */
export function addForgottenExports(
  file: ts.SourceFile,
  edits: MagicString,
  declares: string[],
  { path, isCommonJs }: { path: string; isCommonJs: boolean },
): string[] {
  const exported = exportedNames(file);
  const available = topLevelNames(file).filter(({ kind }) => kind !== "type");
  const forgotten = declares.map(declarationOf).flatMap(({ name, spellings }) => {
    const found = available.find((candidate) => spellings.includes(candidate.name));
    if (!found || exported.has(name)) return [];
    edits.append(
      isCommonJs ? `\n;Object(module.exports).${name} ??= ${found.name};` : `\nexport { ${found.name} as ${name} };`,
    );
    return found.kind === "value" && !exported.has(found.name) ? [found.name] : [];
  });
  if (forgotten.length === 0 || (isCommonJs && /\bexports\b/.test(file.text))) return [];
  const advice =
    isCommonJs && /\brequire\(/.test(file.text) ? "list each in module.exports" : 'write "export" before each';
  return [
    `${path} does not export ${new Intl.ListFormat("en").format(forgotten)}. That costs nothing here, but ${advice}.`,
  ];
}

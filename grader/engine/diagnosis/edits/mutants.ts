// A program with one small mechanical change, and the words to describe it.
import ts = require("typescript");
import { outlineOf } from "../../compiler/outline.js";
import { lineOf, parse, walk, type SourceText } from "../../compiler/syntax.js";
import { basicEditsOf, DROPPED } from "./basic-edits.js";
import { constantAround } from "./compiled-code.js";
import { applied, type Edit } from "./edit.js";

export interface Mutant extends SourceText {
  line: number;
  /** The function, `Class.method` or top-level constant that was changed. */
  within: string;
  change: string;
}

const LONGEST_EXCERPT = 60;

export function mutantsOf(source: SourceText): Mutant[] {
  const file = parse(source);
  const { functions } = outlineOf(file);
  const mutants: Mutant[] = [];
  walk(file, (node) => {
    if (ts.isTypeNode(node) || ts.isImportDeclaration(node) || ts.isInterfaceDeclaration(node)) return false;
    for (const edit of basicEditsOf(node)) {
      const line = lineOf(file, edit.start);
      const owner = functions.findLast(({ firstLine, lastLine }) => firstLine <= line && line <= lastLine)?.name;
      mutants.push({
        path: source.path,
        text: applied(source.text, edit),
        line,
        within: owner ?? constantAround(node) ?? "the top level",
        change: describeChange(node, edit),
      });
    }
  });
  return mutants;
}

function describeChange(node: ts.Node, edit: Edit): string {
  if (edit.text === DROPPED) return `dropped ${excerpt(node.getText())}`;
  // A bare number or name says too little, so it is shown with what surrounds it.
  const shown = ts.isBinaryExpression(node) ? node : node.parent;
  const changed = applied(node.getSourceFile().text.slice(0, shown.end), edit).slice(shown.getStart());
  return `${excerpt(shown.getText())} -> ${excerpt(changed)}`;
}

function excerpt(text: string): string {
  const oneLine = text.replace(/\s+/g, " ");
  return oneLine.length > LONGEST_EXCERPT ? `${oneLine.slice(0, LONGEST_EXCERPT)}…` : oneLine;
}

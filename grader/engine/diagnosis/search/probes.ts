// Finds out which parts of a program a check runs. Only the search adds these probes, so grading counts no extra step.
import MagicString from "magic-string";
import ts = require("typescript");
import { constantAround } from "../edits/compiled-code.js";

export class Probes {
  private readonly numbers = new Map<ts.Node, number>();
  private readonly names: ts.Identifier[] = [];

  /** The file's code, with a call of `__rollcall.ran` before each statement and each part that may be skipped. */
  addTo(file: ts.SourceFile, nodes: ts.Node[]): string {
    const code = new MagicString(file.text);
    for (const node of nodes) {
      if (ts.isIdentifier(node)) this.names.push(node);
      const [before, after] = bracketsFor(node) ?? [];
      if (before === undefined || after === undefined) continue;
      code.appendRight(
        ts.isBlock(node) ? node.statements.pos : node.getStart(),
        before.replace("%", `__rollcall.ran(${this.numbers.size})`),
      );
      code.prependLeft(node.end, after);
      this.numbers.set(node, this.numbers.size);
    }
    return code.toString();
  }

  /** A check uses the node if it reaches any of these. A top-level constant is used where its name is. */
  of(node: ts.Node, followed: string[] = []): number[] {
    const start = ts.isParameter(node) ? (node.parent as ts.FunctionLikeDeclaration).body : node;
    const probed = ts.findAncestor(start, (above) => this.numbers.has(above));
    if (probed) return [this.numbers.get(probed)!];
    const name = constantAround(node);
    if (name === undefined || followed.includes(name)) return [];
    return this.names.filter(({ text }) => text === name).flatMap((use) => this.of(use, [...followed, name]));
  }
}

function bracketsFor(node: ts.Node): [before: string, after: string] | undefined {
  const { parent } = node;
  if (ts.isBlock(node)) return ["%; ", ""];
  if (ts.isStatement(node)) {
    if (ts.isSourceFile(parent) || ts.isLabeledStatement(parent)) return undefined;
    return ts.isBlock(parent) || ts.isCaseOrDefaultClause(parent) ? ["%; ", ""] : ["{ %; ", " }"];
  }
  const mayBeSkipped =
    (ts.isArrowFunction(parent) && parent.body === node) ||
    (ts.isPropertyDeclaration(parent) && parent.initializer === node) ||
    (ts.isConditionalExpression(parent) && (parent.whenTrue === node || parent.whenFalse === node));
  return mayBeSkipped ? ["(%, ", ")"] : undefined;
}

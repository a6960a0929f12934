import ts = require("typescript");
import type { SlipKind } from "./slip-kinds.js";

/** One small change to a file. It makes a mutant of a right program, and may mend a wrong one. */
export interface Edit {
  /** The slip that it undoes, if it mends the program. */
  kind: SlipKind;
  /** From 0 to about 1: how often a beginner's slip is undone by just this, judged from the code alone. */
  likelihood: number;
  /** What the slip would be in. The edit matters only to a check that runs it. */
  node: ts.Node;
  /** Where to point, if not at the node's start. */
  position?: number;
  start: number;
  end: number;
  text: string;
}

export function replacing(node: ts.Node, text: string, kind: SlipKind, likelihood: number): Edit {
  return { kind, likelihood, node, start: node.getStart(), end: node.end, text };
}

/** One edit for each text. The more there are, the less likely is each. */
export function replacingWithAny(node: ts.Node, texts: string[], kind: SlipKind, likelihood: number): Edit[] {
  const others = [...new Set(texts)].filter((text) => text !== node.getText());
  return others.map((text) => replacing(node, text, kind, likelihood / Math.sqrt(others.length)));
}

/** `first` comes before `second` in the file. */
export function swapping(first: ts.Node, second: ts.Node, kind: SlipKind, likelihood: number): Edit {
  const between = first.getSourceFile().text.slice(first.end, second.getStart());
  return { ...replacing(first, second.getText() + between + first.getText(), kind, likelihood), end: second.end };
}

export function applied(text: string, edit: Pick<Edit, "start" | "end" | "text">): string {
  return text.slice(0, edit.start) + edit.text + text.slice(edit.end);
}

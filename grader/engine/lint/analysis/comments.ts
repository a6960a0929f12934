import type { TSESTree } from "@typescript-eslint/utils";
import type { Node, SourceCode } from "./syntax.js";

/** Orders to a tool explain nothing, and must not change a score. */
const DIRECTIVE = /^[\s/*]*(eslint-(disable|enable)|eslint\s+[\w@/-]+\s*:|@ts-|prettier-ignore|<reference\s)/;

function explains({ type, value }: TSESTree.Comment): boolean {
  return (type === "Line" || type === "Block") && !DIRECTIVE.test(value);
}

/** Is there a comment between a declaration and the code before it? One at the end of that code's line is about that. */
export function hasCommentAbove(node: Node, code: SourceCode): boolean {
  const previousLine = code.getTokenBefore(node)?.loc.end.line;
  const { line } = node.loc.start;
  const isOwn = ({ loc }: TSESTree.Comment): boolean => loc.start.line !== previousLine || loc.end.line === line;
  if (code.getCommentsBefore(node).some((comment) => explains(comment) && isOwn(comment))) return true;
  const { parent } = node;
  const isExported = parent?.type === "ExportNamedDeclaration" || parent?.type === "ExportDefaultDeclaration";
  const isFirstDeclarator = parent?.type === "VariableDeclaration" && parent.declarations[0] === node;
  return (isExported || isFirstDeclarator) && hasCommentAbove(parent, code);
}

/** Is there a comment on the first or the last line of a declaration? */
export function hasCommentBeside({ loc }: Node, code: SourceCode): boolean {
  const lines = [loc.start.line, loc.end.line];
  return code.getAllComments().some((comment) => lines.includes(comment.loc.start.line) && explains(comment));
}

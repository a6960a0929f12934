import type { TSESTree } from "@typescript-eslint/utils";
import type { Node, SourceCode } from "./syntax.js";

/** Orders to a tool explain nothing, and must not change a score. */
const DIRECTIVE = /^[\s/*]*(eslint-(disable|enable)|eslint\s+[\w@/-]+\s*:|@ts-|prettier-ignore|<reference\s)/;

const CODE = /^\s*([\w$.]+\(.*\)|(const|let|var) [\w$]+.*=.*);\s*$/;
/** The parts of JSDoc that an editor writes by itself. */
const EMPTY_TAG = /@param\s+(\{.*?\}\s*)?[\w$]*|@\w+(\s+\{.*?\})?/g;
/** A comment needs one word that is not among these. */
const FILLER = new RegExp(
  "^(\\p{Script=Latin}|(.)\\2\\2+|comments?|todo|fixme|tbd|placeholder|description|header|text|stuff|something|does|" +
    "this|is|my|your|goes|here|insert|function|method|asdf\\w*|qwer\\w*|abc|xyz|blah?|foo|bar|lorem|ipsum)$",
  "iu",
);

/** "1..6" says what a function gives, without a word. */
const RANGE = /\d\s*(\.\.+|-|–)\s*\d/;

/** Whether a comment counts. */
type Test = (comment: TSESTree.Comment) => boolean;

export const isAnyComment: Test = ({ type, value }) => (type === "Line" || type === "Block") && !DIRECTIVE.test(value);

/** Any real word will do, in any language. `name` is that of what the comment is about, which it must not just repeat. */
export function saysSomething(name = ""): Test {
  // "main" and "constructor" are words too, but "playGame" is not.
  const repeated = /\p{Ll}\p{Lu}/u.test(name) ? name : undefined;
  return (comment) => {
    const words = comment.value.replace(EMPTY_TAG, "").match(/\p{L}[\p{L}\p{M}\p{N}]*/gu) ?? [];
    return (
      isAnyComment(comment) &&
      !CODE.test(comment.value) &&
      (words.some((word) => word !== repeated && !FILLER.test(word)) || RANGE.test(comment.value))
    );
  };
}

/** Is there a comment between a declaration and the code before it? One at the end of that code's line is about that. */
export function hasCommentAbove(node: Node, code: SourceCode, counts = saysSomething()): boolean {
  const previousLine = code.getTokenBefore(node)?.loc.end.line;
  const { line } = node.loc.start;
  const isOwn = ({ loc }: TSESTree.Comment): boolean => loc.start.line !== previousLine || loc.end.line === line;
  if (code.getCommentsBefore(node).some((comment) => counts(comment) && isOwn(comment))) return true;
  const { parent } = node;
  const isExported = parent?.type === "ExportNamedDeclaration" || parent?.type === "ExportDefaultDeclaration";
  const isFirstDeclarator = parent?.type === "VariableDeclaration" && parent.declarations[0] === node;
  return (isExported || isFirstDeclarator) && hasCommentAbove(parent, code, counts);
}

/** Is there a comment on the first or the last line of a declaration? */
export function hasCommentBeside({ loc }: Node, code: SourceCode): boolean {
  const lines = [loc.start.line, loc.end.line];
  return code.getAllComments().some((comment) => lines.includes(comment.loc.start.line) && saysSomething()(comment));
}

import type { TSESLint } from "@typescript-eslint/utils";
import { importedBy } from "./imports.js";
import { originsOf } from "./origins.js";
import { descendants, withWrappers, type Node, type SourceCode } from "./syntax.js";

const KIT_SCREEN = "readLine|drawText|drawBox|drawImage|drawBigText|drawSprite";

/** Matches the origins that read or print. */
export const INPUT_OUTPUT = new RegExp(
  `^(console|process\\.std(in|out|err)|rollcall/kit\\.(${KIT_SCREEN})|` +
    "(fs|readline)(/promises)?|readline-sync|prompt-sync|alert|prompt|confirm)(\\.|$)",
);

/**
 * The places inside `root` that use a global or a package whose origin matches, under any alias: the whole of
 * `process.stdout.write`, called or not, and one place for each line. A mention in a type is no use.
 */
export function outsideUses(
  root: Node,
  origin: RegExp,
  context: { sourceCode: SourceCode; settings: Record<string, unknown> },
): Node[] {
  const code = context.sourceCode;
  const uses = [...valueReads(code.scopeManager?.acquire(root)), ...importCalls(root, code)]
    .map(wholeChain)
    .flatMap((node) => [node, ...chainOnResult(node)])
    .filter((node) => originsOf(node, context).some((found) => origin.test(found)))
    .sort((a, b) => a.range[0] - b.range[0]);
  return uses.filter((node, index) => node.loc.start.line !== uses[index - 1]?.loc.start.line);
}

function valueReads(scope: TSESLint.Scope.Scope | null | undefined): Node[] {
  if (!scope) return [];
  const own = scope.references
    .filter((reference) => reference.isRead() && reference.isValueReference)
    .map(({ identifier }): Node => identifier)
    .filter(({ parent }) => parent?.type !== "TSTypeQuery" && parent?.type !== "TSQualifiedName");
  return [...own, ...scope.childScopes.flatMap(valueReads)];
}

/** `require("x")` and `import("x")` reach a package without naming a variable. Few files have one, so few are walked. */
function importCalls(root: Node, code: SourceCode): Node[] {
  if (!/\b(import|require)\s*\(/.test(code.text)) return [];
  return descendants(root, code).filter((node) => node.type.endsWith("Expression") && importedBy(node) !== undefined);
}

/** The whole of `screen().log`, for `screen`: a function may return `console`. */
function chainOnResult(callee: Node): Node[] {
  const value = withWrappers(callee);
  const call = value.parent;
  if (call?.type !== "CallExpression" || call.callee !== value) return [];
  return [wholeChain(call)];
}

function wholeChain(node: Node): Node {
  const value = withWrappers(node);
  if (value.parent?.type === "AwaitExpression") return wholeChain(value.parent);
  return value.parent?.type === "MemberExpression" && value.parent.object === value ? wholeChain(value.parent) : node;
}

// Finds code whose effect cannot be read from the program's text, and which could therefore get round any rule.
import { valueOf } from "./find-function.js";
import { outsideUses } from "./outside-uses.js";
import {
  descendants,
  keyName,
  methodName,
  unwrap,
  variableNamed,
  withWrappers,
  type Node,
  type SourceCode,
} from "./syntax.js";

type Context = Parameters<typeof outsideUses>[2];

export const HIDDEN_CODE_MESSAGE =
  "{{name}} hides what the code does, so this cannot be checked. Write it out plainly.";

const RUNS_TEXT = /^(eval|Function)(\.(call|apply|bind))?$/;
/** The global object as a whole, or a property whose name is worked out as the program runs. */
const REACHES_ANYTHING = /^((globalThis|global|window)$|(process\.|rollcall\/kit\.)?\?)/;

export function hiddenCodeIn(root: Node, context: Context): Node[] {
  return [...textRunners(root, context), ...outsideUses(root, REACHES_ANYTHING, context)];
}

/** Only the places that run a text of the program's own which has one of these names, as `eval("wins++")` has `wins`. */
export function codeInStringsUsing(names: string[], root: Node, context: Context): Node[] {
  return textRunners(root, context).filter((node) => {
    const { parent } = withWrappers(node);
    const args = parent?.type === "CallExpression" || parent?.type === "NewExpression" ? parent.arguments : [];
    const words = args.flatMap((argument) => textOf(argument, context.sourceCode)?.split(/[^\p{L}\d_$]+/u) ?? []);
    return words.some((word) => names.includes(word));
  });
}

/** `eval` and `Function` under any alias, and `Function` as the constructor of another function. */
function textRunners(root: Node, context: Context): Node[] {
  const code = context.sourceCode;
  if (!/eval|Function|\bconstructor\b["'\]]*\s*\(\s*["'`]/.test(code.text)) return [];
  const throughConstructor = descendants(root, code).flatMap((node) =>
    node.type === "CallExpression" &&
    methodName(node) === "constructor" &&
    node.arguments.some((one) => textOf(one, code))
      ? [node.callee]
      : [],
  );
  const isInstanceTest = ({ parent }: Node): boolean => parent?.type === "BinaryExpression";
  return [...outsideUses(root, RUNS_TEXT, context).filter((node) => !isInstanceTest(node)), ...throughConstructor];
}

/** The string that an expression is, if that can be read from the code. */
function textOf(wrapped: Node, code: SourceCode): string | undefined {
  const node = unwrap(wrapped);
  if (node.type === "BinaryExpression") return [node.left, node.right].map((side) => textOf(side, code)).join("");
  const value = node.type === "Identifier" ? valueOf(variableNamed(node.name, node, code), code) : node;
  return value && keyName(value, true);
}

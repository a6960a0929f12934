// Puts the errors of a program that parses into a beginner's words. The numbers are the compiler's own codes.
import ts = require("typescript");
import type { Diagnosis } from "../../../model/diagnosis.js";
import { lineOf, parse, walk, type SourceText } from "../../compiler/syntax.js";
import type { CompilerError } from "../../compiler/type-check.js";
import { diagnosisOf, says, type Explanation, type Wording } from "./explanation.js";
import { FOREIGN_METHODS } from "./habits.js";
import { atOrigin, declarationsOf } from "./origins.js";
import { plainWording } from "./plain-errors.js";
import { missingImport, unknownName } from "./unknown-names.js";

interface Context {
  /** The innermost node that holds the marked text. */
  node: ts.Node;
  /** The compiler's message, and what it has in quotes. */
  said: string;
  quoted: string[];
}

type Explain = (context: Context) => Wording | Explanation | undefined;

const FUNCTION_TYPE = /^\(.*\) => (?!.*\)\[\]$)/;
const PROMISE_TYPE = /^Promise<.*>$/;

const NOT_CALLED = says(
  "function-not-called",
  "This is the function itself, not its result: it is never called.",
  "Put parentheses after its name to call it.",
);
const NOT_AWAITED = says(
  "missing-await",
  "This is a promise of a value, not the value: an await is missing.",
  "Put await before the call, in a function that is async.",
);
const WORD_IN_QUOTES = says(
  "value-in-quotes",
  "In quotes, true, false, null and undefined are only text (a string), not those values.",
  "Leave out the quotes.",
);

export const UNKNOWN_NAME_CODES = [2304, 2552, 2580, 2582, 2583, 2584, 2591, 2662, 2663, 18004];

const EXPLANATIONS: [codes: number[], Explain][] = [
  [[2307], importWithoutPath],
  [UNKNOWN_NAME_CODES, ({ node, said }) => unknownName(node, said)],
  [
    [2588],
    ({ node }) =>
      atDeclaration(node, (name, line) =>
        says(
          "assignment-to-const",
          `${name} is declared with const, but line ${line} gives it a new value.`,
          "Declare it with let if it is meant to change.",
        ),
      ),
  ],
  [
    [2454],
    ({ node }) =>
      atDeclaration(node, (name, line) =>
        says(
          "no-starting-value",
          `${name} has no starting value, and line ${line} may use it before it is assigned one.`,
          "Give it a value where it is declared.",
        ),
      ),
  ],
  [[2322, 2345, 2820, 2769, 2678], mismatch],
  [[2367], ({ node, quoted }) => forgottenCallOrAwait(...quoted) ?? neverEqual(node, quoted)],
  [[2365], ({ quoted }) => forgottenCallOrAwait(...quoted) ?? wrongOperands(quoted)],
  [[2355, 2366, 7030, 2378], missingReturn],
  [[2554, 2555], wrongArgumentCount],
  [[2339, 2551, 2550, 2576], unknownProperty],
  [
    [2349, 6234],
    ({ node }) =>
      says(
        "not-a-function",
        `${node.getText().slice(0, 40)} is a value, not a function, so it takes no parentheses.`,
        node.getText() === "length"
          ? "Write .length, without ( )."
          : "Remove the ( ). A list is indexed with [ ], and multiplying needs *.",
      ),
  ],
  [[2774], () => NOT_CALLED],
  [[2801], () => NOT_AWAITED],
  [
    [2739, 2740, 2741],
    ({ said, quoted }) =>
      forgottenCallOrAwait(...quoted) ??
      says(
        "missing-field",
        `This object is missing a field that it needs: ${/^Property/.test(said) ? quoted[0] : said.split(": ").at(-1)}.`,
        "Give every field that its type lists.",
      ),
  ],
  [
    [2693],
    ({ quoted }) =>
      // React's types declare a global Text, so Ink's is not an unknown name even when it was never imported.
      (quoted[0] === "Text" ? missingImport("Text") : undefined) ??
      says(
        "type-as-value",
        `${quoted[0]} is a type, and a value is needed here.`,
        "A type follows a colon, and a value follows =. To convert, use Number(…) or String(…).",
      ),
  ],
];

export function typeDiagnoses(source: SourceText, errors: CompilerError[]): Diagnosis[] {
  const file = parse(source);
  const diagnoses = errors.flatMap(({ code, start, length, message: said }) => {
    let node: ts.Node = file;
    walk(file, (each) => {
      if (each !== file && (each.getStart() > start || each.end < start + length)) return false;
      node = each;
    });
    const quoted = [...said.matchAll(/'(.*?)'(?=[\s.,?:]|$)/g)].map(([, text]) => text);
    const explain = EXPLANATIONS.find(([codes]) => codes.includes(code))?.[1];
    const explained = explain ? explain({ node, said, quoted }) : plainWording(code, quoted[0], node.getText());
    const wording =
      atOrigin(explained, node, said) ??
      says("compiler-error", said.split("\n")[0], "Your editor underlines the place. Point at it to read more.");
    return diagnosisOf(source, { start, length, ...wording }, said.split("\n")[0]);
  });
  // One slip in a declaration is an error at every use. Of two declarations, the second is the one to look at.
  return diagnoses.filter((diagnosis) => {
    const same = diagnoses.filter(({ message }) => message === diagnosis.message);
    return diagnosis === (diagnosis.kind === "declared-twice" ? same.at(-1) : same[0]);
  });
}

/** Marks the declaration, since that is the line to change. */
function atDeclaration(node: ts.Node, word: (name: string, line: number) => Wording): Wording | Explanation {
  const [name, file] = [node.getText(), node.getSourceFile()];
  const declaration = declarationsOf(name, node).findLast(ts.isVariableDeclaration)?.name;
  const wording = word(name, lineOf(file, node.getStart()));
  return declaration ? { ...wording, start: declaration.getStart(), length: name.length } : wording;
}

/** For a function or a promise that stands where its result is wanted. */
function forgottenCallOrAwait(...types: string[]): Wording | undefined {
  if (types.some((type) => PROMISE_TYPE.test(type))) return NOT_AWAITED;
  return types.filter((type) => FUNCTION_TYPE.test(type)).length === 1 ? NOT_CALLED : undefined;
}

/** The compiler marks an argument itself, but only the name of a field or a prop. */
function isGivenACall(node: ts.Node): boolean {
  const { initializer = node } = ts.isIdentifier(node) ? (node.parent as { initializer?: ts.Node }) : {};
  return ts.isCallExpression((ts.isJsxExpression(initializer) && initializer.expression) || initializer);
}

function wrongArgumentCount({ said }: Context): Wording {
  const [, wanted, given] = /Expected (.*) arguments, but got (\d+)/.exec(said) ?? [];
  const message = `This call has the wrong number of arguments: it needs ${wanted.replace("-", " to ")}, and has ${given}.`;
  return says("wrong-number-of-arguments", message, "Compare it with the function's parameters, one by one.");
}

function wrongOperands([operator, left, right]: string[]): Wording {
  const message = `${operator} cannot be used between the types ${left} and ${right}.`;
  return [left, right].sort().join() === "number,string"
    ? says("text-for-number", message, "Convert the text with Number(…), or leave the quotes off the number.")
    : says("wrong-type", message, "Check what stands on each side of it.");
}

function mismatch({ node, said }: Context): Wording {
  const [, given = "", wanted = ""] =
    /ype '(.*?)' is not (?:assignable|comparable) to (?:parameter of )?type '(.*?)'\./.exec(said) ?? [];
  const [, prop] = /Property '(\w+)' does not exist on type 'IntrinsicAttributes/.exec(said) ?? [];
  if (prop) {
    const meant = /Did you mean '(\w+)'/.exec(said)?.[1] ?? (prop === "onClick" ? "onPress" : undefined);
    return says(
      "unknown-prop",
      `This component has no prop called ${prop}.`,
      meant ? `It is spelt ${meant} here.` : "Check its spelling.",
    );
  }
  if (/^(return )?"(true|false|undefined|null)";?$/.test(node.getText())) return WORD_IN_QUOTES;
  if (FUNCTION_TYPE.test(wanted) && !FUNCTION_TYPE.test(given) && isGivenACall(node))
    return says(
      "called-too-early",
      "A function is wanted here, but this calls it at once and hands over its result.",
      "Put () => in front of it.",
    );
  const isSameKind = [FUNCTION_TYPE, PROMISE_TYPE].some((kind) => kind.test(given) && kind.test(wanted));
  const forgotten = isSameKind ? undefined : forgottenCallOrAwait(given);
  if (forgotten) return forgotten;
  if (given === "string" && wanted === "number")
    return says(
      "text-for-number",
      "This is text (a string), but a number is needed.",
      "Text is not a number, even when it looks like one. Convert it with Number(…), or leave out the quotes.",
    );
  if (wanted === "string" && given === "number")
    return says(
      "number-for-text",
      "This is a number, but text (a string) is needed.",
      "Convert it with String(…), or put it in a template: `${…}`.",
    );
  if (given === "void")
    return says(
      "result-of-void",
      "This function returns nothing, but its result is used.",
      "Have it return a value, and say so in its return type.",
    );
  if (wanted === "void")
    return says(
      "return-in-void",
      "This returns a value, but the function's return type is void.",
      "Change the return type, or return nothing.",
    );
  if (/\b(undefined|null)\b/.test(given) && !/\b(undefined|null)\b/.test(wanted))
    return says(
      "may-have-no-value",
      `This may be undefined or null, but a ${wanted} is needed.`,
      "Test it with an if first, and return a value on every path.",
    );
  if (given.startsWith('"') && !/^(number|boolean)$/.test(wanted))
    return says(
      "misspelt-text",
      `${given} is not one of the values of type ${wanted}.`,
      "Check its spelling, capitals and all.",
    );
  const hint = ts.isCallExpression(node.parent)
    ? "Check the order of the arguments."
    : given === "string"
      ? "Quotes make text. Leave them out of true, false and numbers."
      : "Change the value, or the type that was declared.";
  return says(
    "wrong-type",
    given ? `This has the type ${given}, but the type ${wanted} is needed.` : "These arguments have the wrong types.",
    hint,
  );
}

function neverEqual(node: ts.Node, quoted: string[]): Wording {
  const [left, right] = quoted.slice(-2);
  if (/["'](true|false|undefined|null)["']/.test(node.getText())) return WORD_IN_QUOTES;
  if (
    ts.isBinaryExpression(node) &&
    [node.left, node.right].some(
      (side) => ts.isPrefixUnaryExpression(side) && side.operator === ts.SyntaxKind.ExclamationToken,
    )
  )
    return says(
      "negated-too-early",
      "The ! applies to this one value, not to the whole comparison.",
      "Use !==, or put the comparison in parentheses.",
    );
  if ([left, right].sort().join() === "number,string")
    return says(
      "text-for-number",
      "This compares text (a string) with a number, and those are never equal.",
      "Convert the text with Number(…), or leave the quotes off the number.",
    );
  return says(
    "never-equal",
    `This compares values that can never be equal here: ${left} and ${right}.`,
    "Check the spelling and the types, and what earlier tests have ruled out. Perhaps && should be ||, or the reverse.",
  );
}

function missingReturn({ node }: Context): Wording | Explanation {
  const wording = says(
    "missing-return",
    "This function can reach its end without returning a value: a return is missing.",
    "Every path through it needs a return with the result. Printing a value does not return it.",
  );
  const { body } = ts.findAncestor(node, ts.isFunctionLike) as ts.FunctionLikeDeclaration;
  if (!body || !ts.isBlock(body)) return wording;
  const last = body.statements.at(-1);
  const isDropped =
    last && ts.isExpressionStatement(last) && !/^[\w.[\]]+ *([-+*/]?=|\+\+|--)(?!=)|^this\.\w+\(/.test(last.getText());
  return isDropped
    ? { ...wording, start: last.getStart(), length: last.getWidth() }
    : { ...wording, start: body.end - 1, length: 1 };
}

function unknownProperty({ said, quoted: [name, type, meant] }: Context): Wording {
  const forgotten = forgottenCallOrAwait(type);
  if (forgotten) return forgotten;
  if (Object.hasOwn(FOREIGN_METHODS, name) && /^string$|\[\]$|^"/.test(type))
    return says(
      "foreign-method",
      `${name} comes from another language: lists and strings here do not have it.`,
      `Use ${FOREIGN_METHODS[name]}.`,
    );
  return /Did you mean '/.test(said)
    ? says(
        "misspelt-name",
        `There is no ${name} here. It looks like a misspelling of ${meant}.`,
        "Spell it exactly, capitals and all.",
      )
    : says(
        "unknown-property",
        `A value of type ${type} has no property or method called ${name}.`,
        "Check its spelling, and that what stands before the dot is the right thing.",
      );
}

function importWithoutPath({ node }: Context): Wording | undefined {
  const [, name] = /^["'](\w[\w-]*\.[jt]sx?)["']$/.exec(node.getText()) ?? [];
  const message = `"${name}" is read as the name of a package. The path of a file of your own starts with ./`;
  return name === undefined ? undefined : says("import-without-path", message, `Write "./${name}".`);
}

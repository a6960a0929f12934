// The errors that beginners meet in a program that parses, in their words. The keys are the compiler's own codes.
import ts = require("typescript");
import type { Diagnosis } from "../../../model/diagnosis.js";
import { lineOf, parse, walk, type SourceText } from "../../compiler/syntax.js";
import type { CompilerError } from "../../compiler/type-check.js";
import { diagnosisOf, says, type Explanation, type Wording } from "./explanation.js";
import { FOREIGN_METHODS } from "./habits.js";
import { atOrigin } from "./origins.js";
import { identifiersIn, isDeclaredHere, missingImport, unknownName } from "./unknown-names.js";

interface Context {
  /** The innermost node that holds the marked text. */
  node: ts.Node;
  /** The compiler's message, and what it has in quotes. */
  said: string;
  quoted: string[];
}

type Explain = (context: Context) => Wording | Explanation | undefined;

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
const always =
  (kind: string, message: string, hint: string): Explain =>
  () =>
    says(kind, message, hint);

export const UNKNOWN_NAME_CODES = [2304, 2552, 2580, 2582, 2583, 2584, 2591, 2662, 2663, 18004];

const EXPLANATIONS: [codes: number[], Explain][] = [
  [[2307], importWithoutPath],
  [
    [2839],
    always(
      "objects-compared",
      "=== asks whether two lists or objects are the very same one, so this is never true.",
      "Compare their lengths, items or fields.",
    ),
  ],
  [
    [2447],
    always("single-for-double", "A single & or | works on the bits of numbers, not on conditions.", "Write && or ||."),
  ],
  [
    [1192, 2613],
    always("import-without-braces", "This import needs curly braces around its names.", "Write import { name } from …"),
  ],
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
  [
    [2448, 2449, 2729],
    ({ quoted }) =>
      says(
        "used-before-declared",
        `${quoted[0]} is used here before it is declared.`,
        "Move its declaration above this line. To change a variable that exists, leave out the let.",
      ),
  ],
  [
    [2300, 2451, 2393, 2323],
    ({ node }) =>
      says(
        "declared-twice",
        `${node.getText()} is already declared, and this declares it again.`,
        "To change a variable, leave out the let or const. Otherwise give one of the two another name.",
      ),
  ],
  [
    [2540],
    ({ quoted }) =>
      says(
        "read-only",
        `${quoted[0]} is read-only, so it cannot be given a new value.`,
        "If you meant to compare, use ===.",
      ),
  ],
  [[2322, 2345, 2820, 2769, 2678], mismatch],
  [[2367, 2365], (context) => mismatchOfKinds(context) ?? neverEqual(context)],
  [
    [2362, 2363, 2356],
    always(
      "arithmetic-on-non-number",
      "Arithmetic needs a number here, and this is something else.",
      "Convert text with Number(…), and call a function with its parentheses.",
    ),
  ],
  [[2355, 2366, 7030, 2378], missingReturn],
  [
    [2554, 2555, 2575],
    ({ said }) =>
      says(
        "wrong-number-of-arguments",
        `This call has the wrong number of arguments: it needs ${/Expected (.*?) arguments/.exec(said)?.[1] ?? "other"} arguments, and has ${/got (\d+)/.exec(said)?.[1] ?? "these"}.`,
        "Compare it with the function's parameters, one by one.",
      ),
  ],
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
  [
    [2348],
    always(
      "missing-new",
      "A class is not called like a function: the word new is missing.",
      "Write new before the class's name.",
    ),
  ],
  [[2350, 7009, 2351], always("new-on-function", "new is for classes, and this is not one.", "Remove the word new.")],
  [[2774], () => NOT_CALLED],
  [[2801], () => NOT_AWAITED],
  [
    [1308, 1375],
    always(
      "await-without-async",
      "await works only inside a function that is async.",
      "Write async before this function, and await its calls.",
    ),
  ],
  [
    [7006, 7008, 7031],
    ({ quoted }) =>
      says("missing-type", `${quoted[0]} has no type.`, `Give it one after a colon, as in ${quoted[0]}: number.`),
  ],
  [
    [7005, 7034],
    ({ quoted }) =>
      says(
        "missing-type",
        `The compiler cannot tell the type of ${quoted[0]}.`,
        "Give it one where it is declared, such as number[] for a list of numbers.",
      ),
  ],
  [
    [2531, 2532, 2533, 2722, 18047, 18048, 18049],
    always(
      "may-have-no-value",
      "This may be undefined or null here, so it cannot be used yet.",
      "Test it with an if first.",
    ),
  ],
  [
    [2739, 2740, 2741],
    ({ said, quoted }) =>
      mismatchOfKinds({ quoted }) ??
      says(
        "missing-field",
        `This object is missing a field that it needs: ${/^Property/.test(said) ? quoted[0] : said.split(": ").at(-1)}.`,
        "Give every field that its type lists.",
      ),
  ],
  [
    [2353, 2561],
    ({ node }) =>
      says(
        "unknown-field",
        `This object may not have a field called ${node.getText()}.`,
        "Check its spelling against the type's fields.",
      ),
  ],
  [
    [1312],
    always(
      "equals-in-object",
      "In an object, a colon goes between a field and its value, not =.",
      "Write { name: value }.",
    ),
  ],
  [
    [2564],
    ({ quoted }) =>
      says(
        "no-starting-value",
        `The field ${quoted[0]} is never given a starting value.`,
        `Give it one here, or set this.${quoted[0]} in the constructor.`,
      ),
  ],
  [
    [2341, 2445, 18013],
    ({ quoted }) =>
      says(
        "private-field",
        `${quoted[0]} is private, so only its own class may use it.`,
        "Call a method of that class that gives it.",
      ),
  ],
  [
    [2683],
    always(
      "this-outside-class",
      "this means nothing here, since this function is not a method.",
      "Use a parameter, or an arrow function inside a method.",
    ),
  ],
  [
    [1104, 1105, 1107],
    always(
      "break-outside-loop",
      "break and continue work only inside a loop, and this one is outside.",
      "Use return to leave a function. Check the braces of the loop too.",
    ),
  ],
  [
    [1108],
    always(
      "return-outside-function",
      "This return is outside every function.",
      "Look above it for a } that ends the function too early.",
    ),
  ],
  [
    [2364, 2357],
    always(
      "assignment-to-value",
      "Only a variable can stand on the left of an assignment, =.",
      "To compare, use ===. To assign, put the variable on the left.",
    ),
  ],
  [
    [1155],
    always(
      "const-without-value",
      "A const must get its value where it is declared.",
      "Give it one, or declare it with let.",
    ),
  ],
  [
    [2391],
    always(
      "stray-semicolon",
      "This function has no body, perhaps since a semicolon ends it too early.",
      "The { must follow its first line directly.",
    ),
  ],
  [
    [1313],
    always("stray-semicolon", "This semicolon ends the if, so what follows always runs.", "Remove the semicolon."),
  ],
  [
    [2305, 2724, 2614, 2459],
    ({ node }) =>
      says(
        "unknown-import",
        `That file or module does not export ${node.getText()}.`,
        "Check its spelling. In a file of your own, write export before it.",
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
  [
    [7053, 7015, 2538],
    always(
      "wrong-index",
      "This cannot be looked up with that index.",
      "A list needs a number. for … in gives text, so use for … of, or Number(…).",
    ),
  ],
  [
    [2872, 2873],
    always(
      "always-true",
      "This is a value, not a comparison, so it is always true or always false.",
      "Write each comparison in full.",
    ),
  ],
  [
    [1345],
    always(
      "result-of-void",
      "This function returns nothing, so there is no result to test.",
      "Have it return a value, and say so in its return type.",
    ),
  ],
  [
    [2488, 2407, 2495],
    always(
      "not-a-list",
      "This is not a list, so a loop cannot go through it.",
      "To count, write for (let i = 0; i < n; i++).",
    ),
  ],
  [
    [2695],
    always(
      "comma-for-operator",
      "This comma throws away what stands before it.",
      "Join conditions with && or ||, and index a grid with [row][column].",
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
    const explained = atOrigin(explain?.({ node, said, quoted }), node, said);
    const wording =
      explained ??
      says("compiler-error", said.split("\n")[0], "Your editor underlines the place. Point at it to read more.");
    return diagnosisOf(source, { start, length, ...wording }, said.split("\n")[0]);
  });
  // One slip in a declaration is an error at every use. Of two declarations, the second is the one to look at.
  return diagnoses.filter((diagnosis) => {
    const same = diagnoses.filter(({ message }) => message === diagnosis.message);
    return diagnosis === (diagnosis.kind === "declared-twice" ? same.at(-1) : same[0]);
  });
}

/** The mend is in the declaration, so that is where the mark goes. */
function atDeclaration(node: ts.Node, word: (name: string, line: number) => Wording): Wording | Explanation {
  const [name, file] = [node.getText(), node.getSourceFile()];
  const declaration = identifiersIn(file).findLast(
    (each) => each.text === name && each.pos < node.pos && isDeclaredHere(each),
  );
  const wording = word(name, lineOf(file, node.getStart()));
  return declaration ? { ...wording, start: declaration.getStart(), length: name.length } : wording;
}

/** A function or a promise, where its result is wanted. */
function mismatchOfKinds({ quoted }: Pick<Context, "quoted">): Wording | undefined {
  const types = quoted.filter((text) => /\w/.test(text));
  if (types.some((type) => type.startsWith("Promise<"))) return NOT_AWAITED;
  return types.filter((type) => /^\(.*\) => /.test(type)).length === 1 ? NOT_CALLED : undefined;
}

function mismatch(context: Context): Wording {
  const { node, said } = context;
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
  if (
    /^"(true|false|undefined|null)"$/.test(node.getText()) ||
    /^return "(true|false|undefined|null)"/.test(node.getText())
  )
    return WORD_IN_QUOTES;
  if (wanted.startsWith("(") && !given.startsWith("("))
    return says(
      "called-too-early",
      "A function is wanted here, but this calls it at once and hands over its result.",
      "Put () => in front of it.",
    );
  const kinds = mismatchOfKinds({ quoted: [given] });
  if (kinds) return kinds;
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

function neverEqual({ node, quoted }: Context): Wording {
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
  if (`${left} ${right}`.split(" ").sort().join() === "number,string")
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
  const kinds = mismatchOfKinds({ quoted: [type] });
  if (kinds) return kinds;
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

// Explains a syntax error by trying small repairs. The one that lets the file parse names the mistake.
import ts = require("typescript");
import type { Diagnosis } from "../../../model/diagnosis.js";
import { nearest } from "../../../util/text/nearest.js";
import { compilerName, syntaxErrorsOf, type SourceText } from "../../compiler/syntax.js";
import { braceRepair, type Repair } from "./braces.js";
import { codeOnly, diagnosisOf, lineAt, says } from "./explanation.js";
import { PASTED_CHARACTERS, SYNTAX_HABITS, type Habit } from "./habits.js";

const MOST_EXPLAINED = 4;
/** Each repair parses the whole file again, so a very long file gets the compiler's words alone. */
const LONGEST_REPAIRED = 40_000;
/** The compiler's codes for a string and a template that never end. */
const UNTERMINATED = [1002, 1160];
const KEYWORDS =
  "function return const let else while for if class export import interface switch case break new from type async await".split(
    " ",
  );

const SIDE_BY_SIDE = "Two things stand side by side with nothing to join them.";
/** What to try inserting before an error, in order, and what to say if that mends it. */
const INSERTIONS: [text: string, kind: string, message: string, hint: string][] = [
  [")", "missing-parenthesis", "A closing parenthesis, ), is missing on this line.", "Each ( needs its ). Count them."],
  ["]", "missing-bracket", "A closing square bracket, ], is missing on this line.", "Each [ needs its ]."],
  ["}", "missing-brace", "A } is missing here.", "Each { needs its closing brace."],
  [
    ",",
    "missing-comma",
    "A comma is missing here, or an operator such as +.",
    "Separate items with commas, and join text with +.",
  ],
  [
    "(",
    "missing-parenthesis",
    "An opening parenthesis, (, is missing on this line.",
    "Each ) needs its (. Count them.",
  ],
  [
    "()",
    "missing-parentheses",
    "A pair of parentheses is missing here.",
    "A function has ( ) after its name, even with no parameters.",
  ],
  ["{", "missing-brace", "A { is missing here.", "Each } needs its opening brace."],
  [
    ":",
    "missing-colon",
    "A colon is missing here.",
    "A colon goes before a type, after a field's name and after a case.",
  ],
  ["=", "missing-operator", "An operator, such as = or +, is missing here.", SIDE_BY_SIDE],
  ["+", "missing-operator", "An operator, such as + or &&, is missing here.", SIDE_BY_SIDE],
  [
    ";",
    "missing-semicolon",
    "A semicolon is missing here.",
    "It separates two statements on a line, and the three parts of a for loop.",
  ],
  [
    " x ",
    "missing-value",
    "A value or a name is missing here.",
    "Look for an operator or a comma with nothing after it.",
  ],
  [">", "missing-angle-bracket", "A > is missing here.", "Each tag ends with >."],
];
const SEMICOLON_FOR_COMMA = says(
  "semicolon-for-comma",
  "This semicolon should be a comma.",
  "Commas separate the items of a list, an object or a call.",
);

export function syntaxDiagnoses(source: SourceText): Diagnosis[] {
  const errorsIn = (text: string): ts.DiagnosticWithLocation[] =>
    syntaxErrorsOf(ts.createSourceFile(compilerName(source.path), text, ts.ScriptTarget.Latest));
  const diagnoses: Diagnosis[] = [];
  let { text } = source;
  for (let errors = errorsIn(text); errors.length > 0 && diagnoses.length < MOST_EXPLAINED; errors = errorsIn(text)) {
    const [error] = errors;
    const detail = ts.flattenDiagnosticMessageText(error.messageText, " ");
    const errorLine = lineAt(text, error.start);
    const pasted = PASTED_CHARACTERS.flatMap((habit) =>
      habitRepairs(text, errorLine, [habit]).map((repair) => ({ habit, repair })),
    )[0];
    const { repair, mended } = pasted
      ? { repair: pasted.repair, mended: withoutPasted(text, pasted.habit) }
      : bestRepair(text, errors, errorsIn);
    const { replacement, ...explanation } = repair;
    // An earlier repair may have changed this line, and the student must see their own.
    const diagnosis = diagnosisOf({ ...source, text }, explanation, detail);
    if (diagnoses.some(({ line }) => line === diagnosis.line)) break;
    diagnoses.push({ ...diagnosis, code: source.text.split("\n")[diagnosis.line - 1] ?? "" });
    if (mended === undefined) break;
    text = mended;
  }
  return diagnoses;
}

/** Inside a string or a comment, any character is fine. */
function withoutPasted(text: string, [pattern, replacement]: Habit): string {
  const code = codeOnly(text);
  return text.replace(pattern, (found, offset: number) => (code[offset] === text[offset] ? replacement : found));
}

/** Without a repair that works, `mended` is undefined, and the explanation is a habit on the line or else a general one. */
function bestRepair(
  text: string,
  errors: ts.DiagnosticWithLocation[],
  errorsIn: (text: string) => ts.DiagnosticWithLocation[],
): { repair: Repair; mended?: string } {
  const [error] = errors;
  const errorLine = lineAt(text, error.start);
  const known = knownError(text, error);
  if (known) return { repair: known };
  const habits = habitRepairs(text, errorLine, SYNTAX_HABITS);
  const brace = braceRepair(text);
  const candidates = [
    ...habits,
    ...(errors.some(({ code }) => UNTERMINATED.includes(code)) ? quoteRepairs(text, errors) : []),
    ...keywordRepairs(text, errorLine),
    ...(brace ? [brace] : []),
    ...elseRepairs(text, error),
    ...tokenRepairs(text, error),
    ...habitRepairs(text, errorLine - 1, SYNTAX_HABITS),
    ...quoteRepairs(text, errors),
  ];
  let best: { repair: Repair; mended: string; left: number } | undefined;
  for (const repair of text.length > LONGEST_REPAIRED ? [] : candidates) {
    const mended = text.slice(0, repair.start) + repair.replacement + text.slice(repair.start + (repair.length ?? 0));
    const left = errorsIn(mended);
    if (left.length === 0) return { repair, mended };
    const getsFurther = lineAt(mended, left[0].start) > errorLine + 1 && left.length < errors.length;
    if (getsFurther && left.length < (best?.left ?? Infinity)) best = { repair, mended, left: left.length };
  }
  // A habit may show twice on its line, and then no single repair mends it.
  const habit = habits.find(({ kind }) => !/in-class|function-keyword|wrong-operator/.test(kind));
  const general = says(
    "syntax-error",
    "There is a syntax error here: the compiler cannot make sense of this.",
    "Look just before the mark for a missing or extra bracket, quote or comma.",
  );
  return (
    (habit && { repair: habit }) ??
    best ?? { repair: brace ?? { ...general, start: error.start, length: error.length, replacement: "" } }
  );
}

/** Errors for which the compiler has found the mistake itself, and needs only plainer words. */
function knownError(text: string, { code, start, length }: ts.DiagnosticWithLocation): Repair | undefined {
  const here = { start, length, replacement: "" };
  if (code === 1010) {
    const wording = says(
      "unclosed-comment",
      "This comment is never closed, so it swallows all the code below it.",
      "End it with */.",
    );
    return { ...wording, ...here, start: text.indexOf("/*", text.lastIndexOf("*/") + 1), length: 2 };
  }
  if (code === 17008 || code === 17002 || code === 17014) {
    const hint = "Each <Tag> needs its closing tag, </Tag>, spelt alike. One with nothing inside can end in />.";
    // The compiler notices much later that <Text> stands where </Text> was meant.
    const reopened = /(?<=<(\w+)[^<>\n]*>[^<\n]*)<\w+>(?= *$)/m.exec(text);
    const place = reopened ? { ...here, start: reopened.index, length: reopened[0].length } : here;
    return { ...says("unclosed-tag", "This tag has no matching opening or closing tag.", hint), ...place };
  }
  if (code === 1145) {
    const message = "A value in a tag needs curly braces around it, unless it is text in quotes.";
    return { ...says("prop-without-braces", message, "Write name={value}."), ...here };
  }
  if (code !== 2657) return undefined;
  return {
    ...says(
      "several-tags",
      "These tags need one parent: a component returns a single element.",
      "Wrap them in a <Box>.",
    ),
    ...here,
  };
}

function codeOnLine(text: string, line: number): { start: number; code: string } {
  const lines = codeOnly(text).split("\n");
  return {
    start: lines.slice(0, Math.max(0, line - 1)).reduce((offset, each) => offset + each.length + 1, 0),
    code: lines[line - 1] ?? "",
  };
}

function habitRepairs(text: string, line: number, habits: Habit[]): Repair[] {
  const { start, code } = codeOnLine(text, line);
  return habits.flatMap(([pattern, replacement, { message, ...wording }]) => {
    const match = new RegExp(pattern.source, pattern.flags.replace("g", "")).exec(code.slice(0, 300));
    if (!match) return [];
    const found = text.slice(start + match.index).slice(0, match[0].length);
    const filled = (template: string): string => template.replace("$&", () => found);
    return {
      ...wording,
      message: filled(message),
      start: start + match.index,
      length: found.length,
      replacement: filled(replacement),
    };
  });
}

function keywordRepairs(text: string, line: number): Repair[] {
  const { start, code } = codeOnLine(text, line);
  const sorted = (word: string): string => [...word.toLowerCase()].sort().join("");
  return [...code.matchAll(/(?<![.\w])[a-z]{2,}\b/gi)].slice(0, 3).flatMap(({ 0: word, index }) => {
    const keyword = KEYWORDS.find((each) => sorted(each) === sorted(word)) ?? nearest(word, KEYWORDS);
    if (keyword === undefined || KEYWORDS.includes(word)) return [];
    const wording = says(
      "misspelt-keyword",
      `${word} looks like a misspelling of the keyword ${keyword}.`,
      "Keywords are spelt exactly, in lower case.",
    );
    return { ...wording, start: start + index, length: word.length, replacement: keyword };
  });
}

/** A string that is never closed takes the rest of its line with it, and a template the rest of the file. */
function quoteRepairs(text: string, errors: ts.DiagnosticWithLocation[]): Repair[] {
  const firstLine = lineAt(text, errors[0].start);
  const lines = [...text.matchAll(/^.*$/gm)].slice(0, firstLine).reverse();
  return ["`", '"', "'"].flatMap((quote) => {
    const isOdd = ({ 0: line }: RegExpExecArray): boolean =>
      line.replace(/\\.|\/\/.*/g, "").split(quote).length % 2 === 0;
    const line = (quote === "`" ? lines : lines.slice(0, 1)).findLast(isOdd);
    if (!line) return [];
    const apostrophe = quote === "'" ? /(?<='.*\w)'(?=\w.*')/.exec(line[0]) : null;
    if (apostrophe) {
      const wording = says(
        "apostrophe-in-string",
        "This apostrophe ends the string, which is in single quotes.",
        "Put the string in double quotes.",
      );
      return { ...wording, start: line.index + apostrophe.index, length: 1, replacement: " " };
    }
    const name = quote === "`" ? "backtick" : "quote";
    const wording = says(
      "unclosed-string",
      `A string on this line lacks its opening or closing ${name}, ${quote}.`,
      "A string starts and ends with the same kind of quote.",
    );
    // There is no telling where the other quote belongs, so the repair takes the whole line out.
    const opensBlock = /\{\s*$/.test(line[0]);
    const replacement = `${/^\s*\}/.test(line[0]) ? "}" : ""}${opensBlock ? "if (x) {" : ""}`;
    const indent = line[0].search(/\S/);
    return { ...wording, start: line.index + indent, length: line[0].length - indent, replacement };
  });
}

/** An `else` that the compiler cannot place has lost its `if` to a semicolon, or to a block without braces. */
function elseRepairs(text: string, { start }: ts.DiagnosticWithLocation): Repair[] {
  if (!text.startsWith("else", start)) return [];
  const before = codeOnly(text).slice(0, start);
  const wording = says(
    "stray-semicolon",
    "This semicolon ends the if too early, so the else below has no if.",
    "Remove the semicolon.",
  );
  const semicolons = [...before.matchAll(/(?<=\bif *\(.*\) *);(?=\s*\{| *$)|(?<=\} *);(?=\s*$)/gm)].slice(-4);
  const lost = says(
    "else-without-if",
    "This else has no if right before it.",
    "Put everything that belongs to the if between { and }.",
  );
  return [
    ...semicolons.map(({ index }) => ({ ...wording, start: index, length: 1, replacement: " " })),
    { ...lost, start, length: "else".length, replacement: "if (x)" },
  ];
}

function tokenRepairs(text: string, { start, length }: ts.DiagnosticWithLocation): Repair[] {
  const afterLast = codeOnly(text).slice(0, start).trimEnd().length;
  const insertions = INSERTIONS.map(([replacement, ...wording]) => ({
    ...says(...wording),
    start: afterLast,
    length: 0,
    replacement,
  }));
  const removals = [start, afterLast - 1].flatMap((offset) => {
    const mark = text[offset] ?? "";
    if (/[\w\s"'`]|^$/.test(mark)) return [];
    const wording = /[()[\]{}]/.test(mark)
      ? says(
          "extra-bracket",
          `This ${mark} is one too many, or its partner is missing.`,
          "Count the opening and closing brackets and parentheses on this line.",
        )
      : says(
          "stray-character",
          `This ${mark === ";" ? "semicolon" : mark} does not belong here.`,
          "Remove it, or finish what it starts.",
        );
    return { ...wording, start: offset, length: 1, replacement: " " };
  });
  const swaps = [...(/^[)\]}]$/.test(text.slice(start, start + length)) ? ")]}" : "")].map((replacement) => {
    const message = `This ${text[start]} does not match the bracket that it closes.`;
    return { ...says("wrong-bracket", message, `It needs a ${replacement}.`), start, length, replacement };
  });
  const separators = text[start] === ";" ? [{ ...SEMICOLON_FOR_COMMA, start, length: 1, replacement: "," }] : [];
  // A comma or a value can be put almost anywhere, so taking a stray mark out is tried before those.
  return [
    ...insertions.slice(0, 3),
    ...swaps,
    ...separators,
    ...removals.slice(0, 1),
    ...insertions.slice(3),
    ...removals.slice(1),
  ];
}

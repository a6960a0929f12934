// What beginners bring from other languages, from browsers and from word processors, and our way to write it.
import { says, type Wording } from "./explanation.js";

/** What to look for in a line that will not parse, what to try in its place, and what to say. `$&` is what matched. */
export type Habit = [pattern: RegExp, replacement: string, wording: Wording];

const PASTED = "Word processors and web pages put those in. Type it again in your editor.";
const foreign = (kind: string, what: string, ours: string): Wording =>
  says(kind, `${what} comes from another language, and is not TypeScript.`, ours);

export const PASTED_CHARACTERS: Habit[] = [
  [/[“”„]/g, '"', says("curly-quotes", 'This is a curly quote. Code needs the straight one, ".', PASTED)],
  [/[‘’´]/g, "'", says("curly-quotes", "This is a curly quote. Code needs the straight one, '.", PASTED)],
  [/[–—−‐‑]/g, "-", says("dash-for-minus", "This is a long dash, not the minus sign, -.", PASTED)],
  [
    /(?<=^\s*)[ÊÂ\ufffd]+|[\p{Cf}\u2800]+/gmu,
    " ",
    says(
      "odd-spaces",
      "These are odd spaces, or spaces saved in another encoding, not plain ones.",
      `${PASTED} Save the file as UTF-8.`,
    ),
  ],
  [
    /[≤≥≠×÷…（）；，]/g,
    " ",
    says("pasted-symbol", "The symbol $& cannot be used in code.", "Use the plain keys: <=, >=, !==, *, / and so on."),
  ],
];

export const SYNTAX_HABITS: Habit[] = [
  [
    /(?<=(=|return) *)\{ *[\w"-][^{}:]*,[^{}:]*\}/,
    "[]",
    foreign("braces-for-list", "A list in curly braces", "Write a list in square brackets: [1, 2, 3]."),
  ],
  [
    /\bnew +(int|number|double|String|string|boolean) *\[.*\]/,
    "[]",
    foreign("new-array", "$&", "Write a list in square brackets: []."),
  ],
  [/\b(elif|elsif|elseif)\b/i, "else if", foreign("elif", "$&", "Write else if, as two words.")],
  [/(?<![.\w])and\b/i, "&&", foreign("word-for-operator", "The word and", "Write && instead.")],
  [/(?<![.\w])or\b/i, "||", foreign("word-for-operator", "The word or", "Write || instead.")],
  [/(?<![.\w])not\s/, "!", foreign("word-for-operator", "The word not", "Write ! instead, as in !done.")],
  [/(?<=[\w)] )is( not)?(?= )/, "===", foreign("word-for-operator", "The word is", "Compare with === or !==.")],
  [
    /\b(def|func|fn|fun)(?= +\w+ *\()/,
    "function",
    foreign("def", "$&", "Start a function with the word function, and put its body in braces."),
  ],
  [
    /\bfor +\(?\w+ in range\(.*\)/,
    "for (;;)",
    foreign("range-loop", "for … in range(…)", "Write for (let i = 0; i < n; i++)."),
  ],
  [
    /\b((public|static) +)*(int|void|double|float|bool|boolean|String|string|number)(\[\])* +(?=\w+ *\()/,
    "function ",
    foreign(
      "type-before-name",
      "A type before a function's name",
      "Write function, then the name, and the type last: function total(): number.",
    ),
  ],
  [
    /(?<=(^|;|for *\() *)(const +|final +|let +)?(int|long|double|float|bool|boolean|char|String|string|number)(\[\])* +(?=\w)/,
    "let ",
    foreign(
      "type-before-name",
      "A type before a variable's name",
      "Declare with let or const, and put any type after the name: let count: number = 0.",
    ),
  ],
  [
    /(?<=[(,] *)(int|long|double|float|bool|boolean|char|String|string|number)(\[\])* +(?=\w)/,
    "",
    foreign("type-before-name", "A type before a parameter's name", "Put the type after the name: count: number."),
  ],
  [/(?<=^|\s)#(?=\s)/, "//", foreign("hash-comment", "A comment that starts with #", "Start a comment with //.")],
  [/\bf(?=")/, "", foreign("f-string", "An f-string", "Use backticks, and put each value in ${…}.")],
  [/->/, "=>", foreign("thin-arrow", "The arrow ->", "A return type follows a colon, and an arrow function has =>.")],
  [/<>/, "!==", foreign("wrong-operator", "<>", "Write !== for not equal.")],
  [
    /(?<=\bfor *\((const|let) \w+ *):/,
    " of",
    foreign("for-colon", "A colon in a for loop", "Write for (const item of list)."),
  ],
  [
    /(?<=\b(if|while|else|for)\b.*):(?= *$)/,
    "{",
    foreign("colon-for-brace", "A colon before a block", "Put the condition in ( ), and the block in { }."),
  ],
  [
    /=<|=>(?= *[\w(])|[=!<>+*/-] +=|& +&|\| +\||====/,
    "==",
    says(
      "wrong-operator",
      "There is no operator $&.",
      "The operators are <=, >=, ===, !==, += and so on, in that order and with no space inside.",
    ),
  ],
  [
    /(?<=\b(if|while) *\(.*[^=!<>+*/-])=(?![=>])/,
    "===",
    says(
      "assignment-in-condition",
      "A single = is an assignment, but this condition needs a comparison.",
      "Compare with ===.",
    ),
  ],
  [
    /(?<=(&&|\|\|) *)(===?|!==?|<=?|>=?)/,
    "",
    says(
      "incomplete-comparison",
      "This comparison has nothing on its left.",
      "Write each comparison in full, as in x > 0 && x < 7.",
    ),
  ],
  [
    /(?<=\belse *)\(.*\)/,
    "",
    says("else-with-condition", "An else cannot have a condition.", "Write else if (…), or leave the condition out."),
  ],
  [
    /(?<=\b(?:if|while) +)[^(\s].*[^)\s](?= *\{)|(?<=\b(?:if|while) *)\(.*\) *(&&|\|\|).*\S(?= *\{)|(?<=\b(?:if|while) +)[!\w][^{]*\)(?= *\{)/,
    "($&)",
    says("missing-parentheses", "The whole condition must be in parentheses.", "Write if (…) or while (…)."),
  ],
  [
    /(?<=\bfor *\([^;]*;?[^;]*),(?=[^;]*\))/,
    ";",
    says(
      "commas-in-for",
      "The parts of a for loop are separated by semicolons, not commas.",
      "Write for (let i = 0; i < n; i++).",
    ),
  ],
  [
    /(?<=^\s+((public|private|static|async) +)*)function +/,
    "",
    says("function-in-class", "A method in a class does not start with the word function.", "Remove that word."),
  ],
  [
    /(?<=^\s+((public|private) +)?)(let|const|var) +/,
    "",
    says("let-in-class", "A field of a class is not declared with let or const.", "Remove that word."),
  ],
  [
    /(?<=^(export +)?)(?=\w+\(.*\)(:.*)? *\{)/,
    "function ",
    says(
      "missing-function-keyword",
      "The word function is missing before this name.",
      "Start a function with function, then its name.",
    ),
  ],
];

const READ = 'Read with readLine("Question? "), after import { readLine } from "rollcall/kit". Print with console.log.';

/** Names that parse, but mean nothing here. */
export const FOREIGN_NAMES: [RegExp, (name: string) => Wording][] = [
  [/^(True|False|TRUE|FALSE)$/, (name) => foreign("capital-true", name, `Write ${name.toLowerCase()}, in lower case.`)],
  [/^(None|nil|NULL|Null|nullptr)$/, (name) => foreign("none", name, "Write null, or undefined.")],
  [
    /^(print|println|printf|puts|cout|echo|System|Console)$/,
    (name) => foreign("print", name, "Print with console.log(…)."),
  ],
  [/^(input|raw_input|Scanner|cin|scanf)$/, (name) => foreign("input", name, READ)],
  [
    /^(prompt|confirm|alert|document|window)$/,
    (name) => says("browser-function", `${name} belongs to web browsers, and this program runs in a terminal.`, READ),
  ],
  [/^len$/, (name) => foreign("len", name, "Write list.length.")],
  [/^range$/, (name) => foreign("range-loop", name, "Write for (let i = 0; i < n; i++).")],
  [
    /^(int|float|double|long|Integer)$/,
    (name) => foreign("int", name, "The type is called number, and Number(text) converts."),
  ],
  [/^(str|char)$/, (name) => foreign("str", name, "The type is called string, and String(value) converts.")],
  [/^bool$/, (name) => foreign("bool", name, "The type is called boolean.")],
  [/^self$/, (name) => foreign("self", name, 'Here the object is called "this", as in this.name.')],
  [
    /^(random|randint|rand|math|floor|round|abs)$/,
    (name) => foreign("math", name, "These belong to Math, with a capital: Math.random(), Math.floor(…)."),
  ],
  [/^(elif|pass)$/, (name) => foreign(name, name, name === "elif" ? "Write else if." : "Leave the block empty.")],
];

/** Methods of other languages' lists and strings, and ours. */
export const FOREIGN_METHODS: Readonly<Record<string, string>> = {
  append: "push(…)",
  add: "push(…)",
  size: "length",
  len: "length",
  count: "length, or filter(…).length",
  contains: "includes(…)",
  equals: "===",
  lower: "toLowerCase()",
  upper: "toUpperCase()",
  strip: "trim()",
  isEmpty: "length === 0",
  index: "indexOf(…)",
  remove: "splice(index, 1)",
  get: "square brackets, as in list[0]",
};

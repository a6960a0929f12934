// The compiler's errors that need only plainer words.
import { says, type Wording } from "./explanation.js";

/** `$name` is the first thing that the compiler's message has in quotes, and `$code` is the marked code. */
const PLAIN_ERRORS: [codes: number[], kind: string, message: string, hint: string][] = [
  [
    [2839],
    "objects-compared",
    "This asks whether two lists or objects are the very same one, and a new one never is.",
    "Compare their lengths, items or fields.",
  ],
  [[2447], "single-for-double", "A single & or | works on the bits of numbers, not on conditions.", "Write && or ||."],
  [
    [1192, 2613],
    "import-without-braces",
    "This import needs curly braces around its names.",
    "Write import { name } from …",
  ],
  [
    [2362, 2363, 2356],
    "arithmetic-on-non-number",
    "Arithmetic needs a number here, and this is something else.",
    "Convert text with Number(…), and call a function with its parentheses.",
  ],
  [
    [2348],
    "missing-new",
    "A class is not called like a function: the word new is missing.",
    "Write new before the class's name.",
  ],
  [[2350, 7009, 2351], "new-on-function", "new is for classes, and this is not one.", "Remove the word new."],
  [
    [1308, 1375],
    "await-without-async",
    "await works only inside a function that is async.",
    "Write async before this function, and await its calls.",
  ],
  [
    [2531, 2532, 2533, 2722, 18047, 18048, 18049],
    "may-have-no-value",
    "This may be undefined or null here, so it cannot be used yet.",
    "Test it with an if first.",
  ],
  [
    [1312],
    "equals-in-object",
    "In an object, a colon goes between a field and its value, not =.",
    "Write { name: value }.",
  ],
  [
    [2683],
    "this-outside-class",
    "this means nothing here, since this function is not a method.",
    "Use a parameter, or an arrow function inside a method.",
  ],
  [
    [1104, 1105, 1107],
    "break-outside-loop",
    "break and continue work only inside a loop, and this one is outside.",
    "Use return to leave a function. Check the braces of the loop too.",
  ],
  [
    [1108],
    "return-outside-function",
    "This return is outside every function.",
    "Look above it for a } that ends the function too early.",
  ],
  [
    [2364, 2357],
    "assignment-to-value",
    "Only a variable can stand on the left of an assignment, =.",
    "To compare, use ===. To assign, put the variable on the left.",
  ],
  [
    [1155],
    "const-without-value",
    "A const must get its value where it is declared.",
    "Give it one, or declare it with let.",
  ],
  [
    [2391],
    "stray-semicolon",
    "This function has no body, perhaps since a semicolon ends it too early.",
    "The { must follow its first line directly.",
  ],
  [[1313], "stray-semicolon", "This semicolon ends the if, so what follows always runs.", "Remove the semicolon."],
  [
    [7053, 7015, 2538],
    "wrong-index",
    "This cannot be looked up with that index.",
    "A list needs a number, and an object needs a key that its type has. For any text as a key, use Record<string, …>.",
  ],
  [
    [2872, 2873],
    "always-true",
    "This is a value, not a comparison, so it is always true or always false.",
    "Write each comparison in full.",
  ],
  [
    [1345],
    "result-of-void",
    "This function returns nothing, so there is no result to test.",
    "Have it return a value, and say so in its return type.",
  ],
  [
    [2488, 2407, 2495],
    "not-a-list",
    "This is not a list, so it has no items to go through.",
    "To count, write for (let i = 0; i < n; i++).",
  ],
  [
    [2695],
    "comma-for-operator",
    "This comma throws away what stands before it.",
    "Join conditions with && or ||, and index a grid with [row][column].",
  ],
  [
    [2448, 2449, 2729],
    "used-before-declared",
    "$name is used here before it is declared.",
    "Move its declaration above this line. To change a variable that exists, leave out the let.",
  ],
  [
    [2300, 2451, 2393, 2323],
    "declared-twice",
    "$code is already declared, and this declares it again.",
    "To change a variable, leave out the let or const. Otherwise give one of the two another name.",
  ],
  [[2540], "read-only", "$name is read-only, so it cannot be given a new value.", "If you meant to compare, use ===."],
  [[7006, 7008, 7031], "missing-type", "$name has no type.", "Give it one after a colon, as in $name: number."],
  [
    [7005, 7034],
    "missing-type",
    "The compiler cannot tell the type of $name.",
    "Give it one where it is declared, such as number[] for a list of numbers.",
  ],
  [
    [2353, 2561],
    "unknown-field",
    "This object may not have a field called $code.",
    "Check its spelling against the type's fields.",
  ],
  [
    [2564],
    "no-starting-value",
    "The field $name is never given a starting value.",
    "Give it one here, or set this.$name in the constructor.",
  ],
  [
    [2341, 2445, 18013],
    "private-field",
    "$name is private, so only its own class may use it.",
    "Call a method of that class that gives it.",
  ],
  [
    [2305, 2724, 2614, 2459],
    "unknown-import",
    "That file or module does not export $code.",
    "Check its spelling. In a file of your own, write export before it.",
  ],
];

export function plainWording(errorCode: number, name: string, code: string): Wording | undefined {
  const row = PLAIN_ERRORS.find(([codes]) => codes.includes(errorCode));
  if (row === undefined) return undefined;
  const [, kind, message, hint] = row;
  const filled = (text: string): string => text.replace(/\$name|\$code/g, (slot) => (slot === "$name" ? name : code));
  return says(kind, filled(message), filled(hint));
}

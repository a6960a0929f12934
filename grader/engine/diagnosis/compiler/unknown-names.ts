// Why the compiler cannot find a name.
import ts = require("typescript");
import { nearest } from "../../../util/text/nearest.js";
import { lineOf, walk } from "../../compiler/syntax.js";
import { says, type Explanation, type Wording } from "./explanation.js";
import { FOREIGN_NAMES } from "./habits.js";

const IN_THE_KIT =
  /^(readLine|draw(Text|BigText|Box|Image|Sprite)|bigTextWidth|(start|stop)Game|Die|Hand|DieView|Button|showView|Rect|Sprite|(Big)?Style)$/;
const HOMES: [RegExp, string][] = [
  [IN_THE_KIT, "rollcall/kit"],
  [/^use(State|Effect|Reducer|Ref|Memo)$/, "react"],
  [/^(Box|Text|useInput)$/, "ink"],
];

function identifiersIn(root: ts.Node): ts.Identifier[] {
  const found: ts.Identifier[] = [];
  walk(root, (node) => void (ts.isIdentifier(node) && found.push(node)));
  return found;
}

function isDeclaredHere(name: ts.Identifier): boolean {
  const { parent } = name;
  const declares = ts.isVariableDeclaration(parent) || ts.isParameter(parent) || ts.isFunctionDeclaration(parent);
  return declares && parent.name === name;
}

function isAssignedHere(name: ts.Node): boolean {
  const { parent } = name;
  return ts.isBinaryExpression(parent) && parent.left === name && parent.operatorToken.getText() === "=";
}

export function missingImport(name: string): Wording | undefined {
  const home = HOMES.find(([pattern]) => pattern.test(name))?.[1];
  if (home === undefined) return undefined;
  const hint = `Put this at the top of the file: import { ${name} } from "${home}";`;
  return says("missing-import", `${name} is used here, but never imported.`, hint);
}

/** `said` is the compiler's message, which may have a suggestion. */
export function unknownName(node: ts.Node, said: string): Wording | Explanation {
  const [name, file] = [node.getText(), node.getSourceFile()];
  const all = identifiersIn(file);
  const declared = all.filter(isDeclaredHere);
  const usesOf = (text: string): number => all.filter((each) => each.text === text).length;
  const notImported = missingImport(name);
  if (notImported) return notImported;
  if (/instance member/.test(said))
    return says("missing-this", `${name} belongs to the object, so it needs this. before it.`, `Write this.${name}.`);

  const elsewhere = declared.findLast((each) => each.text === name && each.pos < node.pos);
  const isAssigned = isAssignedHere(node);
  if (
    elsewhere &&
    !(isAssigned && ts.findAncestor(elsewhere, ts.isFunctionLike) !== ts.findAncestor(node, ts.isFunctionLike))
  ) {
    const message = `${name} is out of scope here: it is declared on line ${lineOf(file, elsewhere.getStart())}, and exists only inside the braces around that.`;
    return says("out-of-scope", message, "Declare it before that block, or pass it in as a parameter.");
  }
  const suggested = /Did you mean '(.*)'/.exec(said)?.[1];
  const declaredNames = declared.map(({ text }) => text);
  // Words such as round and input also name students' own variables.
  const isOwnVariable =
    all.some((each) => each.text === name && isAssignedHere(each)) ||
    (declaredNames.includes(suggested ?? "") && !/[(.]/.test(file.text[node.end]));
  const foreign = FOREIGN_NAMES.find(([pattern]) => pattern.test(name));
  if (foreign && !isOwnVariable) return foreign[1](name);

  const meant = suggested ?? nearest(name, declaredNames);
  const declaration = declared.find(({ text }) => text === meant);
  const spelling = "Spell it the same way everywhere, capitals and all.";
  // A name that is written once, against one that is written often, is the one with the slip in it.
  if (declaration && usesOf(declaration.text) === 1 && usesOf(name) > 1) {
    const wording = says(
      "misspelt-name",
      `This is declared as ${meant}, but spelt ${name} where it is used.`,
      spelling,
    );
    return { ...wording, start: declaration.getStart(), length: declaration.getWidth() };
  }
  if (isAssigned && usesOf(name) > 1) return undeclared(name);
  if (file.text.includes(`"${name}"`) || file.text.includes(`'${name}'`)) {
    return says(
      "missing-quotes",
      `Without quotes, ${name} is read as a variable, and there is none of that name.`,
      `If it is text, write "${name}".`,
    );
  }
  if (meant !== undefined)
    return says("misspelt-name", `There is nothing called ${name}. It looks like a misspelling of ${meant}.`, spelling);
  return isAssigned
    ? undeclared(name)
    : says(
        "unknown-name",
        `Nothing called ${name} is declared where this line can see it.`,
        "Check its spelling. If it is new, declare it first. If it is text, put it in quotes.",
      );
}

function undeclared(name: string): Wording {
  return says(
    "missing-let",
    `${name} is given a value, but is never declared.`,
    "Put let or const before it, the first time.",
  );
}

import ts = require("typescript");
import { declarationOf } from "../../model/assignment/required-names.js";
import type { Assignment } from "../../model/assignment/schema.js";
import { isFunctionValue, lineOf, parse, topLevelNames } from "../../engine/compiler/syntax.js";
import { isCodeName, isJavaScriptName } from "../../model/file-kinds.js";
import { textOf, type Samples } from "./samples.js";

interface Signature {
  line: number;
  /** What a caller relies on: parameter types and then the result's, a type's fields, or an alias's definition. */
  parts: string[];
  /** Parameters that callers may leave out. */
  optional: string[];
  shown: string;
}

/** The starter's signatures must be the reference's, though the reference may add fields and optional parameters. */
export function signatureProblems(assignment: Assignment, { starter, reference }: Samples): string[] {
  return assignment.files
    .filter(({ name }) => isCodeName(name))
    .flatMap(({ name: file, declares }) => {
      const [inStarter, inReference] = [starter, reference].map(({ files }) =>
        parse({ path: file, text: textOf(files, file) }),
      );
      return declares.map(declarationOf).flatMap(({ name, isOptional }) => {
        const [given, solved] = [signatureOf(inStarter, name), signatureOf(inReference, name)];
        // CommonJS can export a function without declaring it.
        const isAssigned = (tree: ts.SourceFile): boolean =>
          isJavaScriptName(file) &&
          /\bexports\b/.test(tree.text) &&
          tree.text.split(/[^\w$]+/).includes(name.split(".").at(-1)!);
        const declareIt = `does not declare ${name}, which assignment.yaml lists. Declare it, or take it off the list.`;
        if (!solved) return isAssigned(inReference) ? [] : `reference/${file} ${declareIt}`;
        if (!given) return isOptional || isAssigned(inStarter) ? [] : `starter/${file} ${declareIt}`;
        if (agree(given, solved)) return [];
        return `starter/${file}:${given.line}: ${name} differs from reference/${file}:${solved.line}. Make them agree.\n  starter:   ${given.shown}\n  reference: ${solved.shown}`;
      });
    });
}

function agree(given: Signature, solved: Signature): boolean {
  const hasSameParts = given.parts.join() === solved.parts.join();
  return hasSameParts && given.optional.every((part) => solved.optional.includes(part));
}

function signatureOf(file: ts.SourceFile, qualifiedName: string): Signature | undefined {
  const [name, method] = qualifiedName.split(".");
  const owner = topLevelNames(file).find((declared) => declared.name === name)?.node;
  const members = owner && ts.isClassDeclaration(owner) ? owner.members : [];
  const node = method === undefined ? owner : members.find((member) => member.name?.getText() === method);
  if (!node) return undefined;

  const line = lineOf(file, node.getStart());
  const value =
    (ts.isVariableDeclaration(node) || ts.isPropertyDeclaration(node)) &&
    node.initializer &&
    isFunctionValue(node.initializer)
      ? node.initializer
      : node;
  if (ts.isFunctionLike(value)) {
    const isOptional = (parameter: ts.ParameterDeclaration): boolean =>
      Boolean(parameter.questionToken ?? parameter.initializer);
    const types = (optional: boolean): string[] =>
      value.parameters.filter((parameter) => isOptional(parameter) === optional).map(({ type }) => compact(type));
    const shown = `(${value.parameters.map((parameter) => parameter.getText()).join(", ")}): ${value.type?.getText() ?? "no stated type"}`;
    return { line, parts: [...types(false), compact(value.type)], optional: types(true), shown };
  }
  if (ts.isInterfaceDeclaration(node)) {
    const fields = node.members.map(
      (member) => `${member.name?.getText()}: ${compact((member as ts.PropertySignature).type)}`,
    );
    return { line, parts: [], optional: fields, shown: `{ ${fields.join("; ")} }` };
  }
  const definition = ts.isTypeAliasDeclaration(node) ? compact(node.type) : "";
  return { line, parts: [definition], optional: [], shown: definition || "a class or a value" };
}

function compact(type: ts.TypeNode | undefined): string {
  return type?.getText().replace(/\s+/g, "").replaceAll("'", '"').replace(/;}/g, "}") ?? "";
}

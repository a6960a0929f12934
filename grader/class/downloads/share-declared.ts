// By pattern, since loading the compiler here would cost too much.
import { declarationOf } from "../../model/assignment/required-names.js";
import type { RequiredFile } from "../../model/assignment/schema.js";

/** A file that declares this much of a required one could be it. */
export const LEAST_SHARE = 0.5;

/** The share of the required names that some code declares. Every program has a main, so that says little. */
export function shareDeclared(text: string, { declares }: RequiredFile): number {
  const declarations = text.matchAll(/\b(?:function|class|interface|type|const|let|var)\s+([\w$]+)/g);
  const declared = new Set([...declarations].map((match) => match[1]));
  const wanted = declares
    .map(declarationOf)
    .flatMap((one) => (one.isOptional || one.name.includes(".") ? [] : one.name));
  const distinctive = wanted.length > 1 ? wanted.filter((one) => one !== "main") : wanted;
  return distinctive.filter((one) => declared.has(one)).length / Math.max(1, distinctive.length);
}

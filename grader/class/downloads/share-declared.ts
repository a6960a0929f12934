// Tells a renamed program by the names that it declares. It uses a pattern, because the compiler is slow to load.
import { declarationOf } from "../../model/assignment/required-names.js";
import type { RequiredFile } from "../../model/assignment/schema.js";

/** A file that declares this much of a required one could be it. */
export const LEAST_SHARE = 0.5;

export function declaredNames(text: string): Set<string> {
  const declarations = text.matchAll(/\b(?:function|class|interface|type|const|let|var)\s+([\w$]+)/g);
  return new Set([...declarations].map((match) => match[1]));
}

/** The share of the required names that some files declare. Every program has a main, so that says little. */
export function shareDeclared(declared: Set<string>[], { declares }: RequiredFile): number {
  const wanted = declares
    .map(declarationOf)
    .flatMap((one) => (one.isOptional || one.name.includes(".") ? [] : one.name));
  const distinctive = wanted.length > 1 ? wanted.filter((one) => one !== "main") : wanted;
  return distinctive.filter((one) => declared.some((names) => names.has(one))).length / Math.max(1, distinctive.length);
}

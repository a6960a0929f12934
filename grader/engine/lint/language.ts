import { meta, parseForESLint } from "@typescript-eslint/parser";
import type { Linter } from "eslint";

/** TypeScript without type information. No rule needs the library's thousands of global names, so they are left out. */
export const languageOptions: Linter.LanguageOptions = {
  // ESLint and typescript-eslint each have their own type for a token.
  parser: { meta, parseForESLint } as Linter.Parser,
  sourceType: "module",
  parserOptions: { lib: [], jsDocParsingMode: "none" },
};

/** How students' code is type-checked, as tsconfig.json writes it. The workspace gives the editor the same. */
export const STUDENT_COMPILER_OPTIONS = {
  strict: true,
  target: "es2023",
  lib: ["es2023"],
  // These two accept an import with `.js`, with `.ts` or with neither.
  module: "preserve",
  allowImportingTsExtensions: true,
  moduleResolution: "bundler",
  moduleDetection: "force",
  jsx: "react-jsx",
  types: ["node"],
  skipLibCheck: true,
  noEmit: true,
} as const;

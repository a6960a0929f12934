// typescript-eslint's helpers import the whole of ESLint to extend its classes. Only the linter works without a disk.
export { Linter } from "eslint/universal";

// @ts-expect-error The build gives this name to the table of rules that ESLint keeps to itself.
export { default as builtinRules } from "eslint-rules";

export class ESLint {}
export class RuleTester {}
export class SourceCode {}

export default { ESLint };

// typescript-eslint's helpers import the whole of ESLint to extend its classes. Only the linter works without a disk.
export { Linter } from "eslint/universal";

export class ESLint {}
export class RuleTester {}
export class SourceCode {}

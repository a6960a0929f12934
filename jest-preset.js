// The jest preset "rollcall": runs an assignment's suites against its reference solution.
import { createRequire } from "node:module";

const { resolve } = createRequire(import.meta.url);
const tsconfig = { module: "commonjs", target: "es2023", jsx: "react-jsx", isolatedModules: true };

export default {
  testMatch: ["**/tests/*.test.ts"],
  testEnvironment: resolve("./dist/grader/authoring/jest/suite-environment.js"),
  // As CommonJS, so that plain `npx jest` and editors need no flag.
  transform: { "\\.tsx?$": [resolve("ts-jest"), { tsconfig, diagnostics: false }] },
  moduleNameMapper: {
    "^rollcall/testing$": resolve("./dist/grader/authoring/jest/testing-bridge.cjs"),
    "^(\\.{1,2}/.*)\\.js$": "$1",
  },
};

// Tests run as CommonJS, so that plain `npx jest` and editors need no flag.
const transform = {
  "\\.tsx?$": [
    "ts-jest",
    { tsconfig: { module: "commonjs", target: "es2023", jsx: "react-jsx", isolatedModules: true }, diagnostics: false },
  ],
};
const withoutExtension = { "^(\\.{1,2}/.*)\\.js$": "$1" };

export default {
  testTimeout: 300_000,
  projects: [
    {
      displayName: "project",
      roots: ["<rootDir>/test"],
      testMatch: ["**/*.test.ts"],
      testPathIgnorePatterns: ["/node_modules/", "/fixtures/"],
      transform,
      moduleNameMapper: {
        "/package-root\\.js$": "<rootDir>/test/support/package-root.ts",
        "^rollcall/kit$": "<rootDir>/starter/kit/index.ts",
        ...withoutExtension,
      },
    },
    {
      displayName: "suites",
      roots: ["<rootDir>/assignments"],
      testMatch: ["**/tests/*.test.ts"],
      transform,
      testEnvironment: "<rootDir>/dist/grader/jest/suite-environment.js",
      moduleNameMapper: {
        "^rollcall/testing$": "<rootDir>/dist/grader/jest/testing-bridge.cjs",
        ...withoutExtension,
      },
    },
  ],
};

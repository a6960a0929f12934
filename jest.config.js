import preset from "./jest-preset.js";

export default {
  maxWorkers: "100%",
  testTimeout: 600_000,
  projects: [
    {
      displayName: "project",
      roots: ["<rootDir>/test"],
      testMatch: ["**/*.test.ts"],
      testPathIgnorePatterns: ["/node_modules/", "/fixtures/"],
      transform: preset.transform,
      moduleNameMapper: {
        "/package-root\\.js$": "<rootDir>/test/support/package-root.ts",
        "^rollcall/kit$": "<rootDir>/starter/kit/index.ts",
        ...preset.moduleNameMapper,
      },
    },
    { ...preset, displayName: "suites", roots: ["<rootDir>/assignments"] },
  ],
};

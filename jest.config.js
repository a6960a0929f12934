import preset from "./jest-preset.js";

/** Dependencies that come only as ES modules. The tests run as CommonJS, so these are converted like our own code. */
const ES_ONLY = "(chalk|p-map)";

export default {
  maxWorkers: "100%",
  testTimeout: 600_000,
  projects: [
    {
      displayName: "project",
      roots: ["<rootDir>/test"],
      testMatch: ["**/*.test.ts"],
      testPathIgnorePatterns: ["/node_modules/", "/fixtures/"],
      transform: { ...preset.transform, [`/node_modules/${ES_ONLY}/.*\\.js$`]: Object.values(preset.transform)[0] },
      transformIgnorePatterns: [`<rootDir>/node_modules/(?!${ES_ONLY}/)`],
      moduleNameMapper: {
        "/package-root\\.js$": "<rootDir>/test/support/package-root.ts",
        "^rollcall/kit$": "<rootDir>/starter/kit/index.ts",
        ...preset.moduleNameMapper,
      },
    },
    { ...preset, displayName: "suites", roots: ["<rootDir>/assignments"] },
  ],
};

import preset from "./jest-preset.js";

/** Dependencies that come only as ES modules. The tests run as CommonJS, so these are converted like our own code. */
const ES_ONLY =
  "(@dodona/dolos-core|@exodus/bytes|chalk|hucre|modern-tar|p-map|strip-ansi|ansi-regex|wrap-ansi|ansi-styles|string-width|get-east-asian-width)";

/** A test that needs a browser, an install, another program or many seeds, or that takes more than a few seconds. */
const SLOW = "**/*.slow.test.ts";

const ownTests = {
  roots: ["<rootDir>/test"],
  testPathIgnorePatterns: ["/node_modules/", "/fixtures/"],
  transform: { ...preset.transform, [`/node_modules/${ES_ONLY}/.*\\.m?js$`]: Object.values(preset.transform)[0] },
  transformIgnorePatterns: [`/node_modules/(?!${ES_ONLY}/)`],
  moduleNameMapper: {
    "/package-root\\.js$": "<rootDir>/test/support/package-root.ts",
    "^rollcall/kit$": "<rootDir>/starter/kit/index.ts",
    ...preset.moduleNameMapper,
  },
};

export default {
  maxWorkers: "100%",
  testTimeout: 600_000,
  projects: [
    { ...ownTests, displayName: "quick", testMatch: ["**/*.test.ts", `!${SLOW}`] },
    { ...ownTests, displayName: "slow", testMatch: [SLOW] },
    { ...preset, displayName: "suites", roots: ["<rootDir>/assignments"] },
  ],
};

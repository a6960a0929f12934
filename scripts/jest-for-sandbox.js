// Fits jest's `expect`, mocks and fake timers for the sandbox, as the build bundles them.
import fs from "node:fs";
import { isBuiltin } from "node:module";
import path from "node:path";
import { root } from "./sources.js";

const standIns = path.join(root, "grader", "engine", "sandbox", "guest", "jest", "package-hooks.ts");
const prelude = 'const __hooks = require("jest-util");';

/**
 * For each package, text to find and what takes its place. The build fails on a version that lacks the text.
 * @type {Record<string, [RegExp, string][]>}
 */
const PATCHES = {
  expect: [
    // A program must not find the matchers, or make an asymmetric one.
    [/globalThis(?=\[JEST_MATCHERS_OBJECT\]|, JEST_MATCHERS_OBJECT)/g, "__hooks.privateGlobal"],
    [/(?<=\$\$typeof = )Symbol\.for\('jest\.asymmetricMatcher'\)/g, "(__hooks.asymmetricMatchers.add(this), $&)"],
    // A matcher must not ask a program's value whether it matches.
    [/\bother\.(some|every)\(/g, "Array.prototype.$1.call(other, "],
    [/\bother\.includes\(/g, "String.prototype.includes.call(other, "],
    [/\be\.message(?=,| :)/g, "String($&)"],
    // These would cost most of an assertion's steps: making every matcher, and a message that nobody reads.
    [/Object\.keys\(allMatchers\)/g, "[__hooks.nextMatcher.name]"],
    [/(?<=const utils = )\{\s+\.\.\.matcherUtils,/g, "matcher[_jestMatchersObject.INTERNAL_MATCHER_FLAG] ? {} : $&"],
    [/getMessage\(result\.message\)/g, "matcher[_jestMatchersObject.INTERNAL_MATCHER_FLAG] ? '' : $&"],
  ],
  "expect-utils": [
    [/!!obj && isA\('Function', obj\.asymmetricMatch\)/g, "__hooks.asymmetricMatchers.has(obj)"],
    [/isDomNode\(a\) && isDomNode\(b\)/g, "false"],
  ],
  "jest-mock": [
    // Under jest, a mock keeps its records in another realm, so that a spy on `push` does not call itself.
    [/(mockState\.\w+)\.push\(/g, "__hooks.append($1, "],
    [/if \(descriptor && descriptor\.get(?=\) \{)/g, "$& && !__hooks.lockGetters.has(descriptor.get)"],
  ],
};

/** @type {import("esbuild").Plugin} */
export const jestForSandbox = {
  name: "jest-for-sandbox",
  setup(build) {
    build.onResolve({ filter: /^jest-(message-)?util$/ }, () => ({ path: standIns }));
    // The fake timers look for Node's modules, and do without what they do not find.
    build.onResolve({ filter: /^[\w:/]+$/ }, ({ path: name, importer }) =>
      isBuiltin(name) && importer.includes("@sinonjs") ? { path: name, namespace: "empty" } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "empty" }, () => ({ contents: "module.exports = {};" }));
    build.onLoad({ filter: /[\\/](expect|expect-utils|jest-mock)[\\/]build[\\/]index\.js$/ }, ({ path: file }) => {
      const name = path.basename(path.resolve(file, "../.."));
      let contents = fs.readFileSync(file, "utf8");
      for (const [pattern, replacement] of PATCHES[name]) {
        if (!contents.match(pattern)) throw new Error(`This version of ${name} has nothing like ${pattern}.`);
        contents = contents.replace(pattern, replacement);
      }
      return { contents: prelude + contents };
    });
  },
};

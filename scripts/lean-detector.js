import path from "node:path";
import { root } from "./sources.js";

/**
 * Once jschardet knows a text's encoding, it unpacks megabytes of tables to guess its language, which nothing reads.
 * This bundles it without that step.
 * @type {import("esbuild").Plugin}
 */
export const leanDetector = {
  name: "lean-detector",
  setup(build) {
    const entry = path.join(root, "node_modules", "jschardet", "build", "index.js");
    build.onResolve({ filter: /^jschardet$/ }, () => ({ path: entry }));
    build.onLoad({ filter: /jschardet.build.pipeline.language\.js$/ }, () => ({
      contents: "export const fillLanguages = (_bytes, results) => results;",
    }));
  },
};

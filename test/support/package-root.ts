import path from "node:path";

/** Stands in for grader/util/package-root.ts, whose `import.meta` jest cannot load. */
export const packageRoot = path.resolve(__dirname, "../..");

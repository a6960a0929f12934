// Builds dist/. Each source file becomes one file at the same path, so a stack trace or an import
// graph of the build reads like the source. Type errors are the business of `npm run typecheck`.
import { Buffer } from "node:buffer";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import * as esbuild from "esbuild";
import { jestForSandbox } from "./jest-for-sandbox.js";
import { leanDetector } from "./lean-detector.js";
import { filesUnder, newestChange, root, sourceFolders, stampFile } from "./sources.js";
import { licencesOf } from "./web/licences.js";

const dist = path.join(root, "dist");
const decoder = path.join("grader", "util", "text", "decode.ts");
const guestFolder = path.join("grader", "engine", "sandbox", "guest");

/**
 * Replaces a file in one step and only if it differs, since a running rollcall may be reading it.
 * @param {string} file
 * @param {Uint8Array} contents
 */
function update(file, contents) {
  if (fs.existsSync(file) && fs.readFileSync(file).equals(contents)) return;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const temporary = `${file}.${process.pid}.tmp`;
  fs.writeFileSync(temporary, contents, { mode: path.basename(file) === "cli.js" ? 0o755 : 0o644 });
  fs.renameSync(temporary, file);
}

/**
 * @param {esbuild.BuildOptions} options
 * @returns {Promise<string[]>} the files written
 */
async function compile(options) {
  const common = { absWorkingDir: root, outbase: ".", outdir: "dist", write: false, tsconfigRaw: {} };
  const { outputFiles = [] } = await esbuild.build({ ...common, jsx: "automatic", ...options });
  for (const file of outputFiles) update(file.path, file.contents);
  return outputFiles.map((file) => file.path);
}

/**
 * TypeScript lets an ES module say `import name = require("package")`, which loads a large CommonJS package much
 * faster than `import` does. esbuild leaves out the `require` that this needs.
 * @type {esbuild.Plugin}
 */
const provideRequire = {
  name: "provide-require",
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, ({ path: file }) => {
      const source = fs.readFileSync(file, "utf8");
      if (!/^import \w+ = require\(/m.test(source)) return undefined;
      const preamble = 'import { createRequire as newRequire } from "node:module";';
      return { contents: `${preamble} const require = newRequire(import.meta.url); ${source}`, loader: "ts" };
    });
  },
};

/**
 * Analysing takes some 700 files, most of them ESLint's and typescript-eslint's. As one script they load several times
 * faster. It shares the compiler, the host, the decoder and the class of users' errors with the rest of its thread.
 */
async function bundleAnalyser() {
  const { outputFiles, metafile } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: ["grader/engine/runner/analyse-code.ts"],
    outfile: "dist/grader/engine/runner/analyse-code.cjs",
    write: false,
    metafile: true,
    tsconfigRaw: {},
    bundle: true,
    platform: "node",
    target: "node20",
    minifyWhitespace: true,
    lineLimit: 200,
    legalComments: "none",
    // ESLint needs jiti only to read a configuration file.
    external: ["typescript", "jiti"],
    plugins: [sharedWithThread],
  });
  const [{ path: file, contents }] = outputFiles;
  update(file, contents);
  update(`${file}.LICENSES`, Buffer.from(licencesOf(Object.keys(metafile.inputs))));
  return [file];
}

/** @type {esbuild.Plugin} */
const sharedWithThread = {
  name: "shared-with-thread",
  setup(build) {
    build.onResolve({ filter: /^\..*\/(host|user-error|decode)\.js$/ }, ({ path: name, resolveDir }) => ({
      path: path.relative(path.join(root, "grader/engine/runner"), path.join(resolveDir, name)).replaceAll("\\", "/"),
      external: true,
    }));
  },
};

/** Writes QuickJS with the step meter in it, and beside it the licence that goes with each copy. */
async function meterQuickJs() {
  const meter = pathToFileURL(path.join(dist, "grader", "engine", "sandbox", "quickjs", "meter.js"));
  const { METERED_QUICKJS, withMeter } = await import(meter.href);
  const original = createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm");
  const metered = path.join(dist, METERED_QUICKJS);
  update(metered, withMeter(fs.readFileSync(original)));
  update(path.join(metered, "../LICENSE"), fs.readFileSync(path.join(original, "../../LICENSE")));
}

/** Emits the declarations of the package's exports. This is the slow step, so it runs only when they changed. */
function emitDeclarations() {
  const stamp = path.join(dist, ".declarations");
  const changed = newestChange([
    "starter/kit",
    "starter/scripted",
    "grader/engine/testing",
    "grader/engine/lint",
    "grader/node",
  ]);
  if (fs.existsSync(stamp) && fs.statSync(stamp).mtimeMs > changed) return;
  const tsc = createRequire(import.meta.url).resolve("typescript/lib/tsc.js");
  execFileSync(process.execPath, [tsc, "-p", "tsconfig.types.json"], { cwd: root, stdio: "inherit" });
  fs.writeFileSync(stamp, "");
}

const startedAt = new Date();
const files = sourceFolders().flatMap(filesUnder);
const guestFiles = files.filter((file) => file.startsWith(guestFolder + path.sep));
const pageBundles = files.filter((file) => /\.(browser\.tsx|server\.tsx|page\.css)$/.test(file));
const hostFiles = files.filter((file) => ![...guestFiles, ...pageBundles].includes(file) && !file.endsWith(".d.ts"));
const assets = hostFiles.filter((file) => /\.(png|css)$/.test(file));

/**
 * Pages carry React's production build, whatever NODE_ENV is where rollcall runs.
 * @type {esbuild.BuildOptions}
 */
const forPages = { bundle: true, target: "es2022", define: { "process.env.NODE_ENV": '"production"' } };

const written = await Promise.all([
  compile({ ...forPages, entryPoints: pageBundles.filter((file) => !file.endsWith(".server.tsx")), minify: true }),
  compile({ ...forPages, entryPoints: pageBundles.filter((file) => file.endsWith(".server.tsx")), format: "esm" }),
  compile({
    entryPoints: hostFiles.filter((file) => /\.tsx?$/.test(file) && file !== decoder),
    format: "esm",
    platform: "node",
    target: "node20",
    plugins: [provideRequire],
  }),
  compile({
    entryPoints: [decoder],
    bundle: true,
    packages: "external",
    format: "esm",
    platform: "node",
    target: "node20",
    minifyWhitespace: true,
    plugins: [leanDetector],
  }),
  compile({
    entryPoints: hostFiles.filter((file) => file.endsWith(".cts")),
    format: "cjs",
    target: "node20",
    outExtension: { ".js": ".cjs" },
  }),
  // The sandbox has no module loader, so each of its entry points is one script.
  compile({
    entryPoints: guestFiles.filter((file) => /\.entry\.tsx?$/.test(file)),
    bundle: true,
    format: "iife",
    banner: { js: '"use strict";' },
    // QuickJS keeps the text of every function, and each new realm is a copy of all that.
    minifyWhitespace: true,
    target: "es2022",
    define: { "process.env.NODE_ENV": '"production"' },
    plugins: [jestForSandbox],
  }),
  bundleAnalyser(),
]);
await meterQuickJs();
update(path.join(dist, guestFolder, "LICENSES"), Buffer.from(licencesOf([])));
for (const asset of assets) update(path.join(dist, asset), fs.readFileSync(path.join(root, asset)));

// npm leaves a lockfile out of a package, and `init` pins a workspace's dependencies from it.
update(path.join(dist, "locked-dependencies.json"), fs.readFileSync(path.join(root, "package-lock.json")));

const current = new Set([...written.flat(), path.join(dist, "web", "page.js")]);
for (const file of filesUnder("dist").map((name) => path.join(root, name))) {
  const isLeftOver = /\.c?js$/.test(file) && !current.has(file) && fs.statSync(file).mtime < startedAt;
  if (isLeftOver) await fs.promises.rm(file, { force: true });
}

if (!process.argv.includes("--no-declarations")) {
  emitDeclarations();
  // The page holds the kit's declarations, so it comes after them.
  await import("./build-web.js");
}
fs.writeFileSync(stampFile, "");
fs.utimesSync(stampFile, startedAt, startedAt);

// Bundles one entry point for a browser, with stand-ins for what only Node has.
import fs from "node:fs";
import { builtinModules } from "node:module";
import path from "node:path";
import * as esbuild from "esbuild";
import { leanDetector } from "../lean-detector.js";
import { root } from "../sources.js";
import { decodedImages } from "./decoded-images.js";

const STAND_INS = path.join(root, "grader", "web", "host", "stand-ins");
const PACKAGES = path.join(root, "node_modules");
const NODE_MODULE = new RegExp(`^(node:.*|${builtinModules.join("|")})$`);
/** These read the disk or the terminal, for features that the engine does not use. */
const UNUSED_PACKAGE =
  /^(graceful-fs|tinyglobby|ci-info|supports-color|@typescript-eslint\/(project-service|tsconfig-utils))$/;

/** @type {{ minify: boolean, legalComments: "none", target: string }} */
const OUTPUT = { minify: !process.env.ROLLCALL_DEBUG, legalComments: "none", target: "es2022" };

/** @type {esbuild.Plugin} */
const standIns = {
  name: "stand-ins",
  setup(build) {
    /** @type {(filter: RegExp, replacement: string) => void} */
    const redirect = (filter, replacement) =>
      build.onResolve({ filter }, ({ kind }) => build.resolve(replacement, { kind, resolveDir: STAND_INS }));
    /** @type {(filter: RegExp, contents: string) => void} */
    const rewrite = (filter, contents) => build.onLoad({ filter }, () => ({ contents }));

    redirect(/^(node:)?path$/, "pathe");
    redirect(/^@jest\/expect$/, "./jest-expect.ts");
    redirect(/^eslint(\/use-at-your-own-risk)?$/, "./eslint.ts");
    redirect(/^eslint-rules$/, path.join(PACKAGES, "eslint", "lib", "rules", "index.js"));
    redirect(NODE_MODULE, "./node-modules.ts");
    redirect(UNUSED_PACKAGE, "./node-modules.ts");
    // `typeScript` below sets it.
    rewrite(/typescript.lib.typescript\.js$/, "module.exports = globalThis.ts;");
    rewrite(/jschardet.build.runtime.decompress\.js$/, 'export * from "./decompress.browser.js";');
  },
};

/** The compiler as a plain script, to stand before a bundle. Inside one, a browser would parse all of it twice. */
export async function typeScript() {
  const source = fs.readFileSync(path.join(PACKAGES, "typescript", "lib", "typescript.js"));
  return (await esbuild.transform(source, OUTPUT)).code;
}

/**
 * @param {(file: string) => boolean} isWithheld takes a path in dist/
 * @returns {esbuild.Plugin}
 */
function withholding(isWithheld) {
  return {
    name: "withholding",
    setup(build) {
      build.onLoad({ filter: /\.tsx?$/ }, (file) =>
        isWithheld(path.relative(root, file.path).replaceAll(path.sep, "/")) ? { contents: "" } : undefined,
      );
    },
  };
}

/**
 * @param {string} entryPoint
 * @param {(file: string) => boolean} isWithheld says which files students must not get
 */
export async function bundle(entryPoint, isWithheld) {
  const { outputFiles, metafile } = await esbuild.build({
    ...OUTPUT,
    absWorkingDir: root,
    entryPoints: [entryPoint],
    write: false,
    metafile: true,
    bundle: true,
    jsx: "automatic",
    tsconfigRaw: {},
    // jest-circus asks where a package is only to tidy stack traces.
    define: { "process.env.NODE_ENV": '"production"', "require.resolve": "String", "Buffer.isBuffer": "isNodeBuffer" },
    plugins: [leanDetector, standIns, decodedImages, withholding(isWithheld)],
    logLevel: "error",
  });
  return { script: outputFiles[0].text, inputs: Object.keys(metafile.inputs) };
}

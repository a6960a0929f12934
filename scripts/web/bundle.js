// Bundles one entry point for a browser, with stand-ins for what only Node has.
import { builtinModules } from "node:module";
import path from "node:path";
import * as esbuild from "esbuild";
import { root } from "../sources.js";
import { decodedImages } from "./decoded-images.js";

const STAND_INS = path.join(root, "grader", "web", "host", "stand-ins");
const NODE_MODULE = new RegExp(`^(node:.*|${builtinModules.join("|")})$`);
/** These read the disk or the terminal, for features that the engine does not use. */
const UNUSED_PACKAGE =
  /^(graceful-fs|tinyglobby|ci-info|supports-color|@typescript-eslint\/(project-service|tsconfig-utils))$/;

/** @type {esbuild.Plugin} */
const standIns = {
  name: "stand-ins",
  setup(build) {
    /**
     * @param {RegExp} filter
     * @param {string} replacement
     */
    const replace = (filter, replacement) =>
      build.onResolve({ filter }, ({ kind }) => build.resolve(replacement, { kind, resolveDir: STAND_INS }));
    replace(/^(node:)?path$/, "pathe");
    replace(/^@jest\/expect$/, "./jest-expect.ts");
    replace(/^eslint$/, "./eslint.ts");
    replace(/^eslint\/use-at-your-own-risk$/, "./eslint.ts");
    replace(/^eslint-rules$/, path.join(root, "node_modules", "eslint", "lib", "rules", "index.js"));
    replace(NODE_MODULE, "./node-modules.ts");
    replace(UNUSED_PACKAGE, "./node-modules.ts");
  },
};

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
    absWorkingDir: root,
    entryPoints: [entryPoint],
    write: false,
    metafile: true,
    bundle: true,
    minify: !process.env.ROLLCALL_DEBUG,
    legalComments: "none",
    target: "es2022",
    jsx: "automatic",
    tsconfigRaw: {},
    // jest-circus asks where a package is only to tidy stack traces.
    define: { "process.env.NODE_ENV": '"production"', "require.resolve": "String", "Buffer.isBuffer": "isNodeBuffer" },
    plugins: [standIns, decodedImages, withholding(isWithheld)],
    logLevel: "error",
  });
  return { script: outputFiles[0].contents, inputs: Object.keys(metafile.inputs) };
}

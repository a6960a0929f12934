import { buildSync, type BuildOptions } from "esbuild";
import { packageRoot } from "../../support/package-root.js";

/** Bundles our own files for a browser. Every package is left as an import. */
export function bundleForBrowser(entryPoints: string[], options: BuildOptions = {}) {
  return buildSync({
    absWorkingDir: packageRoot,
    entryPoints,
    outdir: "unwritten",
    bundle: true,
    platform: "browser",
    packages: "external",
    format: "cjs",
    ...options,
    metafile: true,
    write: false,
  });
}

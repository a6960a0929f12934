// Makes the pictures in docs/pictures from real runs: `node scripts/pictures.js`.
// Given a folder, it puts every screen of the arcade there instead, on dark and light, with and without colour.
import { createRequire } from "node:module";
import path from "node:path";
import * as esbuild from "esbuild";
import { root } from "./sources.js";

// The tests' terminal driver is TypeScript that expects to be CommonJS, two folders below the root.
const outfile = path.join(root, "node_modules", ".cache", "pictures.cjs");
await esbuild.build({
  entryPoints: [path.join(root, "scripts", "pictures", "make-pictures.ts")],
  outfile,
  bundle: true,
  platform: "node",
  packages: "external",
});
const { makeDocsPictures, makeEveryScreen } = createRequire(import.meta.url)(outfile);
const [folder] = process.argv.slice(2);
await (folder ? makeEveryScreen(folder) : makeDocsPictures(path.join(root, "docs", "pictures")));

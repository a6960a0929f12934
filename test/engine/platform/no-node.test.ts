import { isBuiltin } from "node:module";
import path from "node:path";
import { pathsUnder } from "../../../grader/util/files/file-tree.js";
import { packageRoot } from "../../support/package-root.js";
import { bundleForBrowser } from "./bundle.js";

const NODE_GLOBALS = ["process", "Buffer", "global", "__dirname", "setImmediate", "import.meta"];

/** What these files, and all of ours that they import, ask of Node. */
function usesOfNode(files: string[]) {
  const define = Object.fromEntries(NODE_GLOBALS.map((name) => [name, `NODE_${name.replace(".", "_")}`]));
  const { metafile, outputFiles } = bundleForBrowser(files, { define, format: "esm", splitting: true });
  const imports = Object.entries(metafile.inputs).flatMap(([file, { imports }]) =>
    imports.filter((imported) => isBuiltin(imported.path)).map((imported) => `${file} imports ${imported.path}`),
  );
  return [...imports, ...new Set(outputFiles.flatMap(({ text }) => text.match(/\bNODE_\w+/g) ?? []))];
}

test("nothing that engine/ or model/ reaches asks for Node", () => {
  const files = ["grader/engine", "grader/model"]
    .flatMap((folder) => pathsUnder(path.join(packageRoot, folder)).map((file) => `${folder}/${file}`))
    // The guest runs in QuickJS, and the build already bundles it for that.
    .filter((file) => /(?<!\.d)\.ts$/.test(file) && !file.includes("/guest/"));
  expect(files.length).toBeGreaterThan(80);
  expect(usesOfNode(files)).toEqual([]);
});

test("a file that does ask for Node is found out", () => {
  expect(usesOfNode(["grader/host/v8-flags.ts"])).toEqual(
    expect.arrayContaining(["grader/host/v8-flags.ts imports node:v8", "NODE_process"]),
  );
});

import path from "node:path";
import { root } from "../sources.js";

/**
 * The declarations that the compiler reads for a student's program, found by watching it check a view.
 * @param {(file: string) => Promise<any>} built imports a file of dist/grader/
 * @returns {Promise<string[]>} relative to the root, with forward slashes
 */
export async function typeLibraries(built) {
  const { nodeHost } = await built("host/node-host.js");
  const { setHost } = await built("engine/platform/host.js");
  /** @type {Set<string>} */
  const read = new Set();
  /** @param {string} file */
  const noting = (file) => {
    read.add(path.relative(root, file).replaceAll(path.sep, "/"));
    return nodeHost.files.read(file);
  };
  setHost({ ...nodeHost, files: { ...nodeHost.files, read: noting, realPath: String } });
  const { loadLibraries, typeCheck } = await built("engine/compiler/type-check.js");
  const view = { kind: "view", files: [], texts: {} };
  loadLibraries(view);
  // This makes it read the rare ones of Node's types too.
  typeCheck(view, [{ path: "rare.ts", text: "process.getBuiltinModule;" }]);
  // The engine finds TypeScript's own library beside the first of these. Only the editor reads the second.
  const others = ["node_modules/typescript/lib/typescript.d.ts", "dist/starter/scripted/index.d.ts"];
  return [...read, ...others].filter((file) => !file.startsWith(".."));
}

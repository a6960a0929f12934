// Builds dist/web/: the page's script, and the bundles of its workers. `rollcall init FILE.html` only puts
// these together, so an installed rollcall needs no bundler. It reads the rest of dist/, which must be built first.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import { filesUnder, root } from "./sources.js";
import { bundle, typeScript } from "./web/bundle.js";
import { licencesOf } from "./web/licences.js";
import { typeLibraries } from "./web/type-libraries.js";

const folder = path.join(root, "dist", "web");

/** @param {string} file in dist/grader/ */
const built = (file) => import(pathToFileURL(path.join(root, "dist", "grader", file)).href);

/**
 * @param {string} script
 * @param {string[]} files relative to the root
 */
async function workerBundle(script, files) {
  const { WORKER_SCRIPT } = await built("web/host/bundle.js");
  const entries = files.map((file) => [file.replaceAll(path.sep, "/"), fs.readFileSync(path.join(root, file))]);
  return gzipSync(zipSync({ [WORKER_SCRIPT]: strToU8(script), ...Object.fromEntries(entries) }, { level: 0 }));
}

const { isWithheld } = await built("handout/edition-code.js");
const [page, engine, player, types] = await Promise.all([
  bundle("grader/web/page/main.tsx", isWithheld),
  bundle("grader/web/host/engine-worker.ts", isWithheld),
  bundle("grader/web/player/player-worker.ts", isWithheld),
  typeLibraries(built),
]);
const sandbox = filesUnder("dist/grader/engine/sandbox").filter((file) => /\.(entry\.js|wasm)$/.test(file));

const outputs = {
  "page.js": page.script,
  "engine.zip.gz": await workerBundle((await typeScript()) + engine.script, types),
  "player.zip.gz": await workerBundle(player.script, sandbox),
  "licences.txt": licencesOf([...page.inputs, ...engine.inputs, ...player.inputs, ...types]),
};
fs.mkdirSync(folder, { recursive: true });
for (const [name, contents] of Object.entries(outputs)) fs.writeFileSync(path.join(folder, name), contents);

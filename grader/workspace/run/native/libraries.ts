import { createRequire } from "node:module";
import path from "node:path";
import * as kit from "../../../../starter/kit/index.js";
import { seedRandom } from "../../../../starter/kit/seed-random.js";
import { packageRoot } from "../../../util/package-root.js";
import { isOffered, notOfferedMessage } from "../../../model/offered-modules.js";
import type { Playable } from "../../../engine/sandbox/playable.js";
import { nodeModulesFor } from "./node-modules.js";

/** Gives what a program imports from outside its own files. */
export type Libraries = (specifier: string) => object;

const require = createRequire(path.join(packageRoot, "package.json"));

/** Offers what the sandbox offers and no more, so that an import which grading refuses is found out early. */
export async function librariesFor(playable: Playable): Promise<Libraries> {
  const { program, seed } = playable;
  const isView = program.kind === "view";
  const ready = new Map<string, object>([["rollcall/kit", { ...kit, __esModule: true }]]);
  if (isView) {
    // Ink cannot be loaded by `require`, so it is loaded before the program asks.
    ready.set("ink", { ...(await import("ink")), __esModule: true });
    await import("../../../../starter/kit/view/provide-widgets.js");
  }
  if (program.hasNodeModules)
    for (const [name, module] of Object.entries(nodeModulesFor(playable))) ready.set(name, module);
  if (seed !== undefined) {
    seedRandom(seed);
    ready.set("crypto", { ...require("node:crypto"), randomInt: seededRandomInt });
  }
  return (specifier) => {
    if (!isOffered(specifier, program)) throw new Error(notOfferedMessage(specifier, program));
    return ready.get(specifier.replace(/^node:/, "")) ?? require(specifier);
  };
}

function seededRandomInt(first: number, second?: number): number {
  const [min, max] = second === undefined ? [0, first] : [first, second];
  return min + Math.floor(Math.random() * (max - min));
}

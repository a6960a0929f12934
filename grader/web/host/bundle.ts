// A bundle is a zip that the build makes. It holds a worker's script, and the files of rollcall's that the worker reads.
import { unzipSync } from "fflate";

export const WORKER_SCRIPT = "worker.js";

/** Where the files of a bundle seem to be installed. */
export const PACKAGE_ROOT = "/rollcall";

/** The first message that a worker gets. */
export interface WorkerStart {
  /** Their files are put together. */
  bundles: Uint8Array[];
  kind?: string;
}

const scriptUrls = new WeakMap<Uint8Array, string>();

/** Starts the script of the first bundle. A page that was opened from disk can start a worker only from a blob. */
export function startWorker(start: WorkerStart): Worker {
  const [bundle] = start.bundles;
  if (!scriptUrls.has(bundle)) {
    const script = unzipSync(bundle, { filter: ({ name }) => name === WORKER_SCRIPT })[WORKER_SCRIPT];
    scriptUrls.set(bundle, URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  }
  const worker = new Worker(scriptUrls.get(bundle)!);
  worker.postMessage(start);
  return worker;
}

/** By absolute path. */
export function filesIn(bundles: Uint8Array[]): Map<string, Uint8Array> {
  const entries = bundles.flatMap((bundle) =>
    Object.entries(unzipSync(bundle, { filter: ({ name }) => name !== WORKER_SCRIPT })),
  );
  return new Map(entries.map(([name, bytes]) => [`${PACKAGE_ROOT}/${name}`, bytes]));
}

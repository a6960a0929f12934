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

/** Finds files by absolute path. It looks in the last bundle first, and unpacks one only when it has to look there. */
export function fileFinder(bundles: Uint8Array[]): (path: string) => Uint8Array | undefined {
  const unpacked: Map<string, Uint8Array>[] = [];
  const unpack = (bundle: Uint8Array): Map<string, Uint8Array> => {
    const files = Object.entries(unzipSync(bundle, { filter: ({ name }) => name !== WORKER_SCRIPT }));
    return new Map(files.map(([name, bytes]) => [`${PACKAGE_ROOT}/${name}`, bytes]));
  };
  return (path) => {
    for (let index = bundles.length - 1; index >= 0; index--) {
      const found = (unpacked[index] ??= unpack(bundles[index])).get(path);
      if (found) return found;
    }
    return undefined;
  };
}

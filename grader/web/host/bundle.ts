// A bundle holds a worker's script, and the files of rollcall's that the worker reads. The build stores them in a zip
// and compresses that as a whole, because the browser's own gunzip is several times faster than one in JavaScript.
import { unzipSync } from "fflate";

export const WORKER_SCRIPT = "worker.js";

/** By their paths in rollcall's package. */
export type PackageFiles = Record<string, Uint8Array>;

export interface Bundle {
  /** A page that was opened from disk can start a worker only from a blob. */
  scriptUrl: string;
  files: PackageFiles;
}

/** The first message that a worker gets. */
export interface WorkerStart {
  files: PackageFiles;
  kind?: string;
}

export async function unpackBundle(packed: Response): Promise<Bundle> {
  const zip = await new Response(packed.body!.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const { [WORKER_SCRIPT]: script, ...files } = unzipSync(new Uint8Array(zip));
  return { scriptUrl: URL.createObjectURL(new Blob([script], { type: "text/javascript" })), files };
}

export function startWorker({ scriptUrl, files }: Bundle, kind?: string): Worker {
  const worker = new Worker(scriptUrl);
  worker.postMessage({ files, kind } satisfies WorkerStart);
  return worker;
}

import { Engine } from "../../engine/runner/engine.js";
import { BrowserThread } from "./browser-thread.js";

/** An engine on two of the browser's workers, one that analyses and one that runs. Both start loading at once. */
export function createEngine(bundles: Uint8Array[]): Engine {
  return new Engine({ startThread: (kind) => new BrowserThread(bundles, kind) }, 2).startEarly();
}

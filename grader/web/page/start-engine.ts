import { Engine } from "../../engine/runner/engine.js";
import { BrowserThread } from "../host/browser-thread.js";
import { unpackBundle, type Bundle } from "../host/bundle.js";
import { ELEMENT_IDS } from "./page-data.js";

/** Starts two workers from the bundles in the page: one that analyses, and one that runs. */
export async function startEngine(): Promise<{ engine: Engine; playerBundle: Bundle }> {
  const [{ scriptUrl, files }, playerBundle] = await Promise.all(
    [ELEMENT_IDS.engine, ELEMENT_IDS.player].map(bundleIn),
  );
  // The engine needs the sandbox too, and the page holds only the player's copy.
  const bundle = { scriptUrl, files: { ...files, ...playerBundle.files } };
  return {
    engine: new Engine({ startThread: (kind) => new BrowserThread(bundle, kind) }, 2).startEarly(),
    playerBundle,
  };
}

function bundleIn(id: string): Promise<Bundle> {
  const binary = atob(document.getElementById(id)!.textContent);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return unpackBundle(new Response(bytes));
}

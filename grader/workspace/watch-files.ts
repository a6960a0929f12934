import path from "node:path";
import { watch } from "chokidar";
import { isClutter } from "../util/files/file-tree.js";

/** An editor's save is several steps on disk, a few milliseconds apart. */
const SETTLE_MS = 15;
const POLL_MS = 700;

/** Calls back when a file, or any file in a folder, changes. Once it is watching, it gives a function that stops it. */
export async function watchFiles(place: string, onChange: () => void): Promise<() => Promise<void>> {
  // The parent is watched, so that a folder which is deleted and restored is found again.
  const parent = path.dirname(place);
  const ignored = (file: string): boolean => {
    const steps = path.relative(place, file).split(path.sep);
    return path.relative(parent, file) !== "" && steps.some((name) => name === ".." || isClutter(name));
  };
  const versions = new Map<string, string>();
  let settling: NodeJS.Timeout | undefined;

  // The system's notices come at once, but a network drive, or Windows' disk as seen from WSL, sends none.
  const watchers = [false, true].map((usePolling) =>
    watch(parent, { usePolling, interval: POLL_MS, ignored, ignoreInitial: true, alwaysStat: true })
      .on("all", (event, file, stats) => {
        const version = `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;
        if (event.endsWith("Dir") || versions.get(file) === version) return;
        versions.set(file, version);
        clearTimeout(settling);
        settling = setTimeout(onChange, SETTLE_MS);
      })
      // A file that cannot be read is reported by whatever reads it.
      .on("error", () => {}),
  );
  await Promise.all(watchers.map((watcher) => new Promise<void>((resolve) => watcher.once("ready", resolve))));
  return async () => {
    clearTimeout(settling);
    await Promise.all(watchers.map((watcher) => watcher.close()));
  };
}

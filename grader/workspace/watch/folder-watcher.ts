import fs from "node:fs";
import path from "node:path";
import { pathsUnder } from "../../util/files/file-tree.js";

/** An editor's save is several steps on disk, a few milliseconds apart. */
const SETTLE_MS = 15;
/** Some disks, such as a network's or Windows' as seen from WSL, report no changes. */
const POLL_MS = 700;

/**
 * Calls back when the files under a folder have changed, until the function that it returns is called.
 * It watches folders, not files, since many editors save by renaming a new file over the old one.
 */
export function watchFolder(folder: string, onChange: () => void): () => void {
  let watchers: fs.FSWatcher[] = [];
  let settling: NodeJS.Timeout | undefined;
  let known: string | undefined;

  const lookSoon = (): void => {
    clearTimeout(settling);
    settling = setTimeout(look, SETTLE_MS);
  };
  const look = (): void => {
    const { files, state } = snapshot(folder);
    if (state === known) return;
    const isFirstLook = known === undefined;
    known = state;
    const earlier = watchers;
    const folders = new Set([folder, ...files.map((file) => path.dirname(file))]);
    watchers = [...folders].flatMap((each) => tryToWatch(each, lookSoon));
    for (const watcher of earlier) watcher.close();
    if (!isFirstLook) onChange();
  };

  look();
  const polling = setInterval(lookSoon, POLL_MS);
  return () => {
    clearInterval(polling);
    clearTimeout(settling);
    for (const watcher of watchers) watcher.close();
  };
}

/** When a file under the folder last changed, in milliseconds. */
export function lastChangeIn(folder: string): number {
  return Math.max(
    0,
    ...snapshot(folder).files.map((file) => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0),
  );
}

function snapshot(folder: string): { files: string[]; state: string } {
  try {
    const files = pathsUnder(folder).map((file) => path.join(folder, file));
    const stamps = files.map((file) => {
      const { ino, size, mtimeMs, ctimeMs } = fs.statSync(file);
      return [file, ino, size, mtimeMs, ctimeMs];
    });
    return { files, state: JSON.stringify(stamps) };
  } catch {
    // A file went while we were looking. The next look finds things settled.
    return { files: [], state: "unreadable" };
  }
}

/** Where watching fails, polling still finds every change. */
function tryToWatch(folder: string, onEvent: () => void): fs.FSWatcher[] {
  try {
    return [fs.watch(folder, onEvent).on("error", onEvent)];
  } catch {
    return [];
  }
}

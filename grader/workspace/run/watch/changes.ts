import path from "node:path";
import { digestOfFiles } from "../../../util/files/digest.js";
import { isCodeName } from "../../../model/file-kinds.js";
import { messageOf } from "../../../util/user-error.js";
import { watchFiles } from "../../watch-files.js";
import type { RunTarget } from "../run-target.js";

const UNIT_TEST = /\.test\.\w+$/;

/** Reacts at once, and then whenever the program's code is different. One reaction ends before the next begins. */
export async function onEveryChange(
  { location, folder, readFiles }: RunTarget,
  react: () => Promise<void>,
): Promise<void> {
  const watched = new Set<string>();
  let played: string | undefined;
  let queue = Promise.resolve();

  const watch = async (place: string): Promise<void> => {
    if (watched.has(place)) return;
    watched.add(place);
    await watchFiles(place, reactIfChanged);
  };

  const digestOfCode = async (): Promise<string> => {
    const code = (await readFiles()).filter((file) => isCodeName(file.path) && !UNIT_TEST.test(file.path));
    // A program named by its main file may lie in a vast folder, so only what it imports is watched.
    if (folder !== undefined && folder !== location) for (const file of code) await watch(path.join(folder, file.path));
    return digestOfFiles(code);
  };

  const reactIfChanged = (): Promise<void> =>
    (queue = queue.then(async () => {
      const digest = await digestOfCode().catch(messageOf);
      if (digest === played) return;
      played = digest;
      await react();
    }));

  await watch(location);
  await reactIfChanged();
}

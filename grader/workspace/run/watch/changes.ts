import { setTimeout as sleep } from "node:timers/promises";
import { digestOfFiles } from "../../../util/files/digest.js";
import { isCodeName } from "../../../model/file-kinds.js";
import { messageOf } from "../../../util/user-error.js";
import type { Origin } from "../origin.js";

const LOOK_EVERY_MS = 200;
const SETTLE_MS = 30;
const UNIT_TEST = /\.test\.\w+$/;

/**
 * Reacts at once, and then whenever the program's files hold something new. It compares their contents, because
 * change notices get lost on shared drives and when an editor saves by replacing the file.
 */
export async function onEveryChange(origin: Origin, react: () => Promise<void>): Promise<never> {
  let played: string | undefined;
  for (;;) {
    const seen = await stateOf(origin);
    if (seen === played) {
      await sleep(LOOK_EVERY_MS);
      continue;
    }
    // A file that is still being written reads differently a moment later.
    await sleep(SETTLE_MS);
    if (seen !== (await stateOf(origin))) continue;
    played = seen;
    await react();
  }
}

async function stateOf(origin: Origin): Promise<string> {
  try {
    const files = await origin.readFiles();
    return digestOfFiles(files.filter(({ path }) => isCodeName(path) && !UNIT_TEST.test(path)));
  } catch (error) {
    return messageOf(error);
  }
}

import path from "node:path";
import { findAssignment } from "../../../grader/host/load-assignment.js";
import { openDownload, type Shape } from "../../../grader/class/downloads/open-download.js";
import { temporaryFolder } from "../../support/folders.js";
import { zip, type Files } from "../grade/made-up-class.js";

export const assignment = findAssignment("craps");

/** Opens these files, or a ready zip, as `grade` would open a zip of that name. */
export function openZipOf(files: Files | Uint8Array, name = "given.zip", shape?: Shape) {
  const folder = temporaryFolder({
    [name]: files instanceof Uint8Array || Buffer.isBuffer(files) ? files : zip(files),
  });
  return openDownload(path.join(folder, name), assignment, shape);
}

/** For each student, the paths that would go to the engine and whatever is said about the rest. */
export async function contentsOf(download: ReturnType<typeof openDownload>) {
  const { handIns } = await download;
  const entries = handIns.map(async ({ handIn, read }) => {
    const { files, notes, refusal } = await read();
    return [handIn.id, [...files.map((file) => file.path), ...notes, ...(refusal ? [refusal] : [])]] as const;
  });
  return Object.fromEntries(await Promise.all(entries));
}

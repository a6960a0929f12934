import fs from "node:fs";
import path from "node:path";
import { digestOf } from "../../../util/files/digest.js";
import { remove } from "../../../util/files/remove.js";
import { jsonPieces } from "../../../util/files/stored-json.js";
import { writeIfChanged } from "../../../util/files/write-file.js";
import type { PagesRequest, WrittenPages } from "./write-pages.js";
import { CACHE_FOLDER, PAGES_STAMP, RESULT_FILE } from "../../record/folder-layout.js";
import { RECORD_FORMAT_VERSION } from "../../record/record.js";

interface Stamp extends Partial<WrittenPages> {
  formatVersion: number;
  /** A digest of all that the pages show. */
  madeFrom: string;
}

/** Writes the feedback pages and the class report, unless those in the folder are up to date. They are slow to make. */
export async function renewPages(request: PagesRequest): Promise<void> {
  const { folder, policy, record, feedbackNames } = request;
  const stampFile = path.join(folder, CACHE_FOLDER, PAGES_STAMP);
  // The result file is written only when it changes, so its time stands for its contents.
  const { mtimeMs, size } = fs.statSync(path.join(folder, RESULT_FILE));
  const course = policy.courseFile === undefined ? "" : fs.readFileSync(policy.courseFile);
  // The report prints commands with these paths in them.
  const paths = JSON.stringify([folder, policy.courseFile, policy.assignment.folder]);
  const madeFrom = digestOf([
    paths,
    `${mtimeMs} ${size}`,
    course,
    JSON.stringify([...feedbackNames]),
    ...jsonPieces(record),
  ]);
  const before = readStamp(stampFile);
  const isThere = (file: string): boolean => fs.existsSync(path.join(folder, file));
  if (before?.madeFrom === madeFrom && before.digests && Object.keys(before.digests).every(isThere)) return;

  // Removed first, so that a run that is cut short leaves no stamp on a mixture of old and new pages.
  remove(stampFile);
  const { writePages } = await import("./write-pages.js");
  const stamp: Stamp = { formatVersion: RECORD_FORMAT_VERSION, madeFrom, ...(await writePages(request, before)) };
  writeIfChanged(stampFile, JSON.stringify(stamp), { durable: false });
}

/** Without a stamp that can be read, every page is made again. */
function readStamp(stampFile: string): Stamp | undefined {
  try {
    return (JSON.parse(fs.readFileSync(stampFile, "utf8")) as Stamp | null) ?? undefined;
  } catch {
    return undefined;
  }
}

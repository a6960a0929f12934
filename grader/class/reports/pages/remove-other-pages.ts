import fs from "node:fs";
import path from "node:path";
import { remove } from "../../../util/files/remove.js";
import { TEMPORARY_NAME } from "../../../util/files/write-file.js";

/** Call it before any is written, since on some disks an old name and a new one that differ only in case are one file. */
export function removeOtherPages(folder: string, pageNames: string[]): void {
  const wanted = new Set(pageNames.map((name) => name.normalize("NFC")));
  for (const name of fs.existsSync(folder) ? fs.readdirSync(folder) : []) {
    const isOurs = name.endsWith(".html") || TEMPORARY_NAME.test(name);
    if (isOurs && !wanted.has(name.normalize("NFC"))) remove(path.join(folder, name));
  }
}

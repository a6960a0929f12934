import fs from "node:fs";
import path from "node:path";
import { MARKS_FOLDER } from "../../record/folder-layout.js";

/** Each sheet's name in the marks folder, with a text that changes whenever it is saved. */
export type SheetStamps = Map<string, string>;

/** Hidden files and spreadsheets' lock files are passed over. */
export function sheetsIn(outFolder: string | undefined): SheetStamps {
  const folder = outFolder === undefined ? undefined : path.join(outFolder, MARKS_FOLDER);
  if (folder === undefined || !fs.existsSync(folder)) return new Map();
  const names = fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => !/(^|[\\/])(\.|~\$|thumbs\.db$|desktop\.ini$)|~$/i.test(name));
  return new Map(
    names.sort().flatMap((name) => {
      const stats = fs.statSync(path.join(folder, name), { throwIfNoEntry: false });
      return stats?.isFile() ? [[name, `${stats.mtimeMs} ${stats.size}`]] : [];
    }),
  );
}

/** The paths of the sheets that were saved, added or removed since `earlier`. */
export function sheetsChangedSince(earlier: SheetStamps, outFolder: string): string[] {
  const now = sheetsIn(outFolder);
  return [...new Set([...now.keys(), ...earlier.keys()])]
    .filter((name) => now.get(name) !== earlier.get(name))
    .map((name) => path.join(outFolder, MARKS_FOLDER, name));
}

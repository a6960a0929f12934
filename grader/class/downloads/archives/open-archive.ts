// A zip or a tar opens as a folder that is named like it. Nothing is ever unpacked to disk.
import { isArchive, type FileItem, type FolderItem, type Item } from "../item.js";
import { MAX_ARCHIVE_BYTES, MAX_ARCHIVE_ENTRIES, MAX_DOWNLOAD_ENTRIES } from "../limits.js";
import { BadArchive, tooLarge } from "./bad-archive.js";
import { openZip } from "./zip.js";

/** Opens an archive that a student handed in, and tells `count` how many bytes that takes. Throws BadArchive. */
export async function openStudentArchive(file: FileItem, count?: (bytes: number) => void): Promise<FolderItem> {
  if (file.size > MAX_ARCHIVE_BYTES) throw tooLarge(file);
  count?.(file.size);
  return isZip(file) ? openZip(file, MAX_ARCHIVE_ENTRIES) : (await import("./tar.js")).openTar(file, count);
}

/** Opens an archive that may hold a whole class. One that must first be unpacked into memory has a student's limits. */
export async function openDownloadArchive(file: FileItem): Promise<FolderItem> {
  return isZip(file) && !file.compressed ? openZip(file, MAX_DOWNLOAD_ENTRIES) : openStudentArchive(file);
}

/** A folder, or an archive opened as one. A damaged archive is neither. */
export async function asFolder(item: Item): Promise<FolderItem | undefined> {
  if (item.kind === "folder") return item;
  try {
    return isArchive(item) ? await openDownloadArchive(item) : undefined;
  } catch (error) {
    if (error instanceof BadArchive) return undefined;
    throw error;
  }
}

function isZip({ name }: FileItem): boolean {
  return /\.zip$/i.test(name);
}

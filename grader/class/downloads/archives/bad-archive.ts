import type { FileItem } from "../item.js";
import { MAX_ARCHIVE_BYTES, MEGABYTE } from "../limits.js";

/** An archive that is damaged or past a limit. The message completes "It was left out because …". */
export class BadArchive extends Error {
  constructor(
    message: string,
    private readonly archive: FileItem,
  ) {
    super(message);
  }

  /** Whether this archive is at fault, and not one around it. Damage to the download is no student's doing. */
  isAbout(file: FileItem): boolean {
    return file === this.archive || file === this.archive.copyOf;
  }
}

export function tooManyEntries(archive: FileItem, limit: number): BadArchive {
  return new BadArchive(`it has more than ${limit.toLocaleString("en")} entries. Zip only the source files`, archive);
}

export function tooLarge(archive: FileItem): BadArchive {
  return new BadArchive(`it is larger than ${MAX_ARCHIVE_BYTES / MEGABYTE} MB. Zip only the source files`, archive);
}

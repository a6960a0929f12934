import { gunzipSync } from "node:zlib";
import { unpackTar, type ParsedTarEntryWithData, type TarHeader } from "modern-tar";
import { isIgnored } from "../../../model/file-kinds.js";
import { LINK_REASON, stemOf, type FileItem, type FolderItem, type RefusedItem } from "../item.js";
import { MAX_ARCHIVE_BYTES, MAX_ARCHIVE_ENTRIES, MAX_DEFLATE_RATIO } from "../limits.js";
import { ArchiveFolder } from "./archive-folder.js";
import { BadArchive, tooLarge, tooManyEntries } from "./bad-archive.js";

/** Opens a tar, with or without gzip, and tells `count` how many bytes gzip unpacked. Throws BadArchive. */
export async function openTar(file: FileItem, count?: (bytes: number) => void): Promise<FolderItem> {
  const stored = file.read(0, file.size);
  // Browsers unpack a .tar.gz and keep its name, so the name does not say whether there is gzip.
  const bytes = stored[0] === 0x1f && stored[1] === 0x8b ? gunzip(file, stored, count) : stored;
  let entryCount = 0;
  const filter = ({ name }: TarHeader): boolean => {
    if (++entryCount > MAX_ARCHIVE_ENTRIES) throw tooManyEntries(file, MAX_ARCHIVE_ENTRIES);
    return !isIgnored(name);
  };
  const entries = await unpackTar(bytes, { strict: true, filter }).catch((error: unknown) => {
    throw error instanceof BadArchive ? error : damaged(file);
  });
  const root = new ArchiveFolder(stemOf(file));
  for (const entry of entries) {
    root.add(entry.header.name + (entry.header.type === "directory" ? "/" : ""), entryItem(entry));
  }
  return root.asItem();
}

function gunzip(file: FileItem, stored: Buffer, count?: (bytes: number) => void): Buffer {
  let size = 0;
  try {
    const bytes = gunzipSync(stored, { maxOutputLength: MAX_ARCHIVE_BYTES });
    size = bytes.length;
    return bytes;
  } catch (error) {
    // It may have come as far as the limit before it failed.
    size = Math.min(MAX_ARCHIVE_BYTES, stored.length * MAX_DEFLATE_RATIO);
    throw (error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE" ? tooLarge(file) : damaged(file);
  } finally {
    count?.(size);
  }
}

function entryItem({ header, data = new Uint8Array() }: ParsedTarEntryWithData): FileItem | RefusedItem {
  if (header.type === "symlink" || header.type === "link") return { kind: "refused", name: "", reason: LINK_REASON };
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.length);
  return { kind: "file", name: "", size: bytes.length, read: (start, length) => bytes.subarray(start, start + length) };
}

function damaged(file: FileItem): BadArchive {
  return new BadArchive(file.size === 0 ? "it is empty" : "it is damaged, or is not really a tar archive", file);
}

import { constants, crc32, inflateRawSync } from "node:zlib";
import type { Entry } from "yauzl";
import { LINK_REASON, type FileItem, type RefusedItem } from "../item.js";
import { MAX_DEFLATE_RATIO } from "../limits.js";
import { BadArchive } from "./bad-archive.js";

const LOCAL_HEADER_BYTES = 30;
const UNIX_TYPE_MASK = 0o170000;
const UNIX_LINK = 0o120000;
/** How much more is read at a time. It unpacks to about 16 MB at most. */
const STEP_BYTES = 16 * 1024;

/** The file for one entry of a zip, still without its name. It keeps only the few numbers that find its data. */
export function entryItem(zip: FileItem, entry: Entry): FileItem | RefusedItem {
  const refuse = (reason: string): RefusedItem => ({ kind: "refused", name: "", reason });
  if (((entry.externalFileAttributes >>> 16) & UNIX_TYPE_MASK) === UNIX_LINK) return refuse(LINK_REASON);
  if (entry.isEncrypted()) return refuse("it is locked with a password. Zip it again without one");
  if (!entry.canDecodeFileData()) return refuse("it is compressed in an unusual way. Zip it again, with Deflate");

  const { relativeOffsetOfLocalHeader: headerAt, compressedSize, uncompressedSize: size, crc32: checksum } = entry;
  const compressed = entry.isCompressed();
  const read = (start: number, length: number): Buffer => {
    const header = zip.read(headerAt, LOCAL_HEADER_BYTES);
    if (header.length < LOCAL_HEADER_BYTES) throw new BadArchive("it is cut short", zip);
    const dataAt = headerAt + LOCAL_HEADER_BYTES + header.readUInt16LE(26) + header.readUInt16LE(28);
    const end = Math.min(size, start + length);
    const bytes = compressed
      ? inflate(zip, dataAt, compressedSize, end, end === size).subarray(start)
      : zip.read(dataAt + start, Math.max(0, end - start));
    const isWhole = start === 0 && end === size;
    if (isWhole && crc32(bytes) !== checksum) throw new BadArchive("it is damaged (a checksum is wrong)", zip);
    return bytes;
  };
  return { kind: "file", name: "", size, compressed, read };
}

/** Unpacks the first `wanted` bytes, however much more the data would grow to. */
function inflate(zip: FileItem, dataAt: number, compressedSize: number, wanted: number, isAll: boolean): Buffer {
  // Real data is never much longer than what it unpacks to, so no more than that is read.
  const most = Math.min(compressedSize, 2 * wanted + STEP_BYTES);
  const options = { finishFlush: constants.Z_SYNC_FLUSH, maxOutputLength: wanted + STEP_BYTES * MAX_DEFLATE_RATIO };
  for (let length = isAll ? most : STEP_BYTES; ; length += STEP_BYTES) {
    const data = zip.read(dataAt, Math.min(length, most));
    try {
      const bytes = inflateRawSync(data, options);
      if (bytes.length >= wanted || length >= most) return bytes.subarray(0, wanted);
    } catch {
      throw new BadArchive("it is damaged (its data cannot be unpacked)", zip);
    }
  }
}

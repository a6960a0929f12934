import { crc32 } from "node:zlib";
import { Inflate } from "fflate";
import type { Entry } from "yauzl";
import { messageOf } from "../user-error.js";
import { LINK_REASON, type FileItem, type RefusedItem } from "./item.js";

/** A zip that is damaged or past a limit. The message completes "It was left out because …". */
export class BadZip extends Error {
  constructor(
    message: string,
    private readonly zip: FileItem,
  ) {
    super(message);
  }

  /** Whether this zip is at fault, and not one around it. Damage to the download is no student's doing. */
  isAbout(file: FileItem): boolean {
    return file === this.zip || file === this.zip.copyOf;
  }
}

const LOCAL_HEADER_BYTES = 30;
const UNIX_TYPE_MASK = 0o170000;
const UNIX_LINK = 0o120000;
/** Deflate grows data about a thousand times at most, so one step can overshoot by no more than 16 MB. */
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
    if (header.length < LOCAL_HEADER_BYTES) throw new BadZip("it is cut short", zip);
    const dataAt = headerAt + LOCAL_HEADER_BYTES + header.readUInt16LE(26) + header.readUInt16LE(28);
    const end = Math.min(size, start + length);
    const bytes = compressed
      ? inflate(zip, dataAt, compressedSize, end).subarray(start)
      : zip.read(dataAt + start, Math.max(0, end - start));
    const isWhole = start === 0 && end === size;
    if (isWhole && crc32(bytes) !== checksum) throw new BadZip("it is damaged (a checksum is wrong)", zip);
    return bytes;
  };
  return { kind: "file", name: "", size, compressed, read };
}

/** Stops at `wanted` bytes, however much more the data would grow to. */
function inflate(zip: FileItem, dataAt: number, compressedSize: number, wanted: number): Buffer {
  const pieces: Uint8Array[] = [];
  let length = 0;
  const stream = new Inflate((piece) => {
    pieces.push(piece);
    length += piece.length;
  });
  for (let at = 0; at < compressedSize && length < wanted; at += STEP_BYTES) {
    // Data that is far longer than what it unpacks to only serves to waste time.
    if (at > 2 * length + 4 * STEP_BYTES) throw new BadZip("it is damaged (its data unpacks to nothing)", zip);
    const step = zip.read(dataAt + at, Math.min(STEP_BYTES, compressedSize - at));
    if (step.length === 0) throw new BadZip("it is cut short", zip);
    try {
      stream.push(step, at + STEP_BYTES >= compressedSize);
    } catch (error) {
      throw new BadZip(`it is damaged (${messageOf(error)})`, zip);
    }
  }
  return Buffer.concat(pieces, Math.min(length, wanted));
}

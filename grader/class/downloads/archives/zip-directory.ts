import yauzl from "yauzl";
import type { FileItem } from "../item.js";
import { BadArchive, tooManyEntries } from "./bad-archive.js";

const END_SIGNATURE = "PK\x05\x06";
const END_RECORD_BYTES = 22;
const BLOCK_BYTES = 256 * 1024;

/** The entries that a zip lists. Throws BadArchive. */
export async function* entriesOf(zip: FileItem, maxEntries: number): AsyncGenerator<yauzl.Entry> {
  const reader = new BlockReader(zip);
  try {
    const options = { decodeStrings: false, autoClose: false, validateEntrySizes: false };
    const directory = await yauzl.fromRandomAccessReaderPromise(reader, lengthOf(zip, reader), options);
    if (directory.entryCount > maxEntries) throw tooManyEntries(zip, maxEntries);
    yield* directory.eachEntry();
  } catch (error) {
    if (error instanceof BadArchive || error === reader.failure) throw error;
    throw new BadArchive(zip.size === 0 ? "it is empty" : "it is damaged, or is not really a zip", zip);
  }
}

/** Where the zip itself ends. Mail and upload tools add bytes after it, which yauzl would refuse. */
function lengthOf(zip: FileItem, reader: BlockReader): number {
  const tailAt = Math.max(0, zip.size - BLOCK_BYTES);
  const tail = reader.bytesAt(tailAt, zip.size - tailAt);
  const endAt = tail.lastIndexOf(END_SIGNATURE, -END_RECORD_BYTES);
  if (endAt < 0) return zip.size;
  const commentLength = tail.readUInt16LE(endAt + END_RECORD_BYTES - 2);
  return Math.min(zip.size, tailAt + endAt + END_RECORD_BYTES + commentLength);
}

/** Serves the many small reads of a zip's directory from one large one. */
class BlockReader extends yauzl.RandomAccessReader {
  /** What the underlying file threw, which is not this zip's fault. */
  failure: unknown;
  private block: Buffer = Buffer.alloc(0);
  private blockAt = 0;

  constructor(private readonly file: FileItem) {
    super();
  }

  bytesAt(position: number, length: number): Buffer {
    if (position < this.blockAt || position + length > this.blockAt + this.block.length) {
      try {
        this.block = this.file.read(position, Math.max(length, BLOCK_BYTES));
      } catch (error) {
        this.failure = error;
        throw error;
      }
      this.blockAt = position;
    }
    return this.block.subarray(position - this.blockAt, position - this.blockAt + length);
  }

  override read(
    target: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null, count?: number) => void,
  ): void {
    try {
      process.nextTick(done, null, this.bytesAt(position, length).copy(target, offset));
    } catch (error) {
      process.nextTick(done, error);
    }
  }
}

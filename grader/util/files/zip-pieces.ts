import { deflateRawSync } from "node:zlib";
import { Zip, ZipPassThrough } from "fflate";

/** The same files always make the same zip, so that an unchanged one is not written again. */
export const FIXED_TIME = new Date(2000, 0, 1);
const DEFLATE = 8;

/** A zip keeps each entry until it ends, and fflate's own ZipDeflate would keep its large buffers along with it. */
class DeflatedEntry extends ZipPassThrough {
  override compression = DEFLATE;
  override mtime = FIXED_TIME;

  protected override process(bytes: Uint8Array, isLast: boolean): void {
    this.ondata(null, deflateRawSync(bytes), isLast);
  }
}

/** A zip, in pieces. It asks for a file only when the one before has been given out. */
export function* zipPieces(files: Iterable<[name: string, bytes: Uint8Array]>): Iterable<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    ready.push(piece);
  });
  for (const [name, bytes] of files) {
    const entry = new DeflatedEntry(name);
    zip.add(entry);
    entry.push(bytes, true);
    yield* ready.splice(0);
  }
  zip.end();
  yield* ready;
}

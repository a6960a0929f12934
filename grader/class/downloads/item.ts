// A folder on disk and a zip look the same from here on: a tree whose contents are read only when asked for.
import { decodeLines } from "../../util/text/decode.js";
import { compareText } from "../../util/lists/compare-text.js";
import { MAX_FILE_BYTES } from "../../model/file-kinds.js";

export interface FileItem {
  kind: "file";
  name: string;
  size: number;
  /** Reads `length` bytes from `start`, or as many as there are. */
  read(start: number, length: number): Buffer;
  /** Reading any part unpacks all that comes before it. */
  compressed?: boolean;
  /** The compressed file that this is an unpacked copy of. */
  copyOf?: FileItem;
}

export interface FolderItem {
  kind: "folder";
  name: string;
  /** Sorted by name, so that nothing depends on the order of a disk or a zip. */
  children(): Item[];
}

/** Something that is never opened, such as a link. */
export interface RefusedItem {
  kind: "refused";
  name: string;
  /** Completes "It was left out because …". */
  reason: string;
}

export type Item = FileItem | FolderItem | RefusedItem;

export const LINK_REASON = "it is a link, and links are not followed";

/** A zip or a tar. Platforms number a name that is used again, as in `work.tar-1.gz`. */
export function isArchive(item: Item): item is FileItem & { name: `${string}.${string}` } {
  return item.kind === "file" && /\.(zip|tar|tgz|tar[^.]*\.gz)$/i.test(item.name);
}

/** A file's text, up to the size of the largest that is graded. */
export function textOf(file: FileItem): string {
  return decodeLines(file.read(0, MAX_FILE_BYTES));
}

/** The same item under the name that the student gave it, without a platform's prefix. */
export function renamed(item: Item, name: string): Item {
  return { ...item, name };
}

/** A folder's name, or a file's without its extension. */
export function stemOf({ kind, name }: Pick<Item, "kind" | "name">): string {
  return kind === "folder" ? name : name.replace(/(?<=.)(\.(test|spec|d|tar|tsx?))?\.[a-z0-9+]{1,5}$/i, "");
}

export function byName(a: Item, b: Item): number {
  return compareText(a.name, b.name);
}

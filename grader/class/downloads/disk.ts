import fs from "node:fs";
import path from "node:path";
import { cannotRead } from "../../util/files/user-files.js";
import { RESULTS_MARKER } from "../record/folder-layout.js";
import { UserError } from "../../util/user-error.js";
import { byName, LINK_REASON, type FileItem, type FolderItem, type Item } from "./item.js";
import { decodePath } from "./name-encoding.js";

/** The file or folder that a user named. Only this first step follows a link. */
export function openPath(given: string): FileItem | FolderItem {
  const absolute = path.resolve(given);
  let item: Item;
  try {
    fs.accessSync(absolute, fs.constants.R_OK);
    item = itemAt(Buffer.from(absolute), path.basename(absolute), fs.statSync(absolute));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") {
      throw new UserError(`There is no file or folder ${given}. Check the path.`);
    }
    throw cannotRead(given, error);
  }
  if (item.kind === "refused") throw new UserError(`Cannot read ${given}: ${item.reason}. Name a file or a folder.`);
  return item;
}

// Paths are bytes here, since a name that is not UTF-8 would not survive being a string.
function itemAt(location: Buffer, storedName: string, stats: fs.Stats): Item {
  // macOS stores an accent apart from its letter.
  const name = storedName.normalize("NFC");
  const { size } = stats;
  if (stats.isDirectory()) return { kind: "folder", name, children: () => childrenOf(location) };
  if (stats.isFile()) {
    return { kind: "file", name, size, read: (start, length) => read(location, start, Math.min(length, size - start)) };
  }
  return { kind: "refused", name, reason: stats.isSymbolicLink() ? LINK_REASON : "it is not an ordinary file" };
}

/** Leaves out rollcall's own results, so that writing them inside the input changes nothing. */
function childrenOf(folder: Buffer): Item[] {
  const children = fs.readdirSync(folder, { encoding: "buffer" }).flatMap((name) => {
    const location = inside(folder, name);
    const stats = fs.lstatSync(location);
    const holdsResults = stats.isDirectory() && fs.existsSync(inside(location, Buffer.from(RESULTS_MARKER)));
    return holdsResults ? [] : [itemAt(location, decodePath(name), stats)];
  });
  return children.sort(byName);
}

function inside(folder: Buffer, name: Buffer): Buffer {
  return Buffer.concat([folder, Buffer.from(path.sep), name]);
}

function read(file: Buffer, start: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafeSlow(Math.max(0, length));
  const descriptor = fs.openSync(file, "r");
  try {
    for (let filled = 0; filled < bytes.length;) {
      const count = fs.readSync(descriptor, bytes, filled, bytes.length - filled, start + filled);
      if (count === 0) return bytes.subarray(0, filled);
      filled += count;
    }
    return bytes;
  } finally {
    fs.closeSync(descriptor);
  }
}

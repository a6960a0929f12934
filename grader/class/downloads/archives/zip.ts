import yauzl from "yauzl";
import { isIgnored } from "../../../model/file-kinds.js";
import { stemOf, type FileItem, type FolderItem } from "../item.js";
import { decodePath } from "../name-encoding.js";
import { entriesOf } from "./zip-directory.js";
import { entryItem } from "./zip-entry.js";
import { ArchiveFolder } from "./archive-folder.js";

const UTF8_FLAG = 0x800;
const UNICODE_NAME_FIELD = 0x7075;

/** Throws BadArchive. */
export async function openZip(file: FileItem, maxEntries: number): Promise<FolderItem> {
  const zip = file.compressed ? inMemory(file) : file;
  const root = new ArchiveFolder(stemOf(file));
  for await (const entry of entriesOf(zip, maxEntries)) {
    const entryPath = pathOf(entry);
    // An ignored folder is kept as one empty entry: a class's node_modules could be a million.
    root.add(ignoredFolderOf(entryPath) ?? entryPath, entryItem(zip, entry));
  }
  return root.asItem();
}

/** Many zip tools do not mark their names as Unicode, even when they are. */
function pathOf({ generalPurposeBitFlag: flags, fileNameRaw, extraFields }: yauzl.Entry): string {
  const isUnicode = (flags & UTF8_FLAG) !== 0 || extraFields.some(({ id }) => id === UNICODE_NAME_FIELD);
  if (isUnicode) return yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
  return decodePath(fileNameRaw).replaceAll("\\", "/");
}

/** The start of a path, up to and including its first ignored folder. */
function ignoredFolderOf(entryPath: string): string | undefined {
  const folders = entryPath.split("/").slice(0, -1);
  const index = folders.findIndex((name) => name !== "." && name !== ".." && isIgnored(name));
  return index < 0 ? undefined : `${folders.slice(0, index + 1).join("/")}/`;
}

function inMemory(file: FileItem): FileItem {
  const bytes = file.read(0, file.size);
  return { ...file, compressed: false, copyOf: file, read: (start, length) => bytes.subarray(start, start + length) };
}

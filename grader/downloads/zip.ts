import yauzl from "yauzl";
import { RESULTS_MARKER } from "../results/folder-layout.js";
import { isIgnored } from "../submissions/file-kinds.js";
import { byName, stemOf, type FileItem, type FolderItem, type Item, type RefusedItem } from "./item.js";
import { MAX_DOWNLOAD_ENTRIES, MAX_NAME_LENGTH, MAX_ZIP_BYTES, MAX_ZIP_ENTRIES, MEGABYTE } from "./limits.js";
import { decodeNames } from "./name-encoding.js";
import { BadZip, entryItem } from "./zip-entry.js";

const UTF8_FLAG = 0x800;
const UNICODE_NAME_FIELD = 0x7075;
const BLOCK_BYTES = 256 * 1024;
const LONGEST_NAME_SHOWN = 200;

/** Opens a zip that a student handed in, as a folder named like it. Throws BadZip. */
export async function openStudentZip(file: FileItem): Promise<FolderItem> {
  if (file.size > MAX_ZIP_BYTES) {
    throw new BadZip(`it is larger than ${MAX_ZIP_BYTES / MEGABYTE} MB. Zip only the source files`, file);
  }
  return openZip(file, MAX_ZIP_ENTRIES);
}

/** Opens a zip that may hold a whole class. Only one that must first be unpacked into memory has a student's limits. */
export async function openDownloadZip(file: FileItem): Promise<FolderItem> {
  return file.compressed ? openStudentZip(file) : openZip(file, MAX_DOWNLOAD_ENTRIES);
}

/** Nothing is ever unpacked to disk. */
async function openZip(file: FileItem, maxEntries: number): Promise<FolderItem> {
  const zip = file.compressed ? inMemory(file) : file;
  const rawNames: Buffer[] = [];
  const markedUtf8: boolean[] = [];
  const items: (FileItem | RefusedItem | undefined)[] = [];
  let lastIgnored = "";
  for await (const entry of entriesOf(zip, maxEntries)) {
    const rawName = rawNameOf(entry);
    // An ignored folder is kept as one empty entry: a class's node_modules could be a million.
    const ignored = ignoredFolderOf(rawName.toString("latin1"));
    if (ignored !== undefined && ignored === lastIgnored) continue;
    lastIgnored = ignored ?? "";
    rawNames.push(ignored === undefined ? rawName : Buffer.from(ignored, "latin1"));
    markedUtf8.push((entry.generalPurposeBitFlag & UTF8_FLAG) !== 0 || rawName !== entry.fileNameRaw);
    items.push(ignored === undefined ? entryItem(zip, entry) : undefined);
  }
  const root = new ZipFolder(stemOf(file));
  const names = decodeNames(rawNames, (index) => markedUtf8[index]);
  names.forEach((name, index) => root.add(name.replaceAll("\\", "/"), items[index]));
  return root.asItem();
}

async function* entriesOf(zip: FileItem, maxEntries: number): AsyncGenerator<yauzl.Entry> {
  const reader = new BlockReader(zip);
  try {
    const options = { decodeStrings: false, autoClose: false, validateEntrySizes: false };
    const directory = await yauzl.fromRandomAccessReaderPromise(reader, zip.size, options);
    if (directory.entryCount > maxEntries) {
      throw new BadZip(`it has more than ${maxEntries.toLocaleString("en")} entries. Zip only the source files`, zip);
    }
    yield* directory.eachEntry();
  } catch (error) {
    if (error instanceof BadZip || error === reader.failure) throw error;
    throw new BadZip(zip.size === 0 ? "it is empty" : "it is damaged, or is not really a zip", zip);
  }
}

function rawNameOf(entry: yauzl.Entry): Buffer {
  const { generalPurposeBitFlag, fileNameRaw, extraFields } = entry;
  return extraFields.some(({ id }) => id === UNICODE_NAME_FIELD)
    ? Buffer.from(yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false))
    : fileNameRaw;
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

/** Serves the many small reads of a zip's directory from one large one. */
class BlockReader extends yauzl.RandomAccessReader {
  /** What the underlying file threw, which is not this zip's fault. */
  failure: unknown;
  private block: Buffer = Buffer.alloc(0);
  private blockAt = 0;

  constructor(private readonly file: FileItem) {
    super();
  }

  override read(
    target: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null, count?: number) => void,
  ): void {
    try {
      if (position < this.blockAt || position + length > this.blockAt + this.block.length) {
        this.block = this.file.read(position, Math.max(length, BLOCK_BYTES));
        this.blockAt = position;
      }
      const start = position - this.blockAt;
      process.nextTick(done, null, this.block.copy(target, offset, start, start + length));
    } catch (error) {
      this.failure = error;
      process.nextTick(done, error);
    }
  }
}

/** Builds a tree from a zip's flat list of paths. */
class ZipFolder {
  private readonly folders = new Map<string, ZipFolder>();
  private readonly files = new Map<string, Item>();

  constructor(private readonly name: string) {}

  add(entryPath: string, item: FileItem | RefusedItem | undefined): void {
    const steps = entryPath.split("/").filter((step) => step !== "" && step !== ".");
    if (steps.length === 0) return;
    const escapeAt = /^(\/|[a-z]:\/)/i.test(entryPath) ? 0 : steps.indexOf("..");
    const tooLongAt = steps.findIndex((step) => step.length > MAX_NAME_LENGTH);
    if (escapeAt >= 0) {
      const name = escapeAt === 0 ? entryPath : steps.slice(escapeAt).join("/");
      this.refuse(steps.slice(0, escapeAt), name, "its path leads out of the zip");
    } else if (tooLongAt >= 0) {
      this.refuse(steps.slice(0, tooLongAt), steps[tooLongAt], `its name is longer than ${MAX_NAME_LENGTH} letters`);
    } else if (item === undefined || entryPath.endsWith("/")) {
      this.folderAt(steps);
    } else {
      // Of two entries with one name the later counts, as it would when unpacking.
      const name = steps[steps.length - 1];
      this.folderAt(steps.slice(0, -1)).files.set(name, { ...item, name });
    }
  }

  asItem(): FolderItem {
    const children = (): Item[] => {
      const folders = [...this.folders.values()].filter(({ files }) => !files.has(RESULTS_MARKER));
      return [...folders.map((folder) => folder.asItem()), ...this.files.values()].sort(byName);
    };
    return { kind: "folder", name: this.name, children };
  }

  /** The entry is filed under the folder that it starts in, so that it counts against that student alone. */
  private refuse(folder: string[], fullName: string, reason: string): void {
    const name = fullName.slice(0, LONGEST_NAME_SHOWN);
    this.folderAt(folder).files.set(name, { kind: "refused", name, reason });
  }

  private folderAt(steps: string[]): ZipFolder {
    return steps.reduce<ZipFolder>((parent, name) => {
      const folder = parent.folders.get(name) ?? new ZipFolder(name);
      parent.folders.set(name, folder);
      return folder;
    }, this);
  }
}

import { isIgnored, isOtherLanguage, isWorthReading, MAX_FILE_BYTES } from "../../model/file-kinds.js";
import type { Contents, SubmitManifest } from "../record/hand-in.js";
import { isArchive, textOf, type FileItem, type Item } from "./item.js";
import {
  MAX_FILES,
  MAX_FOLDER_DEPTH,
  MAX_SOURCE_BYTES,
  MAX_ARCHIVE_BYTES,
  MAX_ARCHIVE_DEPTH,
  MEGABYTE,
} from "./limits.js";
import { parseManifest, SUBMIT_MANIFEST } from "./submit-manifest.js";
import { BadArchive } from "./archives/bad-archive.js";
import { openStudentArchive } from "./archives/open-archive.js";

const MAX_NOTES = 10;
const OTHER_ARCHIVE = /\.(rar|7z|gz|bz2|xz|zst|zipx)$/i;

class LimitExceeded extends Error {}

/** How much of the limits a submission has used. */
export class Usage {
  items = 0;
  sourceBytes = 0;
  otherLanguageBytes = 0;
  archiveBytes = 0;
}

interface Place {
  /** The path so far, ending in a slash unless it is empty. */
  prefix: string;
  folderDepth: number;
  archiveDepth: number;
}

/**
 * Reads one submission's files, going into folders and archives. What is the student's doing ends up in the notes.
 * It throws only when the disk or the download fails, which must never become a score.
 */
export async function collectFiles(items: Item[], usage = new Usage()): Promise<Contents> {
  const collector = new Collector(usage);
  const top: Place = { prefix: "", folderDepth: 0, archiveDepth: 0 };
  try {
    // Paths leave out a folder or zip that holds everything, so that they read the same on every platform.
    for (const item of items) await collector.visit(item, top, items.length > 1);
  } catch (error) {
    if (!(error instanceof LimitExceeded)) throw error;
    return { files: [], notes: [], refusal: `Nothing was graded: ${error.message}. Hand in only the source files.` };
  }
  const { files, notes, manifest } = collector;
  const more = notes.length - MAX_NOTES;
  const shown = more > 0 ? [...notes.slice(0, MAX_NOTES), `${more} more were left out.`] : notes;
  return { files, notes: shown, manifest };
}

/** The zip that `rollcall submit` left in a workspace. The folder beside it has the later work. */
function isPackedCopy({ name }: Item, neighbours: Item[]): boolean {
  const packed = /^(.+)-submission\.zip$/.exec(name)?.[1];
  return packed !== undefined && neighbours.some((other) => other.kind === "folder" && other.name === packed);
}

class Collector {
  readonly files: Contents["files"] = [];
  readonly notes: string[] = [];
  manifest?: SubmitManifest;

  constructor(private readonly usage: Usage) {}

  async visit(item: Item, place: Place, showsInPath = true): Promise<void> {
    const path = place.prefix + item.name;
    if (showsInPath && isIgnored(path)) return;
    if (++this.usage.items > MAX_FILES) {
      throw new LimitExceeded(`the submission has more than ${MAX_FILES.toLocaleString("en")} files and folders`);
    }
    const within = { ...place, prefix: showsInPath ? `${path}/` : "", folderDepth: place.folderDepth + 1 };
    if (item.kind === "refused") this.leaveOut(path, item.reason);
    else if (item.kind === "folder") await this.visitFolder(path, item.children, within);
    else if (isArchive(item)) await this.visitArchive(path, item, { ...within, archiveDepth: place.archiveDepth + 1 });
    else if (item.name === SUBMIT_MANIFEST) this.manifest ??= parseManifest(textOf(item));
    else this.addFile(path, item);
  }

  private async visitFolder(path: string, children: () => Item[], within: Place): Promise<void> {
    if (within.folderDepth > MAX_FOLDER_DEPTH) {
      return this.leaveOut(path, `it is more than ${MAX_FOLDER_DEPTH} folders deep`);
    }
    const items = children();
    for (const child of items.filter((item) => !isPackedCopy(item, items))) await this.visit(child, within);
  }

  private async visitArchive(path: string, archive: FileItem, within: Place): Promise<void> {
    if (within.archiveDepth > MAX_ARCHIVE_DEPTH)
      return this.leaveOut(path, `it is a zip inside ${MAX_ARCHIVE_DEPTH} other zips`);
    const count = (bytes: number): void => {
      this.usage.archiveBytes += bytes;
      if (this.usage.archiveBytes <= 2 * MAX_ARCHIVE_BYTES) return;
      throw new LimitExceeded(`the submission's zips come to more than ${(2 * MAX_ARCHIVE_BYTES) / MEGABYTE} MB`);
    };
    const filesBefore = this.files.length;
    try {
      await this.visitFolder(path, (await openStudentArchive(archive, count)).children, within);
    } catch (error) {
      if (!(error instanceof BadArchive && error.isAbout(archive))) throw error;
      this.files.length = filesBefore;
      this.leaveOut(path, error.message);
    }
  }

  private addFile(path: string, file: FileItem): void {
    if (OTHER_ARCHIVE.test(path)) this.leaveOut(path, "the only archives that are opened are zips and tars");
    const length = isWorthReading(path) ? Math.min(file.size, MAX_FILE_BYTES + 1) : undefined;
    this.usage.sourceBytes += length ?? 0;
    if (this.usage.sourceBytes > MAX_SOURCE_BYTES) {
      throw new LimitExceeded(`the submission has more than ${MAX_SOURCE_BYTES / MEGABYTE} MB of source files`);
    }
    // A copy, since a view of a larger buffer would take all of it along to a worker.
    const bytes = length === undefined ? this.readForStaff(path, file) : file.read(0, length);
    this.files.push({ path, bytes: new Uint8Array(bytes) });
  }

  /** No grade rests on such a file, so one that is too large or damaged is only left unread. */
  private readForStaff(path: string, file: FileItem): Uint8Array {
    if (!isOtherLanguage(path) || this.usage.otherLanguageBytes + file.size > MAX_FILE_BYTES) return new Uint8Array();
    this.usage.otherLanguageBytes += file.size;
    try {
      return file.read(0, file.size);
    } catch {
      return new Uint8Array();
    }
  }

  private leaveOut(path: string, reason: string): void {
    this.notes.push(`${path} was left out because ${reason}.`);
  }
}

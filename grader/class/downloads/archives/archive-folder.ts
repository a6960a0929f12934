import { RESULTS_MARKER } from "../../record/folder-layout.js";
import { byName, type FileItem, type FolderItem, type Item, type RefusedItem } from "../item.js";
import { MAX_NAME_LENGTH } from "../limits.js";

const MAX_SHOWN_LENGTH = 200;

/** Builds a tree from an archive's flat list of paths. */
export class ArchiveFolder {
  private readonly folders = new Map<string, ArchiveFolder>();
  private readonly files = new Map<string, Item>();

  constructor(private readonly name: string) {}

  add(entryPath: string, item: FileItem | RefusedItem): void {
    const steps = entryPath
      .normalize("NFC")
      .split("/")
      .filter((step) => step !== "" && step !== ".");
    if (steps.length === 0) return;
    const escapeAt = /^(\/|[a-z]:\/)/i.test(entryPath) ? 0 : steps.indexOf("..");
    const tooLongAt = steps.findIndex((step) => step.length > MAX_NAME_LENGTH);
    if (escapeAt >= 0) {
      const name = escapeAt === 0 ? entryPath : steps.slice(escapeAt).join("/");
      this.refuse(steps.slice(0, escapeAt), name, "its path leads out of the zip");
    } else if (tooLongAt >= 0) {
      this.refuse(steps.slice(0, tooLongAt), steps[tooLongAt], `its name is longer than ${MAX_NAME_LENGTH} letters`);
    } else if (entryPath.endsWith("/")) {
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
    const name = fullName.slice(0, MAX_SHOWN_LENGTH);
    this.folderAt(folder).files.set(name, { kind: "refused", name, reason });
  }

  private folderAt(steps: string[]): ArchiveFolder {
    return steps.reduce<ArchiveFolder>((parent, name) => {
      const folder = parent.folders.get(name) ?? new ArchiveFolder(name);
      parent.folders.set(name, folder);
      return folder;
    }, this);
  }
}

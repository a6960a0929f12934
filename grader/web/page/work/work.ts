// A student's work on one assignment. Every change is written to the browser's storage before it returns, and
// whatever a change would destroy is first kept as a version.
import type { Assignment } from "../../../model/assignment/schema.js";
import { areSame, starterOf, type Files } from "./files.js";
import { withNewStarter } from "./later-handout.js";
import { FORMAT_VERSION, isFromNewerPage, keyOf, parsed, versionsSchema, workSchema } from "./stored.js";
import type { ItemKind, StoredWork, Version } from "./stored.js";
import { isLargeDeletion, thinned } from "./versions.js";

export interface WorkState extends StoredWork {
  versions: Version[];
  /** Why the latest change is not in the browser's storage. */
  unsaved?: string;
  /** What the student should know of what has just happened to their files. */
  notices: string[];
}

const MS_BETWEEN_VERSIONS = 2 * 60_000;

const NOT_KEPT = "This browser will not keep your work: its storage is turned off, or full.";
const NEWER = "Your saved work is from a newer handout than this one, so nothing is saved here. Open the newer one.";
const DAMAGED = "The work that this browser had saved could not be read. Look under Versions, or open your latest zip.";

export class Work {
  readonly starter: Files;
  private state: WorkState;
  /** What this tab last read from the storage, or wrote to it. */
  private readonly lastSeen: Partial<Record<ItemKind, string | null>> = {};
  /** The list that was last read, or written as far as it fitted. */
  private storedVersions: Version[] = [];
  private readonly listeners = new Set<() => void>();

  /** `storage` is a function, since in some browsers even naming `localStorage` throws. */
  constructor(
    readonly assignment: Assignment,
    madeAt: string,
    private readonly storage: () => Pick<Storage, "getItem" | "setItem">,
  ) {
    const starter = (this.starter = starterOf(assignment));
    const fresh: StoredWork = {
      formatVersion: FORMAT_VERSION,
      madeAt,
      starter,
      files: starter,
      authors: [],
      changedAt: 0,
    };
    this.state = { ...fresh, versions: this.storedVersions, notices: [] };
    this.load();
    if (madeAt > this.state.madeAt) {
      const { files, notices } = withNewStarter(this.state.files, this.state.starter, starter);
      const isBegun = this.state.changedAt > 0;
      if (isBegun && notices.length > 0) this.addVersion("Before a later handout");
      this.state = { ...this.state, madeAt, starter, ...(isBegun ? { files, notices } : { files: starter }) };
    }
    // Also when nothing has changed, so that a browser which keeps nothing is found out at once.
    this.save({});
  }

  readonly getState = (): WorkState => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Whether closing the page would lose something. */
  get isAtRisk(): boolean {
    return this.state.unsaved !== undefined && !areSame(this.state.files, this.starter);
  }

  write(path: string, text: string): void {
    const seen = this.state.files[path];
    this.load();
    const { files, versions } = this.state;
    if (files[path] !== seen) this.addVersion("From another tab");
    else if (isLargeDeletion(seen ?? "", text)) this.addVersion("Before a large change");
    else if (Date.now() - (versions[0]?.keptAt ?? 0) > MS_BETWEEN_VERSIONS) this.addVersion("While you worked");
    this.save({ files: { ...files, [path]: text }, changedAt: Date.now() });
  }

  /** `reason` names the version that keeps the present files. */
  replace(change: (files: Files) => Files, reason: string, notice: string): void {
    this.load();
    this.addVersion(reason);
    this.save({ files: change(this.state.files), changedAt: Date.now(), notices: [notice] });
  }

  noteHandIn(authors: string[]): void {
    this.load();
    this.addVersion("Packed to hand in", true);
    this.save({ authors });
  }

  setAuthors(authors: string[]): void {
    this.load();
    this.save({ authors });
  }

  tell(...notices: string[]): void {
    this.show({ notices });
  }

  /** Takes in what another tab has saved. */
  refresh(): void {
    const before = this.state;
    this.load();
    // The storage may have been cleared, and `load` may have kept unsaved work as a version.
    if (!this.lastSeen.work || this.state.versions !== this.storedVersions) this.save({});
    else if (this.state !== before) this.show({});
  }

  private load(): void {
    const versions = parsed(versionsSchema, this.readIfChanged("versions"))?.versions;
    if (versions) this.state = { ...this.state, versions: (this.storedVersions = versions) };
    const text = this.readIfChanged("work");
    if (text === null || isFromNewerPage(text)) return;
    const stored = parsed(workSchema, text);
    if (stored === undefined) {
      this.store("unreadable", text);
      this.state = { ...this.state, notices: [DAMAGED] };
      return;
    }
    if (this.isAtRisk) this.addVersion("Before the changes of another tab");
    const files = areSame(stored.files, this.state.files) ? this.state.files : stored.files;
    this.state = { ...this.state, ...stored, files };
  }

  private addVersion(reason: string, isEvenIfSame = false): void {
    const { files, versions } = this.state;
    if (!isEvenIfSame && areSame(files, versions[0]?.files ?? this.starter)) return;
    this.state = { ...this.state, versions: thinned([{ keptAt: Date.now(), reason, files }, ...versions], Date.now()) };
  }

  /** Where the storage is full, the work comes first, and then as many of the newest versions as fit. */
  private save(change: Partial<WorkState>): void {
    if (isFromNewerPage(this.lastSeen.work ?? null)) return this.show({ ...change, unsaved: NEWER });
    const { versions, unsaved, notices, ...work } = { ...this.state, ...change };
    const text = JSON.stringify(work);
    const isKept = this.store("work", text) || (this.storeVersions([]) && this.store("work", text));
    if (versions !== this.storedVersions) this.storeVersions(versions);
    this.show({ ...change, unsaved: isKept ? undefined : NOT_KEPT });
  }

  private storeVersions(versions: Version[]): boolean {
    this.storedVersions = versions;
    for (let count = versions.length; count >= 0; count--) {
      const text = JSON.stringify({ formatVersion: FORMAT_VERSION, versions: versions.slice(0, count) });
      if (this.store("versions", text)) return true;
    }
    return false;
  }

  private show(change: Partial<WorkState>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }

  /** Null if it is absent, or as this tab last saw it. */
  private readIfChanged(kind: ItemKind): string | null {
    try {
      const text = this.storage().getItem(keyOf(kind, this.assignment.id));
      return text === this.lastSeen[kind] ? null : (this.lastSeen[kind] = text);
    } catch {
      return null;
    }
  }

  /** Returns whether the browser took it. */
  private store(kind: ItemKind, text: string): boolean {
    try {
      this.storage().setItem(keyOf(kind, this.assignment.id), text);
      this.lastSeen[kind] = text;
      return true;
    } catch {
      return false;
    }
  }
}

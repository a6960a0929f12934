// A student's work on one assignment. Every change is written to the browser's storage before it returns, and
// whatever a change would destroy is first kept as a version.
import type { Assignment } from "../../../model/assignment/schema.js";
import { areSame, starterOf, type Files } from "./files.js";
import { withNewStarter } from "./later-handout.js";
import { FORMAT_VERSION, isFromNewerPage, keyOf, parsed, versionsSchema, workSchema } from "./stored.js";
import type { StoredWork, Version } from "./stored.js";
import { thinned } from "./versions.js";

export interface WorkState extends StoredWork {
  versions: Version[];
  /** Why the latest change is not in the browser's storage. */
  unsaved?: string;
  /** What the student should know of what has just happened to their files. */
  notices: string[];
}

const MS_BETWEEN_VERSIONS = 2 * 60_000;
/** An edit that takes away this many characters at once may be an accident. */
const LARGE_DELETION = 200;

const NOT_KEPT = "This browser will not keep your work: its storage is turned off, or full.";
const NEWER = "Your saved work is from a newer handout than this one, so nothing is saved here. Open the newer one.";
const DAMAGED = "The work that this browser had saved could not be read. Look under Versions, or open your latest zip.";

export class Work {
  readonly starter: Files;
  private state: WorkState;
  /** The stored work as this tab last read or wrote it. */
  private lastSeen: string | null = null;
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
    this.state = { ...fresh, versions: [], notices: [] };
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
    else if ((seen ?? "").length - text.length > LARGE_DELETION) this.addVersion("Before a large deletion");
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
    if (this.lastSeen === null) this.save({});
    else if (this.state !== before) this.show({});
  }

  private load(): void {
    const text = this.read("work");
    if (text === this.lastSeen) return;
    this.lastSeen = text;
    if (text === null || isFromNewerPage(text)) return;
    const stored = parsed(workSchema, text);
    const versions = parsed(versionsSchema, this.read("versions"))?.versions ?? this.state.versions;
    this.state = { ...this.state, versions };
    if (stored === undefined) {
      this.store("unreadable", text);
      this.state.notices = [DAMAGED];
      return;
    }
    if (this.isAtRisk) this.addVersion("Before the changes of another tab");
    const files = areSame(stored.files, this.state.files) ? this.state.files : stored.files;
    this.state = { ...this.state, ...stored, files };
  }

  private addVersion(reason: string, isEvenIfSame = false): void {
    const { files, versions: earlier } = this.state;
    if (!isEvenIfSame && areSame(files, earlier[0]?.files ?? this.starter)) return;
    const versions = thinned([{ keptAt: Date.now(), reason, files }, ...earlier], Date.now());
    this.state = { ...this.state, versions };
    if (!isFromNewerPage(this.lastSeen)) this.storeVersions(versions);
  }

  private save(change: Partial<WorkState>): void {
    if (isFromNewerPage(this.lastSeen)) return this.show({ ...change, unsaved: NEWER });
    const { versions, unsaved, notices, ...work } = { ...this.state, ...change };
    const text = JSON.stringify(work);
    // Where the storage is full, the work itself matters more than its oldest versions.
    let isKept = this.store("work", text);
    for (let count = versions.length - 1; !isKept && count >= 0; count--) {
      this.storeVersions(versions.slice(0, count));
      isKept = this.store("work", text);
    }
    if (isKept) this.lastSeen = text;
    else if (versions.length > 0) this.storeVersions(versions);
    this.show({ ...change, unsaved: isKept ? undefined : NOT_KEPT });
  }

  private storeVersions(versions: Version[]): void {
    this.store("versions", JSON.stringify({ formatVersion: FORMAT_VERSION, versions }));
  }

  private show(change: Partial<WorkState>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }

  private read(kind: "work" | "versions"): string | null {
    try {
      return this.storage().getItem(keyOf(kind, this.assignment.id));
    } catch {
      return null;
    }
  }

  /** Returns whether the browser took it. */
  private store(kind: "work" | "versions" | "unreadable", text: string): boolean {
    try {
      this.storage().setItem(keyOf(kind, this.assignment.id), text);
      return true;
    } catch {
      return false;
    }
  }
}

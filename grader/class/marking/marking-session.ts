// What the server knows: the class, and every marker's log. It only caches what is on the disk.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { messageOf } from "../../util/user-error.js";
import type { Action, Draft } from "../policy/marks/log/actions.js";
import { appendToLog, joinLogs, logOf, logsIn, readLog, type Log } from "../policy/marks/log/log-files.js";
import { MARKING_FILE, RECORD_FILE, RESULT_FILE } from "../record/folder-layout.js";
import type { News } from "./protocol.js";
import { StoredClass } from "./stored-class.js";

export interface ScoringStatus {
  /** The scores have every mark that is on the disk. */
  isUpToDate(): boolean;
  /** Why the folder cannot be scored. */
  problem?: string;
}

export class MarkingSession {
  /** The class as it was last read. */
  stored: StoredClass;
  private resultsStamp: string;
  private logs = new Map<string, { stamp: string; log: Log }>();
  private joined: Log = joinLogs([]);
  /** The actions in the order they were first seen, so that a page can ask for those after the ones it has. */
  private seen = new Map<string, Action>();
  /** Changes when a page must be sent the class and all the actions again. */
  private epoch = randomUUID();

  constructor(
    private readonly folder: string,
    private readonly scorer: ScoringStatus,
  ) {
    this.resultsStamp = this.stampOfResults();
    this.stored = new StoredClass(folder);
  }

  get title(): string {
    return this.stored.summary.settings.title;
  }

  newsSince(cursor: string): News {
    // Asked first, so that the scores which are read next are at least as new as this says.
    const isScored = this.scorer.isUpToDate();
    const unread = [() => this.readResults(), () => this.readLogs()].flatMap(problemIn);
    const [epoch, count] = cursor.split(":");
    const isKnown = epoch === this.epoch;
    const { errors, warnings } = this.joined;
    const { problem } = this.scorer;
    const unscored =
      problem && errors.length === 0
        ? [`Your marks are saved, but the class could not be scored again. ${problem}`]
        : [];
    return {
      cursor: `${this.epoch}:${this.seen.size}`,
      ...(!isKnown && { class: this.stored.summary }),
      actions: [...this.seen.values()].slice(isKnown ? Number(count) : 0).map((each) => this.stored.forPage(each)),
      isScored,
      problems: [...unread, ...errors, ...warnings, ...unscored],
    };
  }

  /** Returns once it is on the disk. One that is already there is not written again. */
  save(fromPage: Draft): void {
    this.readLogs();
    if (this.seen.has(fromPage.id)) return;
    const draft = this.stored.fromPage(fromPage);
    const [damage] = this.logs.get(logOf(this.folder, draft.by))?.log.errors ?? [];
    if (damage !== undefined) throw new Error(damage);
    // Laptops' clocks differ, and an action must come after every one that its marker could see.
    const latest = Date.parse(this.joined.actions.at(-1)?.at ?? "") || 0;
    appendToLog(this.folder, this.stored.subject, {
      ...draft,
      at: new Date(Math.max(Date.now(), latest + 1)).toISOString(),
    });
  }

  private readLogs(): void {
    const stamps = logsIn(this.folder);
    const isCurrent = ([file, stamp]: [string, string]): boolean => this.logs.get(file)?.stamp === stamp;
    if (stamps.size === this.logs.size && [...stamps].every(isCurrent)) return;
    this.logs = new Map(
      [...stamps].map(([file, stamp]) => [
        file,
        isCurrent([file, stamp]) ? this.logs.get(file)! : { stamp, log: readLog(file, this.stored.subject) },
      ]),
    );
    this.joined = joinLogs([...this.logs.values()].map(({ log }) => log));
    for (const action of this.joined.actions) if (!this.seen.has(action.id)) this.seen.set(action.id, action);
    if (this.seen.size === this.joined.actions.length) return;
    // A log was taken away.
    this.seen = new Map(this.joined.actions.map((action) => [action.id, action]));
    this.epoch = randomUUID();
  }

  private readResults(): void {
    const stamp = this.stampOfResults();
    if (stamp === this.resultsStamp) return;
    this.stored = new StoredClass(this.folder);
    this.resultsStamp = stamp;
    this.epoch = randomUUID();
  }

  private stampOfResults(): string {
    return [RESULT_FILE, RECORD_FILE, MARKING_FILE]
      .map((name) => fs.statSync(path.join(this.folder, name), { throwIfNoEntry: false })?.mtimeMs)
      .join();
  }
}

/** A file may be half way through being synced. What was read before stays in use, and the page says why. */
function problemIn(read: () => void): string[] {
  try {
    read();
    return [];
  } catch (error) {
    return [messageOf(error)];
  }
}

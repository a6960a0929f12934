import fs from "node:fs";
import path from "node:path";
import type { Assignment } from "../../model/assignment/schema.js";
import { createEngine } from "../../host/create-engine.js";
import { isSame, pathsUnder, readIfThere } from "../../util/files/file-tree.js";
import { messageOf } from "../../util/user-error.js";
import { checkWork, type Report } from "../checking/report.js";
import { gradesTests } from "../course-rules.js";
import { studentFolder, workspaceAssignments, type Workspace } from "../locate.js";
import { watchFiles } from "../watch-files.js";

/** The latest result for one assignment. */
export interface AssignmentStatus {
  assignment: Assignment;
  /** Whether its files differ from the starter. */
  isStarted: boolean;
  isChecking: boolean;
  report?: Report;
  /** Why its files could not be read, in place of a report. */
  problem?: string;
  checkedAt?: Date;
}

export interface WatchState {
  statuses: AssignmentStatus[];
  current: AssignmentStatus;
}

/** Keeps the report on each assignment up to date, on one engine that stays loaded. */
export class WatchSession {
  private readonly engine = createEngine({ jobs: 1 });
  private readonly listeners = new Set<() => void>();
  private stopWatching: (() => Promise<void>)[] = [];
  /** The ids whose files have changed since they were last read. */
  private readonly stale = new Set<string>();
  private state: WatchState;
  private isBusy = false;
  private search?: AbortController;

  /** It opens on the assignment named, or else the one last worked on, or else the first. */
  constructor(
    private readonly workspace: Workspace,
    firstId?: string,
  ) {
    const statuses = workspaceAssignments(workspace).map((assignment) => ({
      assignment,
      isStarted: this.isStarted(assignment),
      isChecking: false,
    }));
    const started = statuses.filter(({ isStarted }) => isStarted);
    const changedAt = ({ assignment }: AssignmentStatus): number => lastChangeIn(studentFolder(workspace, assignment));
    const [latest = statuses[0]] = started.toSorted((a, b) => changedAt(b) - changedAt(a));
    this.state = { statuses, current: statuses.find(({ assignment }) => assignment.id === firstId) ?? latest };
  }

  /** Watches before it checks, so that no save falls between the two. */
  async start(): Promise<void> {
    const { current, statuses } = this.state;
    this.stopWatching = await Promise.all(
      statuses.map(({ assignment }) =>
        watchFiles(studentFolder(this.workspace, assignment), () => this.onSave(assignment)),
      ),
    );
    for (const { assignment } of [current, ...statuses.filter(({ isStarted }) => isStarted)])
      this.recheck(assignment.id);
  }

  readonly getState = (): WatchState => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  gradesTests(assignment: Assignment): boolean {
    return gradesTests(this.workspace, assignment);
  }

  /** Shows the next assignment, or with -1 the one before. */
  switchAssignment(step: 1 | -1): void {
    const { statuses, current } = this.state;
    const { assignment, report, isChecking } = statuses.at((statuses.indexOf(current) + step) % statuses.length)!;
    this.change(assignment.id, {}, assignment.id);
    if (report === undefined && !isChecking) this.recheck(assignment.id);
    else if (!this.isBusy) void this.locateCurrent();
  }

  async close(): Promise<void> {
    await Promise.all(this.stopWatching.map((stop) => stop()));
    this.search?.abort();
    this.stale.clear();
    this.listeners.clear();
    await this.engine.close();
  }

  private onSave(assignment: Assignment): void {
    this.recheck(assignment.id);
    this.change(assignment.id, { isStarted: this.isStarted(assignment) }, assignment.id);
  }

  private recheck(id: string): void {
    this.search?.abort();
    this.stale.add(id);
    if (!this.isBusy) void this.checkStale();
    this.change(id, { isChecking: true });
  }

  /** One at a time, and the one on screen first, so that a burst of saves never builds a queue. */
  private async checkStale(): Promise<void> {
    this.isBusy = true;
    while (this.stale.size > 0) {
      const { current, statuses } = this.state;
      const { assignment } = [current, ...statuses].find((each) => this.stale.has(each.assignment.id))!;
      this.stale.delete(assignment.id);
      const outcome = await checkWork(this.engine, this.workspace, assignment).then(
        (report) => ({ report, problem: undefined }),
        (error) => ({ report: undefined, problem: messageOf(error) }),
      );
      this.change(assignment.id, { ...outcome, isChecking: this.stale.has(assignment.id), checkedAt: new Date() });
    }
    this.isBusy = false;
    await this.locateCurrent();
  }

  /** The result is on screen by now, and the faulty line follows. A save cancels the search, so no result waits for it. */
  private async locateCurrent(): Promise<void> {
    const { assignment, report } = this.state.current;
    this.search?.abort();
    const { signal } = (this.search = new AbortController());
    const located = await report?.locate?.(signal);
    if (located && !signal.aborted) this.change(assignment.id, { report: located });
  }

  private change(id: string, change: Partial<AssignmentStatus>, currentId = this.state.current.assignment.id): void {
    const statuses = this.state.statuses.map((each) => (each.assignment.id === id ? { ...each, ...change } : each));
    this.state = { statuses, current: statuses.find(({ assignment }) => assignment.id === currentId)! };
    for (const listener of this.listeners) listener();
  }

  private isStarted(assignment: Assignment): boolean {
    const folders = [studentFolder(this.workspace, assignment), path.join(assignment.folder, "starter")];
    return assignment.files.some(({ name }) => {
      const [own, starter] = folders.map((folder) => readIfThere(path.join(folder, name)));
      return !isSame(own, starter);
    });
  }
}

/** When a file under the folder last changed, in milliseconds. */
function lastChangeIn(folder: string): number {
  const stats = pathsUnder(folder).map((file) => fs.statSync(path.join(folder, file), { throwIfNoEntry: false }));
  return Math.max(0, ...stats.map((each) => each?.mtimeMs ?? 0));
}

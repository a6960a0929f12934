// Keeps a results folder's scores up with its marks. That is slow in a large class, so another process does it.
import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import type { ScoringStatus } from "../../class/marking/marking-session.js";
import { packageRoot } from "../../util/package-root.js";
import { stampOfInputs, type ScoringReport } from "./scoring-report.js";

const CRASHED: ScoringReport = { stamp: "", problem: 'Scoring stopped. Start "rollcall mark" again.', remarks: [] };

export class Scorer implements ScoringStatus {
  private report?: ScoringReport;
  private readonly child: ChildProcess;
  private readonly ended: Promise<unknown>;
  /** The first scoring has ended, with or without a problem. */
  readonly ready: Promise<unknown>;

  constructor(
    private readonly folder: string,
    gradebook: string | undefined,
    onRemark: (message: string) => void,
  ) {
    const script = path.join(packageRoot, "dist", "grader", "cli", "scorer", "scorer-process.js");
    // Detached, so that it can score the last marks after the server is killed or its terminal is closed.
    const options = { detached: true, windowsHide: true };
    const args = gradebook === undefined ? [folder] : [folder, gradebook];
    this.child = fork(script, args, { ...options, stdio: ["ignore", "ignore", "ignore", "ipc"] });
    this.ended = once(this.child, "close").then(([code]) => code === 0 || (this.report = CRASHED));
    this.ready = new Promise((resolve) => {
      this.ended.then(resolve, resolve);
      this.child.on("message", (message: ScoringReport | string) =>
        typeof message === "string" ? onRemark(message) : resolve((this.report = message)),
      );
    });
  }

  get problem(): string | undefined {
    return this.report?.problem;
  }

  get remarks(): string[] {
    return this.report?.remarks ?? [];
  }

  isUpToDate(): boolean {
    return this.problem === undefined && this.report?.stamp === stampOfInputs(this.folder);
  }

  /** Scores whatever is left to score, and ends the process. */
  async stop(): Promise<void> {
    if (this.child.connected) this.child.send("stop");
    await this.ended;
  }
}

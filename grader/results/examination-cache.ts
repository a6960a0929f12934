import fs from "node:fs";
import path from "node:path";
import type { Examination, Job, SubmittedFile, Verdict } from "../engine/job.js";
import type { JobSettings } from "./basis.js";
import { digestOf, digestOfFiles } from "./digest.js";
import { CACHE_FOLDER } from "./folder-layout.js";
import { RECORD_FORMAT_VERSION, type Basis } from "./record.js";
import { writeIfChanged } from "./write-file.js";

export type Examine = (job: Job) => Promise<Examination>;

/** An examination with the paths of its sources in place of their text. */
export interface Findings extends Omit<Examination, "sources"> {
  sourcePaths: string[];
}

/**
 * Examines each distinct submission once. With a results folder, every examination is stored as soon as it ends,
 * which is what lets a killed run go on and an unchanged class skip the work.
 */
export class ExaminationCache {
  /** How many submissions went to the engine. */
  examined = 0;
  private readonly known = new Map<string, Promise<Findings>>();
  private readonly verdicts = new Map<string, Verdict>();

  constructor(
    private readonly examine: Examine,
    private readonly settings: JobSettings,
    private readonly basis: Basis,
    private readonly resultsFolder?: string,
  ) {}

  keyOf(files: SubmittedFile[]): string {
    return digestOf([JSON.stringify(this.basis), digestOfFiles(files)]);
  }

  findingsFor(key: string, files: SubmittedFile[]): Promise<Findings> {
    const findings = this.known.get(key) ?? this.loadOrExamine(key, files);
    this.known.set(key, findings);
    return findings;
  }

  private async loadOrExamine(key: string, files: SubmittedFile[]): Promise<Findings> {
    const file = this.resultsFolder && path.join(this.resultsFolder, CACHE_FOLDER, `${key}.json`);
    const stored = file && load(file);
    if (stored) return this.withSharedVerdicts(stored);

    this.examined++;
    const { sources, ...examination } = await this.examine({ ...this.settings, files });
    // By way of JSON, so that a fresh examination and a stored one are the same to the byte.
    const json = JSON.stringify({ ...examination, sourcePaths: sources.map((source) => source.path) });
    // A failure of the grader is never stored: the next run tries again.
    if (file && examination.status !== "error") {
      writeIfChanged(file, `{"formatVersion":${RECORD_FORMAT_VERSION},"findings":${json}}`, { durable: false });
    }
    return this.withSharedVerdicts(JSON.parse(json) as Findings);
  }

  /** Most of a class has the same verdict on any one check, so one copy serves them all. */
  private withSharedVerdicts(findings: Findings): Findings {
    const verdicts = findings.verdicts.map((verdict) => {
      const key = JSON.stringify(verdict);
      if (!this.verdicts.has(key)) this.verdicts.set(key, verdict);
      return this.verdicts.get(key) ?? verdict;
    });
    return { ...findings, verdicts };
  }
}

/** A file that is absent or damaged only means examining again. */
function load(file: string): Findings | undefined {
  try {
    const { formatVersion, findings } = JSON.parse(fs.readFileSync(file, "utf8")) as {
      formatVersion: number;
      findings: Findings;
    };
    return formatVersion === RECORD_FORMAT_VERSION && Array.isArray(findings.verdicts) ? findings : undefined;
  } catch {
    return undefined;
  }
}

import fs from "node:fs";
import path from "node:path";
import type { Examination, Job, Verdict } from "../../model/job.js";
import { digestOf, digestOfFiles } from "../../util/files/digest.js";
import { writeIfChanged } from "../../util/files/write-file.js";
import type { SubmittedFile } from "../../model/file-types.js";
import type { JobSettings } from "./cache-key.js";
import { CACHE_FOLDER } from "../record/folder-layout.js";
import { RECORD_FORMAT_VERSION, type Basis } from "../record/record.js";

export type Examine = (job: Job) => Promise<Examination>;

/** An examination with the paths of its sources in place of their text. */
export interface Findings extends Omit<Examination, "sources"> {
  sourcePaths: string[];
}

type Heading = Omit<Findings, "verdicts"> & { formatVersion: number; verdictCount: number };

/**
 * Examines each distinct submission once. With a results folder, every examination is stored as soon as it ends,
 * which is what lets a killed run go on and an unchanged class skip the work.
 */
export class ExaminationCache {
  /** How many submissions went to the engine. */
  examined = 0;
  private readonly known = new Map<string, Promise<Findings>>();
  /** By their JSON, so that one copy serves everyone who has that verdict. */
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
    const file = this.resultsFolder && path.join(this.resultsFolder, CACHE_FOLDER, cacheFileName(key));
    const stored = file && this.load(file);
    if (stored) return stored;

    this.examined++;
    const examination = await this.examine({ ...this.settings, files });
    const text = asLines(examination);
    // A failure of the grader is never stored: the next run tries again.
    if (file && examination.status !== "error") writeIfChanged(file, text, { durable: false });
    // By way of the text, so that a fresh examination and a stored one are the same to the byte.
    return this.fromLines(text);
  }

  /** A file that is absent or damaged only means examining again. */
  private load(file: string): Findings | undefined {
    try {
      return this.fromLines(fs.readFileSync(file, "utf8"));
    } catch {
      return undefined;
    }
  }

  private fromLines(text: string): Findings {
    const [first, ...lines] = text.split("\n");
    const { formatVersion, verdictCount, ...findings } = JSON.parse(first) as Heading;
    if (formatVersion !== RECORD_FORMAT_VERSION || verdictCount !== lines.length) throw new Error("Not usable.");
    return { ...findings, verdicts: lines.map((line) => this.verdicts.get(line) ?? this.newVerdict(line)) };
  }

  private newVerdict(line: string): Verdict {
    const verdict = JSON.parse(line) as Verdict;
    // The key is made afresh because a slice of a text keeps all of that text in memory.
    this.verdicts.set(JSON.stringify(verdict), verdict);
    return verdict;
  }
}

export function cacheFileName(key: string): string {
  return `${key}.jsonl`;
}

/** A verdict to a line. Most of a class has the same verdict on any one check, and a known line needs no parsing. */
function asLines({ sources, verdicts, ...rest }: Examination): string {
  const sourcePaths = sources.map((source) => source.path);
  const heading: Heading = {
    formatVersion: RECORD_FORMAT_VERSION,
    ...rest,
    sourcePaths,
    verdictCount: verdicts.length,
  };
  return [heading, ...verdicts].map((line) => JSON.stringify(line)).join("\n");
}

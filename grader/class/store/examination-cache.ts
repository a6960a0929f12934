import fs from "node:fs";
import path from "node:path";
import type { Examination, Job, Verdict } from "../../model/job.js";
import { writeIfChanged } from "../../util/files/write-file.js";
import type { SubmittedFile } from "../../model/file-types.js";
import { cacheKeyOf, type JobSettings } from "./cache-key.js";
import { CACHE_FOLDER } from "../record/folder-layout.js";
import { RECORD_FORMAT_VERSION, type CacheKey } from "../record/record.js";

export type Examine = (job: Job) => Promise<Examination>;

/** An examination with the paths of its sources in place of their text. */
export interface StoredExamination extends Omit<Examination, "sources"> {
  sourcePaths: string[];
}

type FirstLine = Omit<StoredExamination, "verdicts"> & { formatVersion: number; verdictCount: number };

/**
 * Examines each distinct submission once. With a results folder, every examination is stored as soon as it ends,
 * which is what lets a killed run go on and an unchanged class skip the work.
 */
export class ExaminationCache {
  readonly key: CacheKey;
  private readonly known = new Map<string, Promise<StoredExamination>>();
  /** By their JSON, so that one copy serves everyone who has that verdict. */
  private readonly verdicts = new Map<string, Verdict>();

  constructor(
    private readonly examine: Examine,
    private readonly settings: JobSettings,
    private readonly resultsFolder?: string,
    lastKey?: CacheKey,
  ) {
    this.key = cacheKeyOf(settings, lastKey);
  }

  examinationOf(key: string, files: SubmittedFile[]): Promise<StoredExamination> {
    const examination = this.known.get(key) ?? this.loadOrExamine(key, files);
    this.known.set(key, examination);
    return examination;
  }

  private async loadOrExamine(key: string, files: SubmittedFile[]): Promise<StoredExamination> {
    const file = this.resultsFolder && path.join(this.resultsFolder, CACHE_FOLDER, `${key}.jsonl`);
    const stored = file && this.load(file);
    if (stored) return stored;

    const examination = await this.examine({ ...this.settings, files });
    const text = asLines(examination);
    // A failure of the grader is never stored: the next run tries again.
    if (file && examination.status !== "error" && !examination.doubts) writeIfChanged(file, text, { durable: false });
    // Parsing the text again makes a fresh examination the same as a stored one, to the byte.
    return this.fromLines(text);
  }

  /** A file that is absent or damaged only means examining again. */
  private load(file: string): StoredExamination | undefined {
    try {
      return this.fromLines(fs.readFileSync(file, "utf8"));
    } catch {
      return undefined;
    }
  }

  private fromLines(text: string): StoredExamination {
    const [first, ...lines] = text.split("\n");
    const { formatVersion, verdictCount, ...examination } = JSON.parse(first) as FirstLine;
    if (formatVersion !== RECORD_FORMAT_VERSION || verdictCount !== lines.length) throw new Error("Not usable.");
    return { ...examination, verdicts: lines.map((line) => this.verdicts.get(line) ?? this.newVerdict(line)) };
  }

  private newVerdict(line: string): Verdict {
    const verdict = JSON.parse(line) as Verdict;
    // The key is made afresh because a slice of a text keeps all of that text in memory.
    this.verdicts.set(JSON.stringify(verdict), verdict);
    return verdict;
  }
}

/** A verdict to a line. Most of a class has the same verdict on any one check, and a known line needs no parsing. */
function asLines({ sources, verdicts, ...rest }: Examination): string {
  const sourcePaths = sources.map((source) => source.path);
  const firstLine: FirstLine = {
    formatVersion: RECORD_FORMAT_VERSION,
    ...rest,
    sourcePaths,
    verdictCount: verdicts.length,
  };
  return [firstLine, ...verdicts].map((line) => JSON.stringify(line)).join("\n");
}

// What a results folder remembers of each hand-in, before any points or policy.
import type { HandIn, Platform, SkippedEntry } from "./hand-in.js";
import type { KeptFile } from "./kept-files.js";
import type { Examination } from "../../model/job.js";

export const RECORD_FORMAT_VERSION = 1;

/** What a results folder, or a marker's log, is about. */
export interface Subject {
  assignment: string;
  part?: string;
}

export function describeSubject({ assignment, part }: Subject): string {
  return part === undefined ? assignment : `${assignment}, part ${part}`;
}

export interface HandInRecord {
  handIn: HandIn;
  /** The id made safe as a file's name on every system, and unique in the class even where case is ignored. */
  fileName: string;
  /** Changes exactly when the graded files do. A mark remembers it, to notice that the work has changed since. */
  fingerprint: string;
  /** Names the stored examination: a digest of all the files, the assignment, the settings and rollcall itself. */
  examinationKey: string;
  /** The graded files as they were handed in. Their text is under `submissions/<fileName>/` in the results. */
  sourcePaths: string[];
  /** All that was handed in, graded or not. The first release did not list it. */
  files?: KeptFile[];
  /** Changes exactly when some check's verdict does. */
  verdictsDigest: string;
}

/** A student's final score, as the next run needs it to say what changed. */
export interface ScoreRecord {
  id: string;
  name?: string;
  handInId?: string;
  score: number | null;
  /** In the order of the class's `criteria`. */
  criteria: number[];
  /** The reason for each change to the total, such as a late penalty. */
  adjustments: string[];
  // The first release kept none of the rest.
  /** Each mark that counts, and whose it is. */
  marks?: string[];
  /** Their own deadline. */
  due?: string;
  /** Which attempt counts, and of how many. */
  attempt?: [number, number];
  /** These three are kept where the course has grace days. */
  graceUsed?: number;
  aliases?: string[];
  rosterId?: string;
}

/** What each student spent on one earlier assignment. */
export interface GraceSpent {
  label: string;
  platform: Platform;
  students: { id: string; name?: string; aliases: string[]; used: number }[];
}

/** A hand-in and what the checks found. Its notes and flags include the hand-in's. The sources stay on disk. */
export interface ExaminedHandIn extends HandInRecord {
  examination: Examination & { sources: [] };
  /** The attempts before this one, the earliest first. */
  earlier?: ExaminedHandIn[];
}

/** All of a hand-in's attempts, the earliest first. */
export function attemptsOf({ earlier = [], ...latest }: ExaminedHandIn): ExaminedHandIn[] {
  return [...earlier, latest];
}

/** Digests of what a score depends on besides the submission. Comparing two says why scores changed. */
export interface CacheKey {
  assignment: string;
  /** The seed and the optional lint checks. */
  settings: string;
  rollcall: string;
}

/** The contents of `record.json` in a results folder. */
export interface ClassRecord extends Subject {
  formatVersion: typeof RECORD_FORMAT_VERSION;
  platform: Platform;
  /** The cache key, under the name that format 1 gave it. */
  basis: CacheKey;
  criteria: string[];
  /** A digest of the course's points and prices. */
  rubric?: string;
  /** Absent if the course has no grace days. */
  graceBefore?: GraceSpent[];
  handIns: HandInRecord[];
  scores: ScoreRecord[];
  skipped: SkippedEntry[];
}

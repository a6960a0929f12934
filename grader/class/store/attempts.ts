// Every attempt that a results folder has been given. The class is graded from these, so it needs no download.
import path from "node:path";
import { jsonPieces, readStored } from "../../util/files/stored-json.js";
import { writeIfChanged } from "../../util/files/write-file.js";
import { groupBy } from "../../util/lists/group-by.js";
import { ATTEMPTS_FILE } from "../record/folder-layout.js";
import type { Contents, HandIn, OpenHandIn, SkippedEntry } from "../record/hand-in.js";
import { readKeptBytes, type KeptFile } from "../record/kept-files.js";
import { RECORD_FORMAT_VERSION } from "../record/record.js";

export interface KeptAttempt extends Omit<Contents, "files"> {
  handIn: HandIn;
  files: KeptFile[];
  serial?: HandIn["serial"];
  /** Why the download's copy could not be read. */
  failure?: string;
  /** The downloads that had this as the student's latest work when they were last read. */
  latestIn: string[];
  /** A release that kept only the graded files left it. */
  isPartial?: boolean;
}

/** The contents of `attempts.json`. */
export interface KeptAttempts {
  formatVersion: typeof RECORD_FORMAT_VERSION;
  wholeClass: boolean;
  /** Each student's are in order, the earliest first. */
  attempts: KeptAttempt[];
  /** Those that no longer count for anything. */
  setAside: KeptAttempt[];
  /** Of the latest download. */
  skipped: SkippedEntry[];
}

export const NO_ATTEMPTS: KeptAttempts = {
  formatVersion: RECORD_FORMAT_VERSION,
  wholeClass: false,
  attempts: [],
  setAside: [],
  skipped: [],
};

export function readAttempts(resultsFolder: string): KeptAttempts | undefined {
  const remedy = "Restore it from a backup. If you delete it, only the attempts that count now are kept.";
  return readStored<KeptAttempts>(path.join(resultsFolder, ATTEMPTS_FILE), RECORD_FORMAT_VERSION, remedy);
}

export function storeAttempts(resultsFolder: string, kept: KeptAttempts): void {
  writeIfChanged(path.join(resultsFolder, ATTEMPTS_FILE), () => jsonPieces(kept));
}

/** For `--fresh`. Each attempt is set aside once, so the file does not grow when every run has that flag. */
export function withAllSetAside({ attempts, setAside }: KeptAttempts): KeptAttempts {
  const distinct = new Map([...setAside, ...attempts].map((attempt) => [JSON.stringify(attempt), attempt]));
  return { ...NO_ATTEMPTS, setAside: [...distinct.values()] };
}

export function byStudent(attempts: KeptAttempt[]): Map<string, KeptAttempt[]> {
  return groupBy(attempts, ({ handIn }) => handIn.id);
}

/** A hand-in for each student: their latest attempt, with those before it. */
export function keptHandIns(resultsFolder: string, { attempts }: KeptAttempts): OpenHandIn[] {
  const open = (
    { handIn, serial, files, failure, notes, refusal, manifest, isPartial }: KeptAttempt,
    at: number,
  ): OpenHandIn => ({
    handIn: { ...handIn, serial: serial === at + 1 ? undefined : serial },
    isPartial,
    async read() {
      if (failure !== undefined) throw new Error(failure);
      return { files: readKeptBytes(resultsFolder, files), notes, refusal, manifest };
    },
  });
  return [...byStudent(attempts).values()].map((own) => ({
    ...open(own.at(-1)!, own.length - 1),
    earlier: async () => own.slice(0, -1).map(open),
  }));
}

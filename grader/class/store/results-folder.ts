import fs from "node:fs";
import path from "node:path";
import { remove } from "../../util/files/remove.js";
import { readStored } from "../../util/files/stored-json.js";
import { cannotWrite, TEMPORARY_NAME, writeIfChanged } from "../../util/files/write-file.js";
import { RESULT_FORMAT_VERSION, type ClassResult } from "../../model/result.js";
import { isIgnored } from "../../model/file-kinds.js";
import { messageOf, UserError } from "../../util/user-error.js";
import type { Scoring } from "../policy/course/schema.js";
import type { Remembered } from "./remembered.js";
import {
  CACHE_FOLDER,
  PAGES_STAMP,
  RECORD_FILE,
  RESULT_FILE,
  RESULTS_MARKER,
  SUBMISSIONS_FOLDER,
  TERM_STAMP,
} from "../record/folder-layout.js";
import {
  attemptsOf,
  RECORD_FORMAT_VERSION,
  type ClassRecord,
  type ExaminedHandIn,
  describeSubject,
  type Subject,
} from "../record/record.js";

/** The contents of `.rollcall-results`. */
interface FolderInfo extends Subject {
  /** A folder without it was first graded when there were only shares. */
  scoring?: Scoring;
  /** The first release remembered nothing. */
  remembered?: Remembered;
}

const GRADE_AGAIN = "Delete that file and grade again.";
/** What people may put in a results folder before its first use. */
const MAY_BE_THERE = /^marks$|^\.|\.(csv|tsv|xlsx?|ya?ml|log)$/i;

/** What `grade` left in a results folder. */
export function readResults(folder: string): { result: ClassResult; record: ClassRecord } {
  const result = readStored<ClassResult>(path.join(folder, RESULT_FILE), RESULT_FORMAT_VERSION, GRADE_AGAIN);
  const record = readRecord(folder);
  if (result && record) return { result, record };
  throw new UserError(`${folder} holds no finished results. Name a folder that "rollcall grade --out" has written.`);
}

export function readRecord(folder: string): ClassRecord | undefined {
  return readStored<ClassRecord>(path.join(folder, RECORD_FILE), RECORD_FORMAT_VERSION, GRADE_AGAIN);
}

/** How the folder's work has been scored. Undefined for a new folder. */
export function scoringOf(folder: string | undefined): Scoring | undefined {
  const info = readFolderInfo(folder);
  return info && (info.scoring ?? "shares");
}

/** Undefined unless the folder is rollcall's. */
export function readFolderInfo(folder: string | undefined): FolderInfo | undefined {
  if (folder === undefined) return undefined;
  return readStored<FolderInfo>(path.join(folder, RESULTS_MARKER), RECORD_FORMAT_VERSION, "Use another folder.");
}

/** Refuses a folder where results would overwrite the input, someone's files, or another assignment's results. */
export function checkResultsFolder(folder: string, input: string | undefined, subject: Subject): void {
  if (!fs.existsSync(folder)) return;
  if (!fs.statSync(folder).isDirectory()) throw new UserError(`${folder} is a file. Give --out a folder.`);
  const fromFolder = input === undefined ? ".." : path.relative(fs.realpathSync(folder), fs.realpathSync(input));
  if (!path.isAbsolute(fromFolder) && fromFolder.split(path.sep)[0] !== "..") {
    throw new UserError(`The results folder must not hold what is being graded. Give --out a folder of its own.`);
  }
  const info = readFolderInfo(folder);
  if (info && describeSubject(info) !== describeSubject(subject)) {
    throw new UserError(
      `${folder} holds the results of ${describeSubject(info)}, not of ${describeSubject(subject)}. Give --out another folder.`,
    );
  }
  const foreign = info
    ? undefined
    : fs.readdirSync(folder).find((name) => !MAY_BE_THERE.test(name) && !isIgnored(name));
  if (foreign !== undefined) {
    throw new UserError(`${folder} already holds other files, such as ${foreign}. Give --out a new or empty folder.`);
  }
}

/** Marks the folder as rollcall's, and finds out before any grading whether it can be written. */
export function claimResultsFolder(folder: string, info: FolderInfo): void {
  try {
    const text = JSON.stringify({ formatVersion: RECORD_FORMAT_VERSION, ...info });
    writeIfChanged(path.join(folder, RESULTS_MARKER), `${text}\n`);
    fs.accessSync(folder, fs.constants.W_OK);
  } catch (error) {
    throw new UserError(messageOf(error instanceof Error && error.cause ? error : cannotWrite(folder, error)));
  }
}

/** Removes what no hand-in uses any more, and what a killed run left half written. */
export function tidyResultsFolder(folder: string, handIns: ExaminedHandIn[]): void {
  // Each stored examination and search is named after its key.
  const keys = new Set(handIns.flatMap(attemptsOf).map(({ examinationKey }) => examinationKey));
  const isInUse = (name: string): boolean =>
    keys.has(name.replace(/\b\..*/, "")) || [PAGES_STAMP, TERM_STAMP].includes(name);
  const students = new Set(handIns.map(({ fileName }) => fileName.normalize("NFC").toLowerCase()));
  removeFrom(path.join(folder, CACHE_FOLDER), (name) => !isInUse(name));
  removeFrom(path.join(folder, SUBMISSIONS_FOLDER), (name) => !students.has(name.normalize("NFC").toLowerCase()));
  removeFrom(folder, (name) => TEMPORARY_NAME.test(name));
}

function removeFrom(folder: string, isUnwanted: (name: string) => boolean): void {
  for (const name of fs.existsSync(folder) ? fs.readdirSync(folder).filter(isUnwanted) : []) {
    remove(path.join(folder, name));
  }
}

// The first release kept no attempts. Its record and its copies of the graded files stand in for them.
import { readGradedBytes } from "../record/graded-files.js";
import { keepFiles } from "../record/kept-files.js";
import type { ClassRecord, HandInRecord } from "../record/record.js";
import { NO_ATTEMPTS, type KeptAttempt, type KeptAttempts } from "./attempts.js";

const FILES_GONE = "The results folder no longer has this student's files. Grade the download that has them.";

export function attemptsInRecord(resultsFolder: string, { handIns, skipped }: ClassRecord): KeptAttempts {
  const attemptOf = (record: HandInRecord): KeptAttempt => {
    const { replaced, ...handIn } = record.handIn;
    // The copies are then of the replacement, which is stored apart.
    const files = replaced ? [] : readGradedBytes(resultsFolder, record);
    const isLost = !replaced && files.length < record.sourcePaths.length;
    return {
      handIn: { ...handIn, ...(replaced && { notes: [] }), ...(isLost && { doubts: [FILES_GONE] }) },
      files: keepFiles(resultsFolder, files),
      notes: [],
      latestIn: [],
      isPartial: true,
    };
  };
  // Those with no entries were added by staff.
  const attempts = handIns.filter(({ handIn }) => handIn.entries.length > 0).map(attemptOf);
  const wholeClass = attempts.length > 1 || attempts.some(({ handIn }) => handIn.platform !== "folder");
  return { ...NO_ATTEMPTS, wholeClass, attempts, skipped };
}

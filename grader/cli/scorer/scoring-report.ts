import fs from "node:fs";
import { sheetsIn } from "../../class/policy/marks/marks-folder.js";
import { recallPath } from "../../class/store/remembered.js";
import { readFolderInfo } from "../../class/store/results-folder.js";
import { messageOf } from "../../util/user-error.js";

/** What the scoring process says after each scoring. */
export interface ScoringReport {
  /** The `stampOfInputs` from just before it. */
  stamp: string;
  problem?: string;
  /** Warnings, and then how to import the scores. */
  remarks: string[];
}

/** Changes when any marks or the course file are saved, and when the folder goes out of reach or comes back. */
export function stampOfInputs(folder: string): string {
  try {
    const course = readFolderInfo(folder)?.remembered?.course;
    return JSON.stringify([course && fs.statSync(recallPath(folder, course)).mtimeMs, ...sheetsIn(folder)]);
  } catch (error) {
    return messageOf(error);
  }
}

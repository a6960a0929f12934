import fs from "node:fs";
import type { SubmittedFile } from "../model/file-types.js";
import { readFolder } from "../host/read-folder.js";
import { GIVEN_FILES } from "../student/given-files.js";

/** The student's own files in an assignment's folder. None if the folder is gone. */
export function readWork(folder: string): SubmittedFile[] {
  return fs.existsSync(folder) ? readFolder(folder).filter(({ path }) => !GIVEN_FILES.includes(path)) : [];
}

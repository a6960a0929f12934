// The made-up programs in examples/corpus.
import fs from "node:fs";
import path from "node:path";
import { textOf, withText } from "../grader/authoring/verify/samples.js";
import { readFolder } from "../grader/host/read-folder.js";
import type { SubmittedFile } from "../grader/model/file-types.js";
import { packageRoot } from "../grader/util/package-root.js";

const CORPUS = path.join(packageRoot, "examples", "corpus");

export interface Edit {
  file: string;
  find: string;
  replace: string;
}

/** The entries of one of an assignment's lists that were not used while the grader was written. */
export function heldOut<Entry>(assignmentId: string, list: string): Entry[] {
  const entries: (Entry & { set: string })[] = JSON.parse(
    fs.readFileSync(path.join(CORPUS, assignmentId, list), "utf8"),
  );
  return entries.filter(({ set }) => set === "test");
}

export function editedProgram(assignmentId: string, base: string, edits: Edit[]): SubmittedFile[] {
  return edits.reduce(
    (files, { file, find, replace }) => withText(files, file, textOf(files, file).split(find).join(replace)),
    readFolder(path.join(CORPUS, assignmentId, base)),
  );
}

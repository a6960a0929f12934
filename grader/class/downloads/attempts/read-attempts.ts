import type { Assignment } from "../../../model/assignment/schema.js";
import type { Contents } from "../../record/hand-in.js";
import { collectFiles, Usage } from "../collect-files.js";
import type { FoundAttempt } from "../layouts/layout.js";
import { MAX_ATTEMPTS } from "../limits.js";
import { isUpload } from "./attempt-order.js";
import { latestFiles, type LatestFiles } from "./latest-files.js";
import { isUsable, uploadedFile, type UploadedFile } from "./uploaded-file.js";

export interface ReadAttempts extends LatestFiles {
  /** What goes to the engine. */
  contents: Contents;
  /** The attempt that gives the hand-in its time: the latest from which some of the program counts. */
  mainAge: number;
  /** The files of the attempts after that one. */
  laterFiles: UploadedFile[];
  /** Something in those attempts was left out, such as a damaged zip. */
  isLaterLeftOut: boolean;
}

const TOO_MANY: Contents = {
  files: [],
  notes: [],
  refusal: `Nothing was graded: the latest ${MAX_ATTEMPTS} uploads hold no program. Hand in only the source files.`,
};

export async function readAttempts(latestFirst: FoundAttempt[], assignment: Assignment): Promise<ReadAttempts> {
  // The limits are for all of a student's attempts together.
  const usage = new Usage();
  const read: Contents[] = [];
  for (const { items } of latestFirst) {
    read.push(read.length < MAX_ATTEMPTS ? await collectFiles(items, usage) : TOO_MANY);
    if (read.at(-1)?.refusal !== undefined) break;
  }
  const uploaded = read.map(({ files }, age) => files.map((file) => uploadedFile(file, age, assignment)));
  const withFiles = latestFirst.findIndex(({ items }) => items.length > 0);
  // What was wrong with an earlier attempt no longer matters. An earlier upload may be a part of the latest, though.
  const mayCount = (file: UploadedFile): boolean =>
    isUsable(file) || file.age === withFiles || isUpload(latestFirst[file.age]);
  const latest = latestFiles(
    uploaded.map((files) => files.filter(mayCount)),
    assignment,
  );
  const { files, program } = latest;
  const mainAge = program.length > 0 ? Math.min(...program.map(({ age }) => age)) : Math.max(0, withFiles);

  const isOutdated = (age: number): boolean => program.length > 0 && age > mainAge && files.every((f) => f.age !== age);
  const notes = read.flatMap((one, age) => (isOutdated(age) ? [] : one.notes));
  const refusal = read.at(-1)?.refusal;
  if (refusal !== undefined) notes.push("Earlier uploads were left out because all together are past a limit.");
  const manifest = read.find((one) => one.manifest)?.manifest;
  const contents: Contents =
    refusal !== undefined && program.length === 0
      ? { files: [], notes: [], refusal }
      : { files: files.map(({ path, bytes }) => ({ path, bytes })), notes, manifest };
  const isLaterLeftOut = read.slice(0, mainAge).some((one) => one.notes.length > 0);
  return { ...latest, contents, mainAge, laterFiles: uploaded.slice(0, mainAge).flat(), isLaterLeftOut };
}

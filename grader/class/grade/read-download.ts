import { UserError } from "../../util/user-error.js";
import { openDownload, type Download } from "../downloads/open-download.js";
import type { Policy } from "../policy/policy.js";
import type { OpenHandIn } from "../record/hand-in.js";
import type { ClassRecord } from "../record/record.js";
import { replacementFor, storeReplacement, withReplacements } from "../store/replacements.js";
import { checkResultsFolder, claimResultsFolder, readRecord } from "../store/results-folder.js";
import { withKnownSpellings } from "./known-spellings.js";
import { handInIdFor } from "./named-student.js";
import type { GradeRequest } from "./request.js";

export interface DownloadToGrade extends Download {
  /** What the results folder remembers of the last run. */
  previous?: ClassRecord;
  warnings: string[];
}

/** The hand-ins at the path that was given, with those that staff replaced or added. */
export async function readDownload(request: GradeRequest, policy: Policy): Promise<DownloadToGrade> {
  const download = withKnownSpellings(await openDownload(request.input, request.assignment, request.shape), policy);
  const { handIns, previous } = await prepareResultsFolder(request, download, policy);
  const warnings = download.isCloseCall ? [closeCallWarning(download, request.input)] : [];
  return { ...download, wholeClass: download.wholeClass || handIns.length > 1, handIns, previous, warnings };
}

function closeCallWarning({ wholeClass }: Download, input: string): string {
  return wholeClass
    ? `${input} was graded as a class. If it is one student's work, add --as one.`
    : `${input} was graded as one student's work, with several copies of the program. If it is a class, add --as class.`;
}

/** Everything that can be refused is checked before anything is written. */
async function prepareResultsFolder(
  { assignment, part, input, outFolder, replace = [], add = [] }: GradeRequest,
  download: Download,
  policy: Policy,
): Promise<{ handIns: OpenHandIn[]; previous?: ClassRecord }> {
  if (outFolder === undefined) {
    if (replace.length + add.length === 0) return { handIns: download.handIns };
    throw new UserError("A replaced or added submission is kept with the results. Add --out and the results folder.");
  }
  const purpose = { assignment: assignment.id, part };
  checkResultsFolder(outFolder, input, purpose);
  const previous = readRecord(outFolder);
  if (previous) checkSameClass(previous, download, input, outFolder);

  const replacements = [];
  for (const request of [...replace, ...add]) {
    const handIns = (await withReplacements(download.handIns, outFolder)).map(({ handIn }) => handIn);
    const idOf = (student: string): string => handInIdFor(student, handIns, policy, add.includes(request));
    replacements.push(await replacementFor(request, download.handIns, idOf));
  }
  claimResultsFolder(outFolder, { ...purpose, scoring: policy.rubric.scale ? "faults" : "shares" });
  for (const replacement of replacements) storeReplacement(outFolder, replacement);
  return { handIns: await withReplacements(download.handIns, outFolder), previous };
}

/** Grading one emailed file into a class's folder would otherwise put one result in place of all of theirs. */
function checkSameClass(previous: ClassRecord, download: Download, input: string, out: string): void {
  const count = previous.handIns.filter(({ handIn }) => handIn.entries.length > 0).length;
  if (download.wholeClass || count <= 1) return;
  throw new UserError(
    `${input} is one submission, but ${out} holds the results of ${count}. To regrade one student, grade the class ` +
      `again and name the new file:\n  rollcall grade ${previous.assignment} DOWNLOAD --out ${out} --replace STUDENT=${input}`,
  );
}

import path from "node:path";
import { remove } from "../../util/files/remove.js";
import { UserError } from "../../util/user-error.js";
import { openDownload, type Download } from "../downloads/open-download.js";
import { NotedFacts } from "../policy/noted-facts.js";
import type { Policy } from "../policy/policy.js";
import { NOTED_FILE } from "../record/folder-layout.js";
import { platformOfClass, type OpenHandIn } from "../record/hand-in.js";
import type { ClassRecord, GraceSpent } from "../record/record.js";
import { addDownload } from "../store/add-download.js";
import { attemptsInRecord } from "../store/attempts-in-record.js";
import { keptHandIns, NO_ATTEMPTS, readAttempts, storeAttempts, withAllSetAside } from "../store/attempts.js";
import type { FolderLock } from "../store/folder-lock.js";
import { replacementFor, storeReplacement, withReplacements, type Replacement } from "../store/replacements.js";
import { checkResultsFolder, claimResultsFolder, readRecord } from "../store/results-folder.js";
import { withKnownSpellings } from "./known-spellings.js";
import { handInIdFor } from "./named-student.js";
import type { RecalledRequest } from "./recall-options.js";

const EXPORT_NOT_USED =
  "Your earlier gradebook export may be out of date, so it is not filled in again. Before you import, export it " +
  "afresh and give --gradebook FILE.";

export interface DownloadToGrade extends Download {
  /** Absent if only the work that the results folder keeps is graded. */
  input?: string;
  /** What the results folder remembers of the last run. */
  previous?: ClassRecord;
  /** Absent if the course has no grace days. */
  graceBefore?: GraceSpent[];
  announcements: string[];
  warnings: string[];
}

/** The hand-ins at the path that was given, with those that the results folder keeps and staff's replacements. */
export async function readDownload(
  request: RecalledRequest,
  policy: Policy,
  lock?: FolderLock,
): Promise<DownloadToGrade> {
  const { input, outFolder, replace = [], add = [] } = request;
  const download = input === undefined ? undefined : await open(input, request, policy);
  if (outFolder !== undefined) return throughResultsFolder(outFolder, request, download, policy, lock);
  if (!download) throw new UserError("There is nothing to grade. Name a submission or a download.");
  if (replace.length + add.length === 0) return download;
  throw new UserError("A replaced or added submission is kept with the results. Add --out and the results folder.");
}

async function open(input: string, { assignment, shape }: RecalledRequest, policy: Policy): Promise<DownloadToGrade> {
  const download = withKnownSpellings(await openDownload(input, assignment, shape), policy);
  // Attempts that cannot count are not worth examining.
  const needsEarlier = policy.settings.attempts !== "latest";
  const handIns = download.handIns.map(({ earlier, ...latest }) => ({ ...latest, ...(needsEarlier && { earlier }) }));
  const warnings = download.isCloseCall ? [closeCallWarning(download, input)] : [];
  return { ...download, input, handIns, announcements: [], warnings };
}

function closeCallWarning({ wholeClass }: Download, input: string): string {
  return wholeClass
    ? `${input} was graded as a class. If it is one student's work, add --as one.`
    : `${input} was graded as one student's work, with several copies of the program. If it is a class, add --as class.`;
}

/** Everything that can be refused is checked before anything that counts is written. */
async function throughResultsFolder(
  folder: string,
  request: RecalledRequest,
  download: DownloadToGrade | undefined,
  policy: Policy,
  lock?: FolderLock,
): Promise<DownloadToGrade> {
  const { assignment, part, input, fresh, remember } = request;
  const subject = { assignment: assignment.id, part };
  checkResultsFolder(folder, input, subject);
  const previous = readRecord(folder);
  if (previous && download) checkSameClass(previous, download, folder);
  const stored = readAttempts(folder) ?? (previous && attemptsInRecord(folder, previous));
  if (!download && (!stored || fresh)) {
    throw new UserError(`Name the download to grade:\n  rollcall grade ${assignment.id} DOWNLOAD --out ${folder}`);
  }
  let kept = stored ?? NO_ATTEMPTS;
  if (fresh) kept = withAllSetAside(kept);
  const known = [...keptHandIns(folder, kept), ...(download?.handIns ?? [])];
  const replacements = await replacementsAskedFor(folder, request, known, policy);

  claimResultsFolder(folder, { ...subject, scoring: policy.rubric.scale ? "faults" : "shares", remembered: remember });
  await lock?.take();
  if (fresh) remove(path.join(folder, NOTED_FILE));
  const added = download && (await addDownload(folder, kept, download, remember?.download?.relative ?? ""));
  kept = added?.kept ?? kept;
  storeAttempts(folder, kept);
  const ownWork = keptHandIns(folder, kept);
  for (const replacement of replacements) await storeReplacement(folder, replacement, ownWork);

  const hadExport = new NotedFacts(folder).hasHadExport;
  const handIns = await withReplacements(ownWork, folder);
  return {
    input,
    platform: platformOfClass(handIns.map(({ handIn }) => handIn)),
    wholeClass: kept.wholeClass || handIns.length > 1,
    handIns,
    skipped: kept.skipped,
    previous,
    announcements: [...(added?.announcements ?? []), ...(hadExport && !policy.platformExport ? [EXPORT_NOT_USED] : [])],
    warnings: [...(download?.warnings ?? []), ...(added?.warnings ?? [])],
  };
}

async function replacementsAskedFor(
  folder: string,
  { replace = [], add = [] }: RecalledRequest,
  known: OpenHandIn[],
  policy: Policy,
): Promise<Omit<Replacement, "inPlaceOf">[]> {
  const replacements = [];
  for (const request of [...replace, ...add]) {
    const handIns = (await withReplacements(known, folder)).map(({ handIn }) => handIn);
    const idOf = (student: string): string => handInIdFor(student, handIns, policy, add.includes(request));
    replacements.push(await replacementFor(request, idOf));
  }
  return replacements;
}

/** One emailed file says nothing of whose it is, so it cannot join a class's results as a download would. */
function checkSameClass(previous: ClassRecord, { wholeClass, input }: DownloadToGrade, out: string): void {
  const count = previous.handIns.filter(({ handIn }) => handIn.entries.length > 0).length;
  if (wholeClass || count <= 1) return;
  throw new UserError(
    `${input} is one submission, but ${out} holds the results of ${count}. If it is a folder of resubmissions, add ` +
      `--as class. To regrade one student, name the new file:\n  rollcall grade --out ${out} --replace STUDENT=${input}`,
  );
}

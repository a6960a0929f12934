// Makes one hand-in of a student's attempts, and says what was done and what is uncertain.
import type { Assignment } from "../../../model/assignment/schema.js";
import { compareText } from "../../../util/lists/compare-text.js";
import { timeOf, type Contents, type HandIn, type OpenHandIn, type SkippedEntry } from "../../record/hand-in.js";
import { collectFiles, Usage } from "../collect-files.js";
import type { FoundAttempt } from "../layouts/layout.js";
import { latestFiles, type LatestFiles, type Versions } from "./latest-files.js";
import { uploadedFile, type UploadedFile } from "./uploaded-file.js";

export interface MergedAttempts {
  open: OpenHandIn;
  /** The entries of attempts from which nothing counts. */
  skipped: SkippedEntry[];
}

/** Each list is in the order of the attempts, the latest first. */
interface Reading extends LatestFiles {
  contents: Contents[];
  uploaded: UploadedFile[][];
  /** The attempt that gives the hand-in its time: the latest from which some work counts. */
  mainAge: number;
}

type Remarks = Required<Pick<HandIn, "notes" | "flags" | "doubts">>;

export async function mergeAttempts(attempts: FoundAttempt[], assignment: Assignment): Promise<MergedAttempts> {
  const latestFirst = inOrder(attempts);
  const read = async (): Promise<Contents> =>
    attempts.length === 1 ? collectFiles(attempts[0].items) : contentsOf(await readAll(latestFirst, assignment));
  // What cannot be read is reported when its turn comes to be graded.
  const reading = attempts.length === 1 ? undefined : await readAll(latestFirst, assignment).catch(() => undefined);
  const mainAge = reading?.mainAge ?? 0;
  const counted = latestFirst.filter(
    (_, age) => age === mainAge || (reading?.files.some((f) => f.age === age) ?? true),
  );
  const entries = entryNames(counted);
  const { notes = [], flags = [], doubts = [] } = reading ? remarksOn(latestFirst, reading) : {};
  doubts.push(...latestFirst.flatMap((attempt) => attempt.doubts ?? []));
  flags.push(...new Set(counted.flatMap((attempt) => attempt.flags ?? [])));

  // A file that staff collected does not say whose it is or when it came, as the platform's attempts do.
  const { details, platform } =
    latestFirst.slice(mainAge).find((one) => one.platform !== "folder") ?? latestFirst[mainAge];
  const attachmentId = counted.findLast((one) => one.details.attachmentId)?.details.attachmentId;
  const handIn: HandIn = {
    ...details,
    ...(attachmentId !== undefined && { attachmentId }),
    platform,
    attempts: countAttempts(attempts),
    entries,
    notes,
    flags,
    ...(doubts.length > 0 && { doubts: [...new Set(doubts)] }),
  };
  const reason = attempts.some(isUpload)
    ? "the student uploaded this file again"
    : `another attempt by ${handIn.id} counts`;
  const unused = entryNames(attempts).filter((entry) => !entries.includes(entry));
  return { open: { handIn, read }, skipped: unused.map((entry) => ({ entry, reason })) };
}

/** The latest first. Where the download does not say, this is a guess that `isSurelyLater` does not vouch for. */
function inOrder(attempts: FoundAttempt[]): FoundAttempt[] {
  const hasAllTimes = attempts.every((attempt) => !Number.isNaN(rankOf(attempt)));
  return attempts.toSorted(
    (a, b) =>
      (hasAllTimes ? rankOf(b) - rankOf(a) : 0) ||
      Number(b.isResubmission) - Number(a.isResubmission) ||
      compareText(b.section, a.section) ||
      rankOf(b) - rankOf(a) ||
      compareText(entryNames([b]).join(), entryNames([a]).join()),
  );
}

function isSurelyLater(a: FoundAttempt, b: FoundAttempt): boolean {
  return rankOf(a) > rankOf(b) || (a.isResubmission && !b.isResubmission);
}

function rankOf({ uploadNumber, details }: FoundAttempt): number {
  return uploadNumber ?? timeOf(details);
}

async function readAll(latestFirst: FoundAttempt[], assignment: Assignment): Promise<Reading> {
  // The limits are for all of a student's attempts together.
  const usage = new Usage();
  const contents: Contents[] = [];
  for (const { items } of latestFirst) {
    contents.push(await collectFiles(items, usage));
    if (contents.at(-1)?.refusal !== undefined) break;
  }
  const uploaded = contents.map(({ files }, age) => files.map((file) => uploadedFile(file, age, assignment)));
  const { files, versions } = latestFiles(uploaded, assignment);
  const work = files.findLast(({ kind }) => kind === "work");
  const mainAge =
    work?.age ??
    Math.max(
      0,
      latestFirst.findIndex(({ items }) => items.length > 0),
    );
  return { files, versions, contents, uploaded, mainAge };
}

function contentsOf({ files, contents, mainAge }: Reading): Contents {
  const refusal = contents.at(-1)?.refusal;
  if (refusal !== undefined && !files.some(({ kind }) => kind === "work")) return { files: [], notes: [], refusal };
  const notes = contents.flatMap((one, age) => (age <= mainAge || files.some((f) => f.age === age) ? one.notes : []));
  if (refusal !== undefined) notes.push("Earlier uploads were left out because all together are past a limit.");
  const { manifest } = contents.find((one) => one.manifest) ?? {};
  return { files: files.map(({ path, bytes }) => ({ path, bytes })), notes, manifest };
}

function remarksOn(latestFirst: FoundAttempt[], reading: Reading): Remarks {
  const { files, versions, uploaded, contents, mainAge } = reading;
  const count = countAttempts(latestFirst);
  const time = latestFirst[mainAge].details.submittedAt?.replace("T", " ");
  const isPutTogether = files.some(({ kind, age }) => kind === "work" && age !== mainAge);
  const remarks: Remarks = { notes: [], flags: [], doubts: versions.flatMap((one) => doubtAbout(one, latestFirst)) };
  const tellBoth = (text: string): void => void [remarks.notes.push(text), remarks.flags.push(text)];

  const later = uploaded.slice(0, mainAge).flat();
  if (
    later.some(({ kind }) => kind === "unreadable") ||
    contents.slice(0, mainAge).some(({ notes }) => notes.length > 0)
  ) {
    remarks.doubts.push("A later upload could not be read, so an earlier one was graded.");
  }
  if (latestFirst.some(isUpload)) {
    const replaced = versions.filter(({ replacedBy }) => replacedBy).map(({ earlier }) => earlier.path);
    remarks.notes.push(
      ...[...new Set(replaced)].map((file) => `An earlier upload, ${file}, was not graded: the latest one counts.`),
    );
    const lost = later.find(({ kind }) => kind !== "other");
    if (lost) tellBoth(`A later upload, ${lost.path}, has nothing to grade, so it replaces nothing.`);
  } else if (mainAge > 0) {
    tellBoth(
      `The latest attempt has no files to grade, so ${time ? `the one from ${time}` : "an earlier one"} was graded.`,
    );
  } else if (count > 1 && !isPutTogether) {
    remarks.notes.push(`Graded the latest of ${count} attempts${time ? `, from ${time}` : ""}.`);
  }
  if (isPutTogether && !latestFirst.some(isUpload)) {
    tellBoth(`Files from ${count} attempts were put together. The latest copy of each counts.`);
  }
  const across = versions.find(
    ({ later, earlier }) => latestFirst[later.age].section !== latestFirst[earlier.age].section,
  );
  if (across)
    remarks.flags.push(
      `Is in more than one download. The work in ${latestFirst[across.later.age].section} was graded.`,
    );
  if (latestFirst.some((one) => one.platform === "brightspace" && Number.isNaN(rankOf(one)))) {
    remarks.flags.push(`The times of the ${count} attempts could not be read.`);
  }
  return remarks;
}

function doubtAbout({ later, earlier, replacedBy }: Versions, latestFirst: FoundAttempt[]): string[] {
  if (earlier.kind !== "work") return [];
  const [newer, older] = [latestFirst[later.age], latestFirst[earlier.age]];
  if (!isSurelyLater(newer, older)) {
    const [graded, other] = [newer, older].map((one) => [one.section, entryNames([one])[0]].filter(Boolean).join("/"));
    return [`${graded} and ${other} differ, and the download does not say which is later. The first was graded.`];
  }
  // Two uploads in one download may have been handed in together, in any order.
  const mayBeTogether = isUpload(newer) && newer.section === older.section;
  if (replacedBy === "name" || (replacedBy === "role" && !mayBeTogether)) return [];
  return [`It is not clear whether the later ${later.path} is meant to replace ${earlier.path}.`];
}

function isUpload({ uploadNumber }: FoundAttempt): boolean {
  return uploadNumber !== undefined;
}

/** One attempt may be in two downloads, and single uploads are not counted apart. */
function countAttempts(attempts: FoundAttempt[]): number {
  const keyOf = (one: FoundAttempt): string =>
    isUpload(one) ? one.section : (one.details.submittedAt ?? [one.section, ...entryNames([one])].join());
  return new Set(attempts.map(keyOf)).size;
}

function entryNames(attempts: FoundAttempt[]): string[] {
  return [...new Set(attempts.flatMap(({ entries }) => entries.map(({ name }) => name)))].sort(compareText);
}

// Adds a download to the attempts that a results folder has. A student who is not in it keeps their work.
import { messageOf } from "../../util/user-error.js";
import type { Download } from "../downloads/open-download.js";
import { listStudents, namesMayAgree } from "../policy/students/identity.js";
import { timeOf, type HandIn, type OpenHandIn } from "../record/hand-in.js";
import { keepFiles, type KeptFile } from "../record/kept-files.js";
import { byStudent, type KeptAttempt, type KeptAttempts } from "./attempts.js";

/** `source` is the download's path. A newer download may have been saved over the one that was there. */
export async function addDownload(
  resultsFolder: string,
  kept: KeptAttempts,
  download: Download,
  source: string,
): Promise<{ kept: KeptAttempts; announcements: string[]; warnings: string[] }> {
  const { wholeClass, skipped, handIns } = download;
  const students = byStudent(kept.attempts);
  const superseded: HandIn[] = [];
  for (const open of handIns) {
    const { id } = open.handIn;
    const own = (students.get(id) ?? []).filter(({ failure }) => failure === undefined);
    const readBefore = own.some(({ latestIn }) => latestIn.includes(source));
    const latest = placeLatest(own, await attemptOf(resultsFolder, open, own), source);
    for (const one of (await open.earlier?.()) ?? []) {
      const attempt = await attemptOf(resultsFolder, { ...one, handIn: { ...one.handIn, id } });
      if (!own.some((known) => isSame(known, attempt))) insert(own, attempt, own.indexOf(latest));
    }
    if (own.at(-1) !== latest && !readBefore) superseded.push(open.handIn);
    students.set(id, own);
  }

  const present = new Set(handIns.map(({ handIn }) => handIn.id));
  const entries = new Set([...handIns.flatMap(({ handIn }) => handIn.entries), ...skipped.map(({ entry }) => entry)]);
  // An earlier release may have read the same entries as another student's.
  const wasMisread = ({ isPartial, handIn }: KeptAttempt): boolean =>
    Boolean(isPartial) && handIn.entries.some((entry) => entries.has(entry));
  const stays = (attempt: KeptAttempt): boolean =>
    present.has(attempt.handIn.id) || (wholeClass && kept.wholeClass && !wasMisread(attempt));
  const all = [...students.values()].flat();
  const attempts = all.filter(stays);
  const setAside = [...kept.setAside, ...all.filter((attempt) => !stays(attempt))];

  const absent = [...byStudent(attempts)].filter(([id]) => !present.has(id)).map(([, own]) => own[0].handIn);
  const orFresh = "To count this download alone, grade it with --fresh.";
  return {
    kept: { ...kept, wholeClass, attempts, setAside, skipped },
    announcements:
      absent.length > 0
        ? [`Not in this download, so their earlier work counts: ${listStudents(absent)}. ${orFresh}`]
        : [],
    warnings:
      superseded.length > 0
        ? [`Another download had later work than this one for ${listStudents(superseded)}. ${orFresh}`]
        : [],
  };
}

async function attemptOf(resultsFolder: string, open: OpenHandIn, known: KeptAttempt[] = []): Promise<KeptAttempt> {
  const contents = await open.read().catch((error: unknown) => ({ files: [], notes: [], failure: messageOf(error) }));
  const files = keepFiles(resultsFolder, contents.files);
  const handIn = known.length > 0 ? asNextAttempt(known, open.handIn, files) : open.handIn;
  return { handIn, ...contents, files, latestIn: [] };
}

/** Fills in what a later attempt does not say of itself, and doubts one that may be another student's. */
function asNextAttempt(known: KeptAttempt[], handIn: HandIn, files: KeptFile[]): HandIn {
  const first = known[0].handIn;
  // Files that were seen before keep the time that they had then.
  const before = (known.findLast((one) => areSameFiles(one.files, files)) ?? known.at(-1)!).handIn;
  const { platform, notes, flags, doubts } = handIn;
  // A file that staff collected does not say whose it is or when it came, as the platform's attempts do.
  if (platform === "folder") return before.platform === "folder" ? handIn : { ...before, notes, flags, doubts };
  // Moodle numbers its participants afresh for each assignment.
  const isSameStudent = platform === first.platform && (platform !== "moodle" || namesMayAgree(first, handIn));
  if (first.platform === "folder" || isSameStudent) return handIn;
  const doubt =
    `In an earlier download, the id ${handIn.id} was that of ${first.name ?? "a student"} on ${first.platform}. ` +
    "If one of the downloads is not of this assignment, grade the right one with --fresh.";
  return { ...handIn, doubts: [...(doubts ?? []), doubt] };
}

/** Puts the download's latest attempt among the student's own, in place of itself if it is known. */
function placeLatest(own: KeptAttempt[], attempt: KeptAttempt, source: string): KeptAttempt {
  const wasThere = own.find(({ latestIn }) => latestIn.includes(source));
  // With no times, grading an old download again changes nothing. But if the same download now holds earlier work
  // again, the student has gone back to it, and that is a new attempt.
  const mayHaveGoneBack = wasThere && Number.isNaN(rankOf(attempt));
  const known = (mayHaveGoneBack ? [own.at(-1)!, wasThere] : own).findLast((one) => isSame(one, attempt));
  if (wasThere) wasThere.latestIn = wasThere.latestIn.filter((name) => name !== source);
  const placed = { ...attempt, serial: known?.serial, latestIn: [...(known?.latestIn ?? []), source].sort() };
  if (known) own[own.indexOf(known)] = placed;
  else insert(own, placed, own.length);
  return placed;
}

/** At `index`, unless the platform says that it came earlier. */
function insert(own: KeptAttempt[], attempt: KeptAttempt, index: number): void {
  own.forEach((one, at) => (one.serial ??= at + 1));
  attempt.serial = Math.max(0, ...own.map(({ serial }) => serial!)) + 1;
  const later = own.findIndex((one) => rankOf(one) > rankOf(attempt));
  own.splice(later < 0 ? index : Math.min(later, index), 0, attempt);
}

function isSame(known: KeptAttempt, attempt: KeptAttempt): boolean {
  const digests = attempt.files.map(({ digest }) => digest);
  if (known.isPartial) return known.files.every(({ digest }) => digests.includes(digest));
  return Object.is(rankOf(known), rankOf(attempt)) && areSameFiles(known.files, attempt.files);
}

function areSameFiles(some: KeptFile[], others: KeptFile[]): boolean {
  return JSON.stringify(some) === JSON.stringify(others);
}

/** A number that is higher for a later attempt. NaN where the platform does not say. */
function rankOf({ handIn }: KeptAttempt): number {
  return handIn.attachmentId === undefined ? timeOf(handIn) : Number(handIn.attachmentId);
}

import type { Assignment } from "../../../model/assignment/schema.js";
import { compareText } from "../../../util/lists/compare-text.js";
import type { Contents, HandIn, OpenHandIn, SkippedEntry } from "../../record/hand-in.js";
import { collectFiles } from "../collect-files.js";
import type { FoundAttempt } from "../layouts/layout.js";
import { MAX_ATTEMPTS } from "../limits.js";
import { countAttempts, inOrder, isUpload } from "./attempt-order.js";
import { readAttempts } from "./read-attempts.js";
import { remarksOn, type Remarks } from "./remarks.js";

export interface MergedAttempts {
  open: OpenHandIn;
  /** The entries of attempts from which nothing counts. */
  skipped: SkippedEntry[];
}

/** Makes one hand-in of a student's attempts. Their files are read again later, so that a class is never in memory. */
export async function mergeAttempts(attempts: FoundAttempt[], assignment: Assignment): Promise<MergedAttempts> {
  const latestFirst = inOrder(attempts);
  const read = async (): Promise<Contents> =>
    attempts.length === 1 ? collectFiles(attempts[0].items) : (await readAttempts(latestFirst, assignment)).contents;
  const { mainAge, counted, notes, flags, doubts } = await compareAttempts(latestFirst, assignment);
  flags.push(...new Set(counted.flatMap((attempt) => attempt.flags ?? [])));
  doubts.push(...attempts.flatMap((attempt) => attempt.doubts ?? []));

  // A file that staff collected does not say whose it is or when it came, as the platform's attempts do.
  const main = latestFirst.slice(mainAge).find(({ platform }) => platform !== "folder") ?? latestFirst[mainAge];
  const attachmentId = counted.findLast(({ details }) => details.attachmentId)?.details.attachmentId;
  const handIn: HandIn = {
    ...main.details,
    ...(attachmentId !== undefined && { attachmentId }),
    platform: main.platform,
    attempts: countAttempts(attempts),
    entries: entryNames([...counted, main]),
    notes,
    flags,
    ...(doubts.length > 0 && { doubts: [...new Set(doubts)] }),
  };
  const reason = isUpload(main) ? "another upload of this file counts" : `another attempt by ${handIn.id} counts`;
  const unused = entryNames(attempts).filter((entry) => !handIn.entries.includes(entry));
  const earlier = (): Promise<OpenHandIn[]> => workBefore(latestFirst, mainAge, assignment);
  return { open: { handIn, read, earlier }, skipped: unused.map((entry) => ({ entry, reason })) };
}

/** Finds the attempts that count. This is a function of its own so that no hand-in's closure keeps the files it reads. */
async function compareAttempts(
  latestFirst: FoundAttempt[],
  assignment: Assignment,
): Promise<Remarks & { mainAge: number; counted: FoundAttempt[] }> {
  // What cannot be read is reported when its turn comes to be graded.
  const read = latestFirst.length > 1 && (await readAttempts(latestFirst, assignment).catch(() => undefined));
  if (!read) return { mainAge: 0, counted: latestFirst, notes: [], flags: [], doubts: [] };
  const { mainAge, files } = read;
  const counted = latestFirst.filter((_, age) => age === mainAge || files.some((file) => file.age === age));
  return { mainAge, counted, ...remarksOn(latestFirst, read) };
}

/** The work as it stood after each attempt before the one at `mainAge`. A download's single uploads are one attempt. */
async function workBefore(latestFirst: FoundAttempt[], mainAge: number, assignment: Assignment): Promise<OpenHandIn[]> {
  const earlier: OpenHandIn[] = [];
  for (let age = Math.min(latestFirst.length, MAX_ATTEMPTS) - 1; age > mainAge; age--) {
    if (countAttempts(latestFirst.slice(age - 1, age + 1)) === 1) continue;
    earlier.push((await mergeAttempts(latestFirst.slice(age), assignment)).open);
  }
  return earlier;
}

function entryNames(attempts: FoundAttempt[]): string[] {
  return [...new Set(attempts.flatMap(({ entries }) => entries.map(({ name }) => name)))].sort(compareText);
}

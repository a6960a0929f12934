import type { Contents, HandIn, OpenHandIn } from "../record/hand-in.js";
import { withManifest } from "../downloads/submit-manifest.js";
import { digestOf } from "../../util/files/digest.js";
import { messageOf } from "../../util/user-error.js";
import type { ExaminationCache, Findings } from "../store/examination-cache.js";
import { fileNamesFor } from "../record/file-names.js";
import { gradedFolder, keepGradedFiles } from "../record/graded-files.js";
import type { ExaminedHandIn } from "../record/record.js";

export interface ClassRun {
  assignmentId: string;
  cache: ExaminationCache;
  /** How many submissions may be in memory, waiting for the engine or in it. */
  inFlight: number;
  resultsFolder?: string;
  onExamined?(): void;
}

/** Examines every hand-in. The answer is in the order given, whichever finishes first. */
export async function examineClass(handIns: OpenHandIn[], run: ClassRun): Promise<ExaminedHandIn[]> {
  const fileNames = fileNamesFor(handIns.map(({ handIn }) => handIn.id));
  const examined: ExaminedHandIn[] = [];
  const pending = new Set<Promise<void>>();
  const failures: unknown[] = [];

  for (const [index, { handIn, read }] of handIns.entries()) {
    // Read one at a time: reading may hold a whole zip in memory, and what it gives back is small.
    const contents = await read().catch((error: unknown) => ({ failure: messageOf(error) }));
    const task: Promise<void> = examineOne(handIn, fileNames[index], contents, run)
      .then((one) => {
        examined[index] = one;
        run.onExamined?.();
      })
      .catch((error: unknown) => void failures.push(error))
      .finally(() => pending.delete(task));
    pending.add(task);
    if (pending.size >= run.inFlight) await Promise.race(pending);
    if (failures.length > 0) break;
  }
  await Promise.all(pending);
  if (failures.length > 0) throw failures[0];
  return examined;
}

async function examineOne(
  given: HandIn,
  fileName: string,
  contents: Contents | { failure: string },
  { assignmentId, cache, resultsFolder }: ClassRun,
): Promise<ExaminedHandIn> {
  if ("failure" in contents) {
    const cause = `The files could not be read: ${contents.failure}. Check the download, and grade again.`;
    return recordOf(given, fileName, "", "", withoutChecks("error", [cause]));
  }
  const { files, notes, refusal, manifest } = contents;
  const handIn = withManifest(given, manifest, assignmentId);
  const key = cache.keyOf(files);
  // When all that was handed in was left out, the engine would only add that there are no files.
  const leftOut = refusal === undefined ? notes : [refusal];
  const isAllLeftOut = files.length === 0 && leftOut.length > 0;
  const found = isAllLeftOut ? withoutChecks("missing", []) : await cache.findingsFor(key, files);

  const flags = [...leftOut, ...found.flags];
  if (found.status === "missing" && handIn.attempts > 1) {
    flags.push("The latest attempt holds nothing to grade, but there is an earlier one.");
  }
  const graded = files.filter(({ path }) => found.sourcePaths.includes(path));
  if (resultsFolder !== undefined && !keepGradedFiles(gradedFolder(resultsFolder, { fileName }), graded)) {
    flags.push("No copy of the graded files could be kept, because of their names.");
  }
  const fingerprint = digestOf(graded.map(({ bytes }) => digestOf([bytes])).sort());
  return recordOf(handIn, fileName, fingerprint, key, { ...found, notes: [...leftOut, ...found.notes], flags });
}

function withoutChecks(status: Findings["status"], reasons: string[]): Findings {
  return { status, notes: reasons, flags: reasons, sourcePaths: [], verdicts: [] };
}

function recordOf(
  handIn: HandIn,
  fileName: string,
  fingerprint: string,
  examinationKey: string,
  { status, notes, flags, sourcePaths, verdicts }: Findings,
): ExaminedHandIn {
  return {
    handIn,
    fileName,
    fingerprint,
    examinationKey,
    sourcePaths,
    verdictsDigest: digestOf([verdicts.map(({ status, credit }) => credit ?? status).join()]),
    examination: {
      status,
      notes: [...handIn.notes, ...notes],
      flags: [...handIn.flags, ...flags],
      sources: [],
      verdicts,
    },
  };
}

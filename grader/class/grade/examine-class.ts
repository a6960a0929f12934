import os from "node:os";
import pMap, { pMapSkip } from "p-map";
import type { Contents, OpenHandIn } from "../record/hand-in.js";
import { withManifest } from "../downloads/submit-manifest.js";
import { digestOf } from "../../util/files/digest.js";
import { messageOf } from "../../util/user-error.js";
import type { Policy } from "../policy/policy.js";
import { examinationKeyOf, type JobSettings } from "../store/cache-key.js";
import { ExaminationCache, type Examine, type StoredExamination } from "../store/examination-cache.js";
import { fileNamesFor } from "../record/file-names.js";
import { keepFiles, listFiles } from "../record/kept-files.js";
import type { CacheKey, ExaminedHandIn } from "../record/record.js";

export interface ExaminedClass {
  /** In the order given, whichever finished first. */
  handIns: ExaminedHandIn[];
  cacheKey: CacheKey;
  /** By examination key, for reading the files again. */
  sources: Map<string, OpenHandIn>;
}

interface ExamineOptions {
  examine: Examine;
  jobs?: number;
  /** The key of the last run, if its examinations will do. */
  lastKey?: CacheKey;
  onProgress?(done: number, total: number): void;
}

interface ReadHandIn {
  open: OpenHandIn;
  fileName: string;
  contents: Contents | { failure: string };
}

/** How many submissions may be in memory: enough to keep every thread busy while identical ones wait for one result. */
const IN_MEMORY_PER_JOB = 8;

export async function examineClass(
  handIns: OpenHandIn[],
  policy: Policy,
  { examine, jobs = os.availableParallelism(), lastKey, onProgress }: ExamineOptions,
): Promise<ExaminedClass> {
  const cache = new ExaminationCache(examine, jobSettingsOf(policy), policy.outFolder, lastKey);
  const sources = new Map<string, OpenHandIn>();
  // After a failure no more is read, and what is under way ends first, so that nothing is written after the error.
  const failed = new AbortController();
  let done = 0;
  const examineAttempt = async (attempt: ReadHandIn): Promise<ExaminedHandIn> => {
    const examined = await examineOne(attempt, cache, policy);
    sources.set(examined.examinationKey, attempt.open);
    return examined;
  };
  const examineAndCount = async (read: ReadHandIn): Promise<ExaminedHandIn | typeof pMapSkip> => {
    try {
      const latest = await examineAttempt(read);
      const earlier = [];
      for (const open of (await read.open.earlier?.()) ?? []) {
        earlier.push(await examineAttempt(await readOne(open, read.fileName)));
      }
      onProgress?.(++done, handIns.length);
      return { ...latest, ...(earlier.length > 0 && { earlier }) };
    } catch (error) {
      failed.abort(error);
      return pMapSkip;
    }
  };
  const concurrency = jobs * IN_MEMORY_PER_JOB;
  const examined = await pMap(readInTurn(handIns, failed.signal), examineAndCount, { concurrency });
  failed.signal.throwIfAborted();
  return { handIns: examined, cacheKey: cache.key, sources };
}

export function jobSettingsOf({ assignment, course, part, rubric, solutions }: Policy): JobSettings {
  return { assignment, scope: "all", seed: course.seed, part, extraLint: rubric.extraLint, solutions };
}

/** One at a time: reading may hold a whole zip in memory, and what it gives back is small. */
async function* readInTurn(handIns: OpenHandIn[], stop: AbortSignal): AsyncIterable<ReadHandIn> {
  const fileNames = fileNamesFor(handIns.map(({ handIn }) => handIn.id));
  for (const [index, open] of handIns.entries()) {
    if (stop.aborted) return;
    yield await readOne(open, fileNames[index]);
  }
}

async function readOne(open: OpenHandIn, fileName: string): Promise<ReadHandIn> {
  return { open, fileName, contents: await open.read().catch((error: unknown) => ({ failure: messageOf(error) })) };
}

async function examineOne(
  { open: { handIn: given }, fileName, contents }: ReadHandIn,
  cache: ExaminationCache,
  { assignment, outFolder }: Policy,
): Promise<ExaminedHandIn> {
  if ("failure" in contents) {
    const cause = `The files could not be read: ${contents.failure}. Check the download, and grade again.`;
    return recordOf({ handIn: given, fileName, fingerprint: "", examinationKey: "" }, withoutChecks("error", [cause]));
  }
  const { files, notes, refusal, manifest } = contents;
  const handIn = withManifest(given, manifest, assignment.id);
  const key = examinationKeyOf(cache.key, files);
  // When all that was handed in was left out, the engine would only add that there are no files.
  const leftOut = refusal === undefined ? notes : [refusal];
  const isAllLeftOut = files.length === 0 && leftOut.length > 0;
  const found = isAllLeftOut ? withoutChecks("missing", []) : await cache.examinationOf(key, files);

  const flags = [...leftOut, ...found.flags];
  // A download's files are kept already.
  const listed = handIn.replaced && outFolder !== undefined ? keepFiles(outFolder, files) : listFiles(files);
  const graded = listed.filter(({ path }) => found.sourcePaths.includes(path));
  const fingerprint = digestOf(graded.map(({ digest }) => digest).sort());
  const examination = { ...found, notes: [...leftOut, ...found.notes], flags };
  return { ...recordOf({ handIn, fileName, fingerprint, examinationKey: key }, examination), files: listed };
}

function withoutChecks(status: StoredExamination["status"], reasons: string[]): StoredExamination {
  return { status, notes: reasons, flags: reasons, sourcePaths: [], verdicts: [] };
}

function recordOf(
  names: Pick<ExaminedHandIn, "handIn" | "fileName" | "fingerprint" | "examinationKey">,
  { notes, flags, sourcePaths, ...rest }: StoredExamination,
): ExaminedHandIn {
  const { handIn } = names;
  return {
    ...names,
    sourcePaths,
    verdictsDigest: digestOf([rest.verdicts.map(({ status, credit }) => credit ?? status).join()]),
    examination: { ...rest, notes: [...handIn.notes, ...notes], flags: [...handIn.flags, ...flags], sources: [] },
  };
}

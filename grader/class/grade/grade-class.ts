// One run of `grade`, from the path that was given to the results and their files. It prints nothing.
import os from "node:os";
import type { Assignment } from "../../model/assignment/schema.js";
import { applyPolicy } from "../policy/apply-policy.js";
import { loadPolicy, type PolicyOptions } from "../policy/policy.js";
import type { StudentResult } from "../policy/student-result.js";
import type { OpenHandIn } from "../record/hand-in.js";
import { openDownload, type Download, type Shape } from "../downloads/open-download.js";
import { UserError } from "../../util/user-error.js";
import { basisOf, type JobSettings } from "../store/cache-key.js";
import { ExaminationCache, type Examine } from "../store/examination-cache.js";
import { examineClass } from "./examine-class.js";
import { withKnownSpellings } from "./known-spellings.js";
import { RECORD_FORMAT_VERSION, type ClassRecord } from "../record/record.js";
import { replacementFor, storeReplacement, withReplacements } from "../store/replacements.js";
import { checkResultsFolder, claimResultsFolder, readRecord } from "../store/results-folder.js";
import { scoreChanges, scoreRecordOf, type ScoreChange } from "../store/score-changes.js";
import { writeResults } from "./write-results.js";

export interface GradeRequest extends PolicyOptions {
  input: string;
  shape?: Shape;
  jobs?: number;
  /** Each is `STUDENT=PATH`. */
  replace?: string[];
  add?: string[];
}

export interface GradeObserver {
  started(download: Download, announcements: string[]): void;
  examined(): void;
  /** The engine is not needed after this, so its memory can go before the pages are made. */
  examinedAll(): Promise<void>;
}

export interface GradedClass {
  wholeClass: boolean;
  submissions: StudentResult[];
  record: ClassRecord;
  /** Undefined the first time that a folder is used. */
  changes?: ScoreChange[];
  warnings: string[];
  /** How many distinct submissions the engine had to examine. */
  examinedAfresh: number;
}

/** Enough to keep every worker busy while identical submissions wait for one examination. */
const IN_FLIGHT_PER_JOB = 8;

export async function gradeClass(
  request: GradeRequest,
  examine: Examine,
  observer?: GradeObserver,
): Promise<GradedClass> {
  const { assignment, part, input, outFolder, jobs = os.availableParallelism() } = request;
  const policy = await loadPolicy(request);
  const download = withKnownSpellings(await openDownload(input, assignment, request.shape), policy);
  const { handIns, previous } = await prepareResultsFolder(request, download);
  const wholeClass = download.wholeClass || handIns.length > 1;
  observer?.started({ ...download, wholeClass, handIns }, policy.announcements);

  const { seed, extraLint } = policy;
  const settings: JobSettings = { assignment, scope: "all", seed, part, extraLint };
  const basis = basisOf(settings);
  const cache = new ExaminationCache(examine, settings, basis, outFolder);
  const examined = await examineClass(handIns, {
    assignmentId: assignment.id,
    cache,
    inFlight: jobs * IN_FLIGHT_PER_JOB,
    resultsFolder: outFolder,
    onExamined: () => observer?.examined(),
  });
  await observer?.examinedAll();

  const { submissions, warnings } = applyPolicy(policy, examined, { wholeClass });
  if (download.isCloseCall) warnings.unshift(closeCallWarning(download, input));
  const record: ClassRecord = {
    formatVersion: RECORD_FORMAT_VERSION,
    assignment: assignment.id,
    part,
    platform: download.platform,
    basis,
    criteria: policy.rubric.criteria.map(({ id }) => id),
    handIns: examined.map(({ examination, ...stored }) => stored),
    scores: submissions.map(scoreRecordOf),
    skipped: download.skipped,
  };
  const changes = previous && scoreChanges(previous, record);
  const graded = { wholeClass, submissions, record, changes, warnings, examinedAfresh: cache.examined };
  if (outFolder !== undefined) warnings.push(...(await writeResults(outFolder, graded, policy, examined)));
  return graded;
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
): Promise<{ handIns: OpenHandIn[]; previous?: ClassRecord }> {
  if (outFolder === undefined) {
    if (replace.length + add.length === 0) return { handIns: download.handIns };
    throw new UserError("A replaced or added submission is kept with the results. Add --out and the results folder.");
  }
  const purpose = { assignment: assignment.id, part };
  checkResultsFolder(outFolder, input, purpose);
  const previous = readRecord(outFolder);
  if (previous) checkSameClass(previous, download, assignment, input, outFolder);

  const otherIds = previous?.scores.map(({ id }) => id) ?? [];
  const replacements = [];
  for (const request of [...replace, ...add]) {
    replacements.push(await replacementFor(request, download.handIns, { mayAdd: add.includes(request), otherIds }));
  }
  claimResultsFolder(outFolder, purpose);
  for (const replacement of replacements) storeReplacement(outFolder, replacement);
  return { handIns: await withReplacements(download.handIns, outFolder), previous };
}

/** Grading one emailed file into a class's folder would otherwise put one result in place of all of theirs. */
function checkSameClass(
  previous: ClassRecord,
  download: Download,
  { id }: Assignment,
  input: string,
  out: string,
): void {
  const count = previous.handIns.filter(({ handIn }) => handIn.entries.length > 0).length;
  if (download.wholeClass || count <= 1) return;
  throw new UserError(
    `${input} is one submission, but ${out} holds the results of ${count}. To regrade one student, grade the class ` +
      `again and name the new file:\n  rollcall grade ${id} DOWNLOAD --out ${out} --replace STUDENT=${input}`,
  );
}

// One run of `grade`, from the path that was given to the results and their files. It prints nothing.
import { applyPolicy } from "../policy/apply-policy.js";
import { loadPolicy, type Policy } from "../policy/policy.js";
import type { Examine } from "../store/examination-cache.js";
import { FolderLock } from "../store/folder-lock.js";
import { readFolderInfo, scoringOf } from "../store/results-folder.js";
import { ClassSearch } from "./class-search.js";
import { examineClass } from "./examine-class.js";
import { gradedClassOf, type GradedClass } from "./graded-class.js";
import { readDownload, type DownloadToGrade } from "./read-download.js";
import type { GradeObserver } from "./observer.js";
import { recallOptions, type RecalledRequest } from "./recall-options.js";
import type { GradeRequest } from "./request.js";
import { writeResults } from "./write-results.js";

export async function gradeClass(
  request: GradeRequest,
  examine: Examine,
  observer: GradeObserver = {},
): Promise<GradedClass> {
  const { outFolder } = request;
  const lock = outFolder === undefined ? undefined : new FolderLock(outFolder, observer.onWait);
  try {
    // A folder that is not yet rollcall's is locked once it has been claimed.
    if (readFolderInfo(outFolder)) await lock?.take();
    return await gradeAndWrite(recallOptions(request), examine, observer, lock);
  } finally {
    lock?.release();
  }
}

async function gradeAndWrite(
  request: RecalledRequest,
  examine: Examine,
  observer: GradeObserver,
  lock?: FolderLock,
): Promise<GradedClass> {
  const { jobs, outFolder, locate, quick } = request;
  const { onProgress } = observer;
  const policy = await loadPolicy(request, scoringOf(outFolder));
  const download = await withGraceSoFar(await readDownload(request, policy, lock), policy);
  const { input: path, platform, wholeClass } = download;
  const announcements = [...request.announcements, ...policy.announcements, ...download.announcements];
  observer.onStart?.({ path, platform, wholeClass, total: download.handIns.length, announcements });

  const lastKey = quick ? download.previous?.basis : undefined;
  const examined = await examineClass(download.handIns, policy, { examine, jobs, lastKey, onProgress });
  const search = new ClassSearch(examined, policy);
  async function scoreAndWrite(): Promise<GradedClass> {
    const { handIns } = search;
    const scored = await applyPolicy(policy, handIns, download);
    search.keepTo(scored.counted);
    const graded = gradedClassOf(policy, download, examined.cacheKey, scored);
    return outFolder === undefined
      ? graded
      : writeResults(outFolder, graded, policy, handIns, scored, download.previous);
  }

  if (!locate || search.pending.size === 0) await observer.onEngineDone?.();
  // Every file is written before the search, so a run that is stopped during it leaves whole results.
  const scored = await scoreAndWrite();
  if ((await observer.onScores?.(scored)) === false || !locate || search.pending.size === 0) return scored;

  await search.run(locate, jobs, observer.onSearch);
  await observer.onEngineDone?.();
  const located = await scoreAndWrite();
  return { ...located, warnings: [...new Set([...scored.warnings, ...located.warnings])] };
}

async function withGraceSoFar(download: DownloadToGrade, policy: Policy): Promise<DownloadToGrade> {
  if (!policy.course.graceDays) return download;
  const { spent, warnings } = (await import("./grace-so-far.js")).graceSoFar(policy, download.previous);
  return { ...download, graceBefore: spent, warnings: [...download.warnings, ...warnings] };
}

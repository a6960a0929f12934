// One run of `grade`, from the path that was given to the results and their files. It prints nothing.
import { applyPolicy } from "../policy/apply-policy.js";
import { loadPolicy } from "../policy/policy.js";
import type { Examine } from "../store/examination-cache.js";
import { scoringOf } from "../store/results-folder.js";
import { ClassSearch } from "./class-search.js";
import { examineClass } from "./examine-class.js";
import { gradedClassOf, type GradedClass } from "./graded-class.js";
import { readDownload } from "./read-download.js";
import type { GradeObserver } from "./observer.js";
import type { GradeRequest } from "./request.js";
import { writeResults } from "./write-results.js";

export async function gradeClass(
  request: GradeRequest,
  examine: Examine,
  observer: GradeObserver = {},
): Promise<GradedClass> {
  const { jobs, outFolder, locate } = request;
  const policy = await loadPolicy(request, scoringOf(outFolder));
  const download = await readDownload(request, policy);
  observer.started?.(download, policy.announcements);

  const examined = await examineClass(download.handIns, policy, { examine, jobs, onExamined: observer.examined });
  const search = locate && new ClassSearch(download.handIns, examined, policy);
  async function conclude(): Promise<GradedClass> {
    const handIns = search?.handIns ?? examined.handIns;
    const scored = await applyPolicy(policy, handIns, download);
    const graded = gradedClassOf(policy, download, examined, scored);
    return outFolder === undefined ? graded : writeResults(outFolder, graded, policy, handIns, scored);
  }

  if (!search?.pending.size) await observer.engineDone?.();
  // Every file is written before the search, so a run that is stopped during it leaves whole results.
  const scored = await conclude();
  if ((await observer.scored?.(scored)) === false || !locate || !search?.pending.size) return scored;

  await search.run(locate, jobs, observer.searched);
  await observer.engineDone?.();
  const located = await conclude();
  return { ...located, warnings: [...new Set([...scored.warnings, ...located.warnings])] };
}

import os from "node:os";
import pMap from "p-map";
import type { Diagnosis } from "../../model/diagnosis.js";
import { checksToSearchWith, withDiagnoses, type SearchChecks, type SearchJob } from "../../model/search-job.js";
import { searchScopeFor } from "../policy/course/redact.js";
import type { Policy } from "../policy/policy.js";
import type { OpenHandIn } from "../record/hand-in.js";
import { attemptsOf, type ExaminedHandIn } from "../record/record.js";
import { examinationKeyOf } from "../store/cache-key.js";
import { searchFileName, storedSearch, storeSearch } from "../store/search-cache.js";
import { jobSettingsOf, type ExaminedClass } from "./examine-class.js";

/** Undefined if the grader failed. */
export type Locate = (job: SearchJob) => Promise<Diagnosis[] | undefined>;

interface Search {
  checks: SearchChecks;
  fileName: string;
  handIn: OpenHandIn;
}

/** The searches for faulty lines in a class: one for each distinct submission that needs one, unless it is stored. */
export class ClassSearch {
  /** Both are by examination key. */
  private readonly found = new Map<string, Diagnosis[]>();
  readonly pending = new Map<string, Search>();

  constructor(
    private readonly examined: ExaminedClass,
    private readonly policy: Policy,
  ) {
    const { assignment, outFolder, settings } = policy;
    examined.handIns.flatMap(attemptsOf).forEach(({ examination, examinationKey }) => {
      // Where public checks have nothing to explain, staff still get what the hidden ones can find.
      const checks =
        checksToSearchWith(examination, assignment, searchScopeFor(settings.hiddenChecks)) ??
        checksToSearchWith(examination, assignment, "all");
      if (checks === undefined || this.found.has(examinationKey)) return;
      const fileName = searchFileName(examinationKey, checks.scope);
      const stored = outFolder === undefined ? undefined : storedSearch(outFolder, fileName);
      if (stored) this.found.set(examinationKey, stored);
      else this.pending.set(examinationKey, { checks, fileName, handIn: examined.sources.get(examinationKey)! });
    });
  }

  /** The class, with all that has been found so far. */
  get handIns(): ExaminedHandIn[] {
    const withFound = (one: ExaminedHandIn): ExaminedHandIn => ({
      ...one,
      examination: withDiagnoses(one.examination, this.found.get(one.examinationKey)),
      ...(one.earlier && { earlier: one.earlier.map(withFound) }),
    });
    return this.examined.handIns.map(withFound);
  }

  /** Only an attempt that counts is worth a search. */
  keepTo(counted: ExaminedHandIn[]): void {
    const keys = new Set(counted.map(({ examinationKey }) => examinationKey));
    for (const key of this.pending.keys()) if (!keys.has(key)) this.pending.delete(key);
  }

  async run(
    locate: Locate,
    jobs = os.availableParallelism(),
    onSearched?: (done: number, total: number) => void,
  ): Promise<void> {
    const { policy, pending } = this;
    let done = 0;
    onSearched?.(done, pending.size);
    await pMap(
      this.readInTurn(),
      async ({ key, search, files }) => {
        const diagnoses = files && (await locate({ ...jobSettingsOf(policy), ...search.checks, files }));
        if (diagnoses) this.found.set(key, diagnoses);
        if (diagnoses && policy.outFolder !== undefined) storeSearch(policy.outFolder, search.fileName, diagnoses);
        onSearched?.(++done, pending.size);
      },
      // More than the threads, so that none waits for a file to be read.
      { concurrency: 2 * jobs },
    );
  }

  /** The files were not kept in memory. Those that have changed since they were graded are not searched. */
  private async *readInTurn(): AsyncIterable<{ key: string; search: Search; files?: SearchJob["files"] }> {
    for (const [key, search] of this.pending) {
      const files = (await search.handIn.read().catch(() => undefined))?.files;
      yield { key, search, ...(files && examinationKeyOf(this.examined.cacheKey, files) === key && { files }) };
    }
  }
}

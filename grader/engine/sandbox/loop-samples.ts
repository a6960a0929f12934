// What the probes in a program's loops have reported during one call. Times are in budgets spent, from 0.

/** One run of one loop, from the first sample of it. */
export interface LoopRun {
  /** `path:line` */
  place: string;
  firstSeenAt: number;
  lastSeenAt: number;
  samples: number;
  gaps: Gap[];
}

/** How far apart the two sides of one of the loop's comparisons are. */
interface Gap {
  size: number;
  narrowedAt: number;
  hasWidened: boolean;
}

export class LoopSamples {
  private readonly runs = new Map<string, LoopRun>();

  clear(): void {
    if (this.runs.size > 0) this.runs.clear();
  }

  /** The loop is starting, so any run of it before this one came to an end. */
  started(place: string): void {
    this.runs.delete(place);
  }

  turned(place: string, sizes: number[], now: number): void {
    const gaps = (): Gap[] => sizes.map((size) => ({ size, narrowedAt: -Infinity, hasWidened: false }));
    const run = this.runs.get(place) ?? { place, firstSeenAt: now, lastSeenAt: now, samples: 0, gaps: gaps() };
    this.runs.set(place, run);
    run.lastSeenAt = now;
    run.samples++;
    run.gaps.forEach((gap, index) => {
      if (sizes[index] < gap.size) gap.narrowedAt = now;
      if (sizes[index] > gap.size) gap.hasWidened = true;
      gap.size = sizes[index];
    });
  }

  /** The runs that have lasted at least this long and seem not to have ended, the oldest first. */
  lasting(length: number, now: number): LoopRun[] {
    return [...this.runs.values()].filter(
      ({ firstSeenAt, lastSeenAt }) => lastSeenAt - firstSeenAt >= length && now - lastSeenAt <= length / 2,
    );
  }

  /** The oldest run that is nearing its end. */
  advancing(now: number): LoopRun | undefined {
    return [...this.runs.values()].find((run) => isAdvancing(run, now));
  }
}

/** One of its gaps has never widened, and has narrowed during the last budget. */
export function isAdvancing({ gaps }: LoopRun, now: number): boolean {
  return gaps.some(({ hasWidened, narrowedAt }) => !hasWidened && now - narrowedAt < 1);
}

/** One measurement, beside a baseline that was taken in the same run. */
export interface Figure {
  name: string;
  measured: number;
  baseline: number;
  unit: string;
  /** In the direction that `target` speaks of, such as times faster. */
  ratio: number;
  /** In words, such as "at least 50 times faster". */
  target: string;
  met: boolean;
}

/** A time that should be so many times shorter than its baseline. */
export function timesFaster(name: string, measured: number, baseline: number, times: number): Figure {
  const ratio = baseline / measured;
  const target = `at least ${times} times faster`;
  return { name, measured, baseline, unit: "ms", ratio, target, met: ratio >= times };
}

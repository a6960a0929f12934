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

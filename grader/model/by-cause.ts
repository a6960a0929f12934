import { groupBy } from "../util/lists/group-by.js";
import type { CheckResult } from "./result.js";

/** Groups the checks that fail for one reason, at one place, so that it is explained once. */
export function byCause(failed: CheckResult[]): CheckResult[][] {
  const causeOf = ({ hint, message, name, file, line }: CheckResult): string =>
    JSON.stringify([hint ?? message ?? name, file, line]);
  return [...groupBy(failed, causeOf).values()];
}

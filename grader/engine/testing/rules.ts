// What a check says about the rule that it tries, so that a fault can be priced.
import type { PricedSeverity } from "../../model/scoring/severities.js";
import { didYouMean } from "../../util/text/nearest.js";
import { currentCheck, currentSubmission } from "./current.js";

/** Names the rule of assignment.yaml that this check tries, and perhaps a severity other than the rule's. Call it first. */
export function rule(id: string, severity?: PricedSeverity): void {
  const ids = Object.keys(currentSubmission().assignment.rules ?? {});
  if (!ids.includes(id)) throw new Error(`assignment.yaml has no rule "${id}".${didYouMean(id, ids)}`);
  currentCheck().pricing = { rule: id, ...(severity && { severity }) };
}

/** Asks staff to look at this submission. Use it where a check cannot tell, and gives the student the benefit. */
export function flag(reason: string): void {
  currentSubmission().flags.add(reason);
}

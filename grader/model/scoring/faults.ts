// Turns failed checks into faults, so that one mistake costs once however many checks it fails.
import { groupBy } from "../../util/lists/group-by.js";
import { sum } from "../../util/lists/sum.js";
import type { Criterion } from "../assignment/schema.js";
import type { Verdict } from "../job.js";
import { priceOf, type Scale } from "./scale.js";
import type { PricedSeverity, Severity } from "./severities.js";

/** A failed check that names a rule of the scale. */
export type Failure = Verdict & { rule: string };

export interface Fault {
  title: string;
  rule?: string;
  severity?: Severity;
  /** In percent of `maxScore`. */
  price: number;
  failures: Failure[];
}

/**
 * Every step here is a sum, a maximum or a minimum of prices. That is why one failure fewer, or a milder one, can never
 * make the total larger.
 */
export function faultsOf(failures: Failure[], criteria: Criterion[], scale: Scale, maxScore: number): Fault[] {
  const faults: Fault[] = [];
  const others: Failure[] = [];
  for (const { id, title, points, allOrNothing } of criteria) {
    const own = failures.filter(({ criterion }) => criterion === id);
    const worth = (100 * points) / maxScore;
    if (own.some(({ severity }) => severity === "unwritten")) {
      faults.push({ title, severity: "unwritten", price: 100, failures: own });
    } else if (allOrNothing && own.length > 0) {
      const parts = byRule(own, scale);
      faults.push({ ...worstOf(parts), price: Math.max(worth, totalPrice(parts)), failures: own });
    } else {
      const lint = own.filter(({ kind }) => kind === "lint");
      faults.push(...together(byRule(lint, scale), worth, { title }));
      others.push(...own.filter(({ kind }) => kind !== "lint"));
    }
  }
  return [...faults, ...byRule(others, scale)];
}

export function totalPrice(faults: Fault[]): number {
  return sum(faults.map(({ price }) => price));
}

/** The rule as one failure breaks it. A function that is not written is as bad as a program that cannot be played. */
export function faultOf(failure: Failure, scale: Scale): Fault {
  const { rule, severity = scale.rules[rule].severity, occurrences = 1 } = failure;
  const priced: PricedSeverity = severity === "unwritten" ? "unplayable" : severity;
  const price = priceOf(scale, rule, priced) * occurrences;
  return { title: scale.rules[rule].title, rule, severity: priced, price, failures: [failure] };
}

export function worstOf(faults: Fault[]): Fault {
  return faults.reduce((worst, fault) => (fault.price > worst.price ? fault : worst));
}

/** Each broken rule costs what its worst failure does. Those that another rule covers cost at most what it does. */
function byRule(failures: Failure[], scale: Scale): Fault[] {
  if (failures.length === 0) return [];
  const failuresOf = groupBy(failures, ({ rule }) => rule);
  const under = (rule: string): Fault[] => {
    const { title, severity, covers = [] } = scale.rules[rule];
    const own = failuresOf.get(rule) ?? [];
    const ownFault = own.length > 0 ? [{ ...worstOf(own.map((each) => faultOf(each, scale))), failures: own }] : [];
    const groups = [ownFault, ...covers.map(under)];
    const limit = Math.max(priceOf(scale, rule), ...groups.map(totalPrice));
    return together(groups.flat(), limit, { title, rule, severity });
  };
  const covered = new Set(Object.values(scale.rules).flatMap(({ covers = [] }) => covers));
  return Object.keys(scale.rules).flatMap((rule) => (covered.has(rule) ? [] : under(rule)));
}

/** The faults as they are, or as one if they would cost more than `limit` and more than the worst of them. */
function together(faults: Fault[], limit: number, name: Pick<Fault, "title" | "rule" | "severity">): Fault[] {
  if (faults.length < 2 || totalPrice(faults) <= limit) return faults;
  const worst = worstOf(faults);
  const failures = faults.flatMap((fault) => fault.failures);
  return [worst.price >= limit ? { ...worst, failures } : { ...name, price: limit, failures }];
}

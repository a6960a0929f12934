// Scores one part of an assignment by what its faults cost. docs/scoring.md gives the rules in words.
import { sum } from "../../util/lists/sum.js";
import type { Criterion } from "../assignment/schema.js";
import type { Examination } from "../job.js";
import { faultOf, faultsOf, totalPrice, worstOf, type Failure, type Fault } from "./faults.js";
import { highestPrice, type Scale } from "./scale.js";

export interface PricedPart {
  /** What each criterion keeps, by id. The score is at most their sum. */
  scores: Map<string, number>;
  score: number;
  /** Their points add up to all that faults took from the score. */
  charges: Charge[];
  /** Set when the score is the most that such a program can earn, and not the sum of what its faults cost. */
  ceiling?: Fault;
  /** The criteria that were too small to carry their faults. */
  overdrawn: string[];
}

interface Charge {
  fault: Fault;
  points: number;
}

const EPSILON = 1e-9;

/** `settled` has the scores of criteria that faults do not decide: a marker's, or those that go by shares. */
export function pricePart(
  criteria: Criterion[],
  settled: Map<string, number>,
  { verdicts, shareWritten = 1 }: Examination,
  scale: Scale,
): PricedPart {
  const maxScore = sum(criteria.map(({ points }) => points));
  const inPoints = (price: number): number => (price * maxScore) / 100;
  const open = criteria.filter(({ id, points }) => !settled.has(id) && points > 0);
  const failed = verdicts.filter(
    (verdict): verdict is Failure =>
      verdict.status === "failed" && verdict.rule !== undefined && open.some(({ id }) => id === verdict.criterion),
  );
  const ceilings = failed.filter(({ rule }) => scale.rules[rule].ceiling).map((failure) => faultOf(failure, scale));
  const failures = failed.filter(({ rule }) => !scale.rules[rule].ceiling);
  const costIn = (criterion: Criterion, some: Failure[]): number =>
    inPoints(totalPrice(faultsOf(some, [criterion], scale, maxScore)));

  // A fault that shows in several criteria is shared among them, by what it would cost in each alone.
  const faults = faultsOf(failures, open, scale, maxScore);
  const shares = faults.map((fault) => {
    const alone = open.map((criterion) => costIn(criterion, fault.failures));
    return alone.map((cost) => (cost * inPoints(fault.price)) / (sum(alone) || 1));
  });
  const owed = open.map((_, column) => sum(shares.map((row) => row[column])));
  const paid = open.map(({ points }, column) => Math.min(points, owed[column]));
  const withoutFaults = sum(criteria.map(({ id, points }) => settled.get(id) ?? points));
  const fromCriteria = withoutFaults - sum(paid);

  // What the program would earn if it counted as unfinished. No program earns less, or an attempt could score below a stub.
  const isAboutBehaviour = ({ id }: Criterion): boolean =>
    verdicts.some(({ criterion, kind }) => criterion === id && kind === "behaviour");
  const lostAsUnfinished = open.map((criterion) => {
    const kept = Math.max(0, criterion.points - costIn(criterion, failures));
    return criterion.points - kept * (isAboutBehaviour(criterion) ? 1 : shareWritten);
  });
  const asUnfinished = Math.min(inPoints(100 - highestPrice(scale)), withoutFaults - sum(lostAsUnfinished));

  const byFaults = Math.min(fromCriteria, Math.max(withoutFaults - inPoints(totalPrice(faults)), asUnfinished));
  const atMost = ceilings.length > 0 ? inPoints(100 - worstOf(ceilings).price) : Infinity;
  const score = Math.max(0, Math.min(byFaults, atMost));
  const unwritten = faults.find(({ severity }) => severity === "unwritten");
  const ceiling = unwritten ?? (atMost <= byFaults + EPSILON ? worstOf(ceilings) : undefined);

  // Points lost beyond the criteria are charged to the ceiling if there is one, and else to the faults that overflowed.
  const beyond = fromCriteria - score;
  const carried = shares.map((row) => sum(row.map((share, column) => (share * paid[column]) / (owed[column] || 1))));
  const unpaid = sum(owed) - sum(paid);
  const charges = faults.map((fault, row) => {
    const rest = ceiling || unpaid < EPSILON ? 0 : (beyond * (sum(shares[row]) - carried[row])) / unpaid;
    return { fault, points: carried[row] + rest };
  });
  return {
    scores: new Map([...settled, ...open.map(({ id, points }, column) => [id, points - paid[column]] as const)]),
    score,
    charges,
    ceiling,
    overdrawn: open.filter((_, column) => owed[column] > paid[column] + EPSILON).map(({ id }) => id),
  };
}

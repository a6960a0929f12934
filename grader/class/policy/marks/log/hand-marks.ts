// What the markers' actions on one submission add up to.
import { roundScore } from "../../../../model/scoring/rounding.js";
import { sum } from "../../../../util/lists/sum.js";
import type { DraftOf, RubricItem } from "./actions.js";
import type { WorkAction } from "./marking-state.js";

/** A criterion that a person marks. */
export interface HandCriterion {
  id: string;
  title: string;
  points: number;
  extraCredit: boolean;
  /** It starts at 0, and items add to it. Any other starts at its full points. */
  countsUp: boolean;
}

/** An annotation, with the words and the price that it has now. */
export interface PricedAnnotation {
  action: DraftOf<"annotate">;
  text: string;
  /** 0 for a further use of an item, since an item counts once. */
  points: number;
  criterion?: string;
  /** It was made on other files than the present ones, and nobody has finished those. */
  isStale: boolean;
}

export interface HandMarks {
  status: "unmarked" | "begun" | "finished" | "changed" | "disputed";
  annotations: PricedAnnotation[];
  /** By criterion id. One that no item touches is here only once the marking has been finished. */
  scores: Map<string, number>;
  /** What is added to the total, beside the criteria. */
  onTotal: number;
  /** The finishes that no later one replaced. There are two if two markers did not see each other's work. */
  finishes: DraftOf<"finish">[];
  /** Who finished it, or else who last annotated it. */
  marker?: string;
  /** Items and criteria that are used here, and that the rubric does not have. */
  unknown: string[];
}

export function handMarksOf(
  actions: WorkAction[],
  version: string,
  items: ReadonlyMap<string, RubricItem>,
  criteria: HandCriterion[],
): HandMarks {
  const allFinishes = actions.filter((action) => action.do === "finish");
  const finishes = allFinishes.filter(({ id }) => !allFinishes.some(({ after }) => after.includes(id)));
  const current = finishes.filter((finish) => finish.version === version);
  const unknown = new Set<string>();
  const counted = new Set<string>();
  const annotations = actions.flatMap((action): PricedAnnotation[] => {
    if (action.do !== "annotate") return [];
    const item = action.item === undefined ? undefined : items.get(action.item);
    if (action.item !== undefined && item === undefined) unknown.add(`the rubric item "${action.item}"`);
    const text = item?.title ?? action.text;
    if (text === undefined) return [];
    const { points = 0, criterion } = item ?? action;
    if (criterion !== undefined && !criteria.some(({ id }) => id === criterion)) {
      unknown.add(`the criterion "${criterion}"`);
    }
    const isRepeat = counted.has(chargeOf(action));
    counted.add(chargeOf(action));
    const isStale = action.version !== version && current.length === 0;
    return [{ action, text, points: isRepeat ? 0 : points, criterion, isStale }];
  });

  const pointsFor = (id: string | undefined): number =>
    roundScore(sum(annotations.filter(({ criterion }) => criterion === id).map(({ points }) => points)));
  const scores = new Map(
    criteria
      .filter(({ id }) => finishes.length > 0 || annotations.some(({ criterion }) => criterion === id))
      .map(({ id, points, countsUp }) => {
        const score = (countsUp ? 0 : points) + pointsFor(id);
        return [id, roundScore(Math.min(points, Math.max(0, score)))];
      }),
  );
  const isChanged = finishes.length > 0 || annotations.some(({ isStale }) => isStale);
  const unfinished = isChanged ? "changed" : actions.length > 0 ? "begun" : "unmarked";
  const finished = disagree(current, annotations) ? "disputed" : "finished";
  return {
    status: current.length > 0 ? finished : unfinished,
    annotations,
    scores,
    onTotal: pointsFor(undefined),
    finishes,
    marker: (finishes.at(-1) ?? actions.at(-1))?.by,
    unknown: [...unknown],
  };
}

function chargeOf({ item, id }: DraftOf<"annotate">): string {
  return item ?? id;
}

/** Adding up what two markers took off, each thinking that they were alone, would give a score that neither meant. */
function disagree(finishes: DraftOf<"finish">[], annotations: PricedAnnotation[]): boolean {
  const charges = new Set(annotations.filter(({ points }) => points !== 0).map(({ action }) => chargeOf(action)));
  const opinions = finishes.map(({ by }) => {
    const own = annotations.filter(({ action }) => action.by === by).map(({ action }) => chargeOf(action));
    return [...charges].map((charge) => own.includes(charge)).join();
  });
  return new Set(opinions).size > 1;
}

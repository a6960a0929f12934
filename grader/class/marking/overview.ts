// The class with every action applied: what the page shows of it, outside one submission.
import { roundScore } from "../../model/scoring/rounding.js";
import { sum } from "../../util/lists/sum.js";
import type { Draft } from "../policy/marks/log/actions.js";
import { handMarksOf, type HandCriterion, type HandMarks } from "../policy/marks/log/hand-marks.js";
import { markingStateOf, type MarkingState } from "../policy/marks/log/marking-state.js";
import { deal } from "./deal.js";
import type { ClassToMark, Submission } from "./protocol.js";

export type Status = HandMarks["status"] | "in a sheet";

export interface Row extends Submission {
  hand: HandMarks;
  status: Status;
  /** Who marked it, or else who was dealt it. */
  marker?: string;
  /** By criterion id, from the page or a sheet. */
  scores: Map<string, number>;
  /** The server has not scored the newest marks yet, so `score` is its last one plus their points. */
  isEstimate: boolean;
}

export interface Overview extends ClassToMark, MarkingState {
  rows: Row[];
  /** Those who are dealt work. */
  markers: string[];
  /** How many submissions have each item, by its id. */
  uses: Map<string, number>;
}

export function overviewOf(toMark: ClassToMark, actions: Draft[], isScored: boolean): Overview {
  const { settings, submissions } = toMark;
  const state = markingStateOf(actions, settings.items);
  const markers =
    settings.markers.length > 0 ? settings.markers : state.dealtTo.map((name) => ({ name, sections: [] }));
  const dealt = deal(submissions, markers);
  const rows = submissions.map((submission): Row => {
    const { key, version } = submission;
    const hand = handMarksOf(state.byStudent.get(key) ?? [], version, state.items, settings.criteria);
    const status = hand.status === "unmarked" && isInSheets(submission, settings.criteria) ? "in a sheet" : hand.status;
    const scores = scoresOf(submission, hand);
    const change = roundScore(sum([...scores.values()]) + hand.onTotal - submission.byHand);
    const isEstimate = !isScored && change !== 0 && !submission.isOverridden;
    return {
      ...submission,
      ...(isEstimate && {
        score: Math.max(0, roundScore(submission.score + change)),
        byHand: submission.byHand + change,
      }),
      ...{ hand, status, scores, isEstimate },
      marker: hand.finishes.length > 0 ? hand.marker : (dealt.get(key) ?? hand.marker),
    };
  });
  const uses = new Map([...state.items.keys()].map((id) => [id, rows.filter((row) => hasItem(row, id)).length]));
  return { ...toMark, ...state, rows, markers: markers.map(({ name }) => name), uses };
}

export function isMarked({ status }: Row): boolean {
  return status === "finished" || status === "in a sheet";
}

export function needsAnotherLook({ status }: Row): boolean {
  return status === "changed" || status === "disputed";
}

export function hasItem({ hand }: Row, item: string): boolean {
  return hand.annotations.some(({ action }) => action.item === item);
}

/** Someone who is dealt nothing, such as the instructor, goes through the whole class. */
export function pileOf({ rows, markers }: Overview, marker: string): Row[] {
  return markers.includes(marker) ? rows.filter((row) => row.marker === marker) : rows;
}

/** The marker's next unmarked submission after `key`, wrapping round. One that another marker has begun is skipped. */
export function nextUnmarked(overview: Overview, marker: string, key?: string): Row | undefined {
  const { rows } = overview;
  const pile = new Set(pileOf(overview, marker));
  const at = rows.findIndex((row) => row.key === key);
  return [...rows.slice(at + 1), ...rows.slice(0, Math.max(0, at))].find(
    (row) =>
      pile.has(row) &&
      !isMarked(row) &&
      (row.status !== "begun" || row.marker === marker || row.hand.marker === marker),
  );
}

function isInSheets({ inSheets }: Submission, criteria: HandCriterion[]): boolean {
  const isGiven = ({ id }: HandCriterion): boolean => Object.hasOwn(inSheets, id);
  return criteria.some(isGiven) && criteria.every((criterion) => criterion.extraCredit || isGiven(criterion));
}

function scoresOf({ inSheets }: Submission, { scores, annotations }: HandMarks): Map<string, number> {
  const byItems = [...scores].filter(([id]) => annotations.some(({ criterion }) => criterion === id));
  return new Map([...scores, ...Object.entries(inSheets), ...byItems]);
}

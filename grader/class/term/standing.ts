// A student's percentage for the term, by the course's weights and its rule for dropping the lowest.
import { roundScore } from "../../model/scoring/rounding.js";
import { groupBy } from "../../util/lists/group-by.js";
import { sum } from "../../util/lists/sum.js";
import type { Course } from "../policy/course/course.js";
import { dueOf, labelOf } from "../policy/course/grade-items.js";
import type { FolderSummary } from "./folder-summary.js";
import type { JoinedStudent } from "./join-students.js";
import type { TermCell, TermStudent } from "../gradebook/term.js";

export type Standing = Pick<TermStudent, "percent" | "percentSoFar" | "graceDaysLeft" | "cells">;

/** An assignment, or a part of one. */
export interface WeightedItem {
  label: string;
  id: string;
  part?: string;
  maxScore: number;
  /** Against the other items'. */
  weight: number;
  /** Its deadline is still to come. */
  isOpen: boolean;
}

export function hasWeights({ assignments }: Course): boolean {
  return Object.values(assignments).some((settings) => settings?.weight !== undefined);
}

/** With no weights, points count alike. Once any assignment has one, the others have 1, and parts share it by points. */
export function weightedItems(folders: FolderSummary[], course: Course): WeightedItem[] {
  // Several folders may hold one assignment, a section each.
  const items = [...new Map(folders.map((folder) => [labelOf(folder.assignment, folder.part), folder]))];
  return items.map(([label, { assignment: id, part, maxScore }]) => {
    const points = sum(items.filter(([, other]) => other.assignment === id).map(([, other]) => other.maxScore));
    const whole = hasWeights(course) ? (course.assignments[id]?.weight ?? 1) : points;
    const due = dueOf(course, id, part);
    return {
      label,
      id,
      part,
      maxScore,
      weight: points && (whole * maxScore) / points,
      isOpen: due !== Infinity && due > Date.now(),
    };
  });
}

export function standingOf(
  student: JoinedStudent,
  items: WeightedItem[],
  { dropLowest = 0, graceDays }: Course,
): Standing {
  const own = items.map((item) => ({ ...item, cell: student.cells.get(item.label)?.cell ?? absent(item) }));
  const counting = own.filter(
    ({ cell, weight }) => weight > 0 && cell.status !== "excused" && cell.status !== "not due",
  );
  const assignments = [...groupBy(counting, ({ id }) => id).values()].map((parts) => ({
    parts,
    weight: sum(parts.map(({ weight }) => weight)),
    share: sum(parts.map(({ cell }) => cell.score ?? 0)) / sum(parts.map(({ maxScore }) => maxScore)),
  }));
  // Of two that are as low, dropping the heavier helps more. One is always left.
  assignments.sort((a, b) => a.share - b.share || b.weight - a.weight);
  const dropped = assignments.splice(0, Math.min(dropLowest, assignments.length - 1)).flatMap(({ parts }) => parts);

  const weight = sum(assignments.map((each) => each.weight));
  const percentSoFar =
    weight > 0 ? roundScore((100 * sum(assignments.map((each) => each.weight * each.share))) / weight) : null;
  return {
    percent: counting.some(({ cell }) => cell.status === "held") ? null : percentSoFar,
    percentSoFar,
    graceDaysLeft:
      graceDays === undefined ? null : Math.max(0, graceDays - sum(own.map(({ cell }) => cell.graceUsed ?? 0))),
    cells: own.map((item) => (dropped.includes(item) ? { ...item.cell, dropped: true } : item.cell)),
  };
}

function absent({ isOpen }: WeightedItem): TermCell {
  return { status: isOpen ? "not due" : "missing", score: isOpen ? null : 0, mistakes: [], shownMistakes: [] };
}

import { loadAssignment } from "../assignment/load.js";
import type { Assignment } from "../assignment/schema.js";

const assignments = new Map<string, Assignment>();

/** Loads an assignment once for each thread. */
export function assignmentAt(folder: string): Assignment {
  if (!assignments.has(folder)) assignments.set(folder, loadAssignment(folder));
  return assignments.get(folder)!;
}

export function isInPart({ criteria }: Assignment, criterionId: string, part: string | undefined): boolean {
  return part === undefined || criteria.some((criterion) => criterion.id === criterionId && criterion.part === part);
}

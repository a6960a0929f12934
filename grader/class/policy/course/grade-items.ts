// What a course grades over its term, and where the files of each are.
import path from "node:path";
import { parseTime } from "../lateness/times.js";
import { besideCourse, type Course } from "./course.js";
import type { ByPart } from "./schema.js";

/** What gets one column in a gradebook: an assignment, or a part of one that is graded apart. */
export interface GradeItem {
  id: string;
  part?: string;
  label: string;
  /** In milliseconds. Infinite if it has no deadline. */
  due: number;
  download?: string;
  results: string;
}

/** In the order of their deadlines, and where those are the same, of the course file. */
export function gradeItemsOf(course: Course): GradeItem[] {
  const items = Object.entries(course.assignments).flatMap(([id, settings]) => {
    const { due, download, results } = settings ?? {};
    // One download has all the parts in it, whatever their deadlines.
    const byPart = [download, results, ...(typeof download === "string" ? [] : [due])];
    const parts = [...new Set(byPart.flatMap((value) => (typeof value === "object" ? Object.keys(value) : [])))];
    return (parts.length > 0 ? parts : [undefined]).map((part): GradeItem => {
      const own = forPart(download, part);
      const shared = typeof results === "string" ? results.replace(/[\\/]+$/, "") : path.join("results", id);
      const folder = (typeof results === "object" && forPart(results, part)) || (part ? `${shared}-${part}` : shared);
      return {
        id,
        part,
        label: labelOf(id, part),
        due: dueOf(course, id, part),
        download: own && besideCourse(course, own),
        results: besideCourse(course, folder),
      };
    });
  });
  return items.sort((a, b) => (a.due === b.due ? 0 : a.due - b.due));
}

/** Work on all parts together is held to the last deadline. */
export function dueOf({ assignments, timeZone }: Course, id: string, part?: string): number {
  const due = assignments[id]?.due ?? {};
  const written =
    typeof due === "string" || part !== undefined ? [forPart(due, part) ?? []].flat() : Object.values(due);
  return written.length === 0 ? Infinity : Math.max(...written.map((text) => parseTime(text, timeZone).toMillis()));
}

export function labelOf(id: string, part?: string): string {
  return part === undefined ? id : `${id} ${part}`;
}

export function forPart(value: ByPart | undefined, part = ""): string | undefined {
  return typeof value === "object" ? value[part] : value;
}

import type { z } from "zod";
import type { Course } from "./course.js";
import type { courseSchema } from "./schema.js";

/**
 * What students may know of a course, as the contents of a course.yaml of their own. It lists what to keep, so a
 * setting that is added later stays private until it is named here.
 */
export function publicCourse(course: Course, assignmentIds?: string[]): z.input<typeof courseSchema> {
  const { formatVersion, name, timeZone, late, lint } = course;
  const assignments = Object.entries(course.assignments)
    .filter(([id]) => assignmentIds?.includes(id) ?? true)
    .map(([id, settings]) => {
      const { due, points, manual, mustPass, late, lint } = settings ?? {};
      return [id, withoutUndefined({ due, points, manual, mustPass, late, lint })];
    });
  return withoutUndefined({ formatVersion, name, timeZone, late, lint, assignments: Object.fromEntries(assignments) });
}

function withoutUndefined<Fields extends object>(fields: Fields): Partial<Fields> {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<Fields>;
}

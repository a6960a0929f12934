import type { Assignment } from "../../../model/assignment/schema.js";
import { didYouMean } from "../../../util/text/nearest.js";
import type { RubricItem } from "../marks/log/actions.js";
import type { HandCriterion } from "../marks/log/hand-marks.js";
import { settingsFor, type Course } from "./course.js";
import { rubricFor } from "./rubric.js";

/** What a course says about marking one assignment or part by hand. It is plain data. */
export interface MarkingSettings {
  title: string;
  criteria: HandCriterion[];
  items: RubricItem[];
  /** Those without sections share the work that is in nobody's section. */
  markers: { name: string; sections: string[] }[];
  hideNames: boolean;
}

export function markingFor(course: Course, assignment: Assignment, part?: string): MarkingSettings {
  const { rubric = [], countUp = [], markers = [], hideNames = false, errorAt } = settingsFor(course, assignment);
  const manual = rubricFor(course, assignment).criteria.filter((criterion) => criterion.manual);
  const ids = manual.map(({ id }) => id);
  const requireManual = (keyPath: PropertyKey[], id: string): void => {
    if (ids.includes(id)) return;
    const advice = didYouMean(id, ids) || ' Add it under "manual", or name no criterion.';
    throw errorAt(keyPath, `"${id}" is not a criterion that a person marks.${advice}`);
  };
  countUp.forEach((id, index) => requireManual(["countUp", index], id));
  rubric.forEach(({ id, criterion }, index) => {
    if (criterion !== undefined) requireManual(["rubric", index, "criterion"], criterion);
    if (rubric.findIndex((item) => item.id === id) < index) {
      throw errorAt(["rubric", index], `There is already a rubric item "${id}". Choose another id.`);
    }
  });

  const criteria = manual
    .filter((criterion) => part === undefined || criterion.part === part)
    .map(({ id, title, points, extraCredit }) => ({
      ...{ id, title, points, extraCredit },
      countsUp: extraCredit || countUp.includes(id),
    }));
  const partTitle = assignment.parts.find(({ id }) => id === part)?.title;
  return {
    title: partTitle ? `${assignment.title}: ${partTitle}` : assignment.title,
    criteria,
    items: rubric.filter(({ criterion }) => criterion === undefined || criteria.some(({ id }) => id === criterion)),
    markers: Array.isArray(markers)
      ? [...new Set(markers)].map((name) => ({ name, sections: [] }))
      : Object.entries(markers).map(([name, sections]) => ({ name, sections: [sections ?? []].flat().map(String) })),
    hideNames,
  };
}

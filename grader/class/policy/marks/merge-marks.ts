import type { Mark } from "./assign-marks.js";
import { COMMENT, DAYS_LATE, OVERRIDE, VERSION } from "./read-marks.js";

/** What all the sheets together say about one student. */
export interface Marks {
  /** Scores by criterion id. */
  criteria: Map<string, number>;
  override?: number;
  daysLate?: number;
  comments: string[];
  flags: string[];
  inConflict: boolean;
}

/**
 * Merges marks, given the student's own and then their group's. A mark for the present work replaces one for earlier
 * work. Marks that disagree are left out: which marker is right is not for a program to say.
 */
export function mergeMarks(sources: Mark[][]): Marks {
  const all = sources.flat();
  const agreed = new Map<string, number>();
  const flags: string[] = [];
  let inConflict = false;

  for (const column of new Set(all.map((mark) => mark.column).filter((name) => name !== COMMENT))) {
    const [given] = sources.map((marks) => marks.filter((mark) => mark.column === column)).filter((m) => m.length > 0);
    const current = given.filter(({ changedTo }) => changedTo === undefined);
    const counted = current.length > 0 ? current : given;
    const [{ value, place, changedTo }] = counted;
    if (counted.some((mark) => mark.value !== value)) {
      inConflict = true;
      const opinions = counted.map((mark) => `${mark.value} (${mark.place})`).join(" and ");
      flags.push(`Marks for ${column} disagree: ${opinions}. Change or clear one.`);
      continue;
    }
    agreed.set(column, Number(value));
    if (changedTo === undefined) continue;
    flags.push(
      `The submission has changed since its ${column === OVERRIDE ? column : `${column} mark`} of ${value} was given ` +
        `(${place}). That still counts. To confirm it, put ${changedTo} in the row's ${VERSION} column.`,
    );
  }

  return {
    criteria: new Map([...agreed].filter(([column]) => column !== OVERRIDE && column !== DAYS_LATE)),
    override: agreed.get(OVERRIDE),
    daysLate: agreed.get(DAYS_LATE),
    comments: [...new Set(all.filter(({ column }) => column === COMMENT).map(({ value }) => String(value)))],
    flags,
    inConflict,
  };
}

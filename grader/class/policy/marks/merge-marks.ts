import type { Mark } from "./assign-marks.js";
import { ADJUSTMENT_FOR, COMMENT, DAYS_LATE, OVERRIDE, VERSION } from "./read-marks.js";

/** What all the sheets together say about one student. */
export interface Marks {
  /** Scores by criterion id. */
  criteria: Map<string, number>;
  override?: number;
  daysLate?: number;
  adjustments: { points: number; reason: string }[];
  comments: string[];
  /** The mark that counts in each column. */
  counted: Mark[];
  flags: string[];
  inConflict: boolean;
}

/**
 * Merges marks, given the student's own and then their group's. The instructor's outrank all others, and a mark for the
 * present work replaces one for earlier work. Other marks that disagree are left out, for a person to settle.
 */
export function mergeMarks(sources: Mark[][]): Marks {
  const all = sources.flat();
  const byRank = [...sources.map((marks) => marks.filter(({ isInstructors }) => isInstructors)), ...sources];
  const agreed = new Map<string, Mark>();
  const flags: string[] = [];
  let inConflict = false;

  for (const column of new Set(all.map((mark) => mark.column).filter((name) => name !== COMMENT))) {
    const [given] = byRank.map((marks) => marks.filter((mark) => mark.column === column)).filter((m) => m.length > 0);
    const current = given.filter(({ changedTo }) => changedTo === undefined);
    const counted = current.length > 0 ? current : given;
    const [{ value, place, changedTo }] = counted;
    if (counted.some((mark) => mark.value !== value)) {
      inConflict = true;
      const opinions = counted.map((mark) => `${mark.value} (${mark.place})`).join(" and ");
      flags.push(`Marks for ${column} disagree: ${opinions}. Change or clear one.`);
      continue;
    }
    agreed.set(column, counted[0]);
    if (changedTo === undefined) continue;
    flags.push(
      `The submission has changed since its ${column === OVERRIDE ? column : `${column} mark`} of ${value} was given ` +
        `(${place}). That still counts. To confirm it, put ${changedTo} in the row's ${VERSION} column.`,
    );
  }

  const numbers = new Map([...agreed].map(([column, { value }]) => [column, Number(value)]));
  const isAdjustment = (column: string): boolean => column.startsWith(ADJUSTMENT_FOR);
  const isCriterion = (column: string): boolean => column !== OVERRIDE && column !== DAYS_LATE && !isAdjustment(column);
  const override = agreed.get(OVERRIDE);
  const hidden = [...agreed.values()].find(({ column, isInstructors }) => isInstructors && !isAdjustment(column));
  if (override && !override.isInstructors && hidden) {
    inConflict = true;
    flags.push(
      `A marker's override (${override.place}) would hide the instructor's ${hidden.column} (${hidden.place}). ` +
        "Clear it, or give an override in the instructor's sheet.",
    );
  }
  return {
    criteria: new Map([...numbers].filter(([column]) => isCriterion(column))),
    override: numbers.get(OVERRIDE),
    daysLate: numbers.get(DAYS_LATE),
    adjustments: [...numbers]
      .filter(([column]) => isAdjustment(column))
      .map(([column, points]) => ({ points, reason: column.slice(ADJUSTMENT_FOR.length) })),
    counted: [...agreed.values()],
    comments: [...new Set(all.filter(({ column }) => column === COMMENT).map(({ value }) => String(value)))],
    flags,
    inConflict,
  };
}

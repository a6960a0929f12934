// What shows only over several assignments: who is missing work or falling, and which mistakes persist.
import { meanOf, medianOf } from "../../util/lists/averages.js";
import { compareText } from "../../util/lists/compare-text.js";
import type { Concern, PersistentMistake, TermAssignment, TermCell } from "../gradebook/term.js";

/** In percentage points, below the student's own earlier work. */
const FALL = 15;

/** Makes a function that gives the concerns about one student's cells. */
export function concernFinder(assignments: TermAssignment[], rows: TermCell[][]): (cells: TermCell[]) => Concern[] {
  const percentsOf = (cells: TermCell[]): { index: number; percent: number }[] =>
    cells.flatMap(({ status, score }, index) => {
      const { maxScore } = assignments[index];
      return status === "graded" && maxScore > 0 ? { index, percent: (100 * score!) / maxScore } : [];
    });
  const all = rows.flatMap(percentsOf);
  const medians = assignments.map((_, at) =>
    medianOf(all.filter(({ index }) => index === at).map(({ percent }) => percent)),
  );

  return (cells) => {
    const concerns: Concern[] = [];
    const missing = assignments.filter((_, index) => cells[index].status === "missing").map(({ title }) => title);
    if (missing.length > 0)
      concerns.push({ kind: "missing", text: `Missing ${new Intl.ListFormat("en").format(missing)}.` });

    const before = percentsOf(cells);
    const latest = before.pop();
    if (!latest || before.length === 0) return concerns;
    const usual = meanOf(before.map(({ percent }) => percent));
    // An assignment that the whole class found harder is no sign about anyone.
    const classFall = Math.max(0, meanOf(before.map(({ index }) => medians[index])) - medians[latest.index]);
    if (usual - latest.percent - classFall >= FALL) {
      const text = `Fell to ${Math.round(latest.percent)}% on ${assignments[latest.index].title}, from a mean of ${Math.round(usual)}% before.`;
      concerns.push({ kind: "falling", text });
    }
    return concerns;
  };
}

export function persistentMistakes(students: { id: string; cells: TermCell[] }[]): PersistentMistake[] {
  const found = new Map<string, PersistentMistake>();
  for (const { id, cells } of students) {
    const seen = new Set<string>();
    cells.forEach(({ mistakes }, index) => {
      for (const mistake of mistakes) {
        const tally = found.get(mistake.key) ?? { ...mistake, counts: cells.map(() => 0), students: [] };
        found.set(mistake.key, tally);
        tally.counts[index]++;
        if (seen.has(mistake.key) && tally.students.at(-1) !== id) tally.students.push(id);
        seen.add(mistake.key);
      }
    });
  }
  return [...found.values()]
    .filter((mistake) => mistake.students.length > 0)
    .sort((a, b) => b.students.length - a.students.length || compareText(a.key, b.key));
}

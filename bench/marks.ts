// How near rollcall's scores are to marks that were given from the spec, without seeing them.
import { fileGrader } from "../grader/authoring/verify/graded-run.js";
import { createEngine } from "../grader/host/create-engine.js";
import type { Assignment } from "../grader/model/assignment/schema.js";
import { meanOf } from "../grader/util/lists/averages.js";
import { editedProgram, heldOut, type Edit } from "./corpus.js";
import type { Figure } from "./figure.js";

interface Marked {
  name: string;
  base: string;
  edits: Edit[];
  /** In percent, extra credit left out. */
  mark: number;
}

const [MEAN_GAP, NEAR, SHARE_NEAR] = [5, 10, 0.9];

export async function benchMarks(assignments: Assignment[]): Promise<Figure[]> {
  const engine = createEngine();
  const gapsOf = (assignment: Assignment): Promise<number>[] =>
    heldOut<Marked>(assignment.id, "marked.json").map(async ({ name, base, edits, mark }) => {
      const { percent } = await fileGrader(assignment, engine)(editedProgram(assignment.id, base, edits));
      if (Math.abs(percent - mark) > NEAR) console.error(`${assignment.id} ${name}: scored ${percent}, marked ${mark}`);
      return Math.abs(percent - mark);
    });
  const gaps = await Promise.all(assignments.flatMap(gapsOf)).finally(() => engine.close());
  const [mean, near] = [meanOf(gaps), gaps.filter((gap) => gap <= NEAR).length];
  return [
    {
      name: `Mean gap to the marks of ${gaps.length} faulty programs`,
      ...{ measured: mean, baseline: 100, unit: "points", ratio: mean / 100 },
      ...{ target: `at most ${MEAN_GAP} points in 100`, met: mean <= MEAN_GAP },
    },
    {
      name: `Scores within ${NEAR} points of the mark`,
      ...{ measured: near, baseline: gaps.length, unit: "programs", ratio: near / gaps.length },
      ...{ target: `at least ${SHARE_NEAR} of them`, met: near / gaps.length >= SHARE_NEAR },
    },
  ];
}

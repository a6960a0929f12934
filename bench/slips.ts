// How often `firstStep` has the line of a beginner's slip, and names it.
import { createEngine } from "../grader/host/create-engine.js";
import type { Assignment } from "../grader/model/assignment/schema.js";
import { scoreSubmission } from "../grader/model/scoring/score.js";
import { editedProgram, heldOut, type Edit } from "./corpus.js";
import type { Figure } from "./figure.js";

interface Slip extends Edit {
  name: string;
  base: string;
  group: "compiler" | "slip" | "logic";
  /** Any of these is right. */
  lines: number[];
  /** Whether teachers have a name for it. If so, a message that names it matches `words`. */
  named: boolean;
  words?: string;
}

const [SHARE_ON_LINE, SHARE_NAMED] = [0.8, 0.9];

export async function benchSlips(assignments: Assignment[]): Promise<Figure[]> {
  const engine = createEngine();
  async function judge(assignment: Assignment, slip: Slip): Promise<Slip & { isOnLine: boolean; isNamed: boolean }> {
    const examination = await engine.examineAndLocate({
      assignment,
      files: editedProgram(assignment.id, slip.base, [slip]),
      scope: "all",
    });
    const { firstStep: step } = scoreSubmission(slip.name, examination, assignment.criteria);
    const isOnLine = step?.file === slip.file && slip.lines.includes(step.line ?? 0);
    const isNamed = slip.named && new RegExp(slip.words ?? "", "i").test(`${step?.message ?? ""} ${step?.hint ?? ""}`);
    if (!isOnLine || isNamed !== slip.named) {
      console.error(
        `${assignment.id} ${slip.name} (line ${slip.lines}): ${step?.line} ${step?.message.split("\n")[0]}`,
      );
    }
    return { ...slip, isOnLine, isNamed };
  }
  const judged = await Promise.all(
    assignments.flatMap((assignment) =>
      heldOut<Slip>(assignment.id, "slips.json").map((slip) => judge(assignment, slip)),
    ),
  ).finally(() => engine.close());

  const figure = (name: string, outcomes: boolean[], share: number): Figure => {
    const [measured, baseline] = [outcomes.filter(Boolean).length, outcomes.length];
    const ratio = measured / baseline;
    return { name, measured, baseline, unit: "slips", ratio, target: `at least ${share} of them`, met: ratio >= share };
  };
  const onLine = (slips: typeof judged): boolean[] => slips.map(({ isOnLine }) => isOnLine);
  return [
    figure("The first step has the slip's line", onLine(judged), SHARE_ON_LINE),
    figure("The same, for logical slips alone", onLine(judged.filter(({ group }) => group === "logic")), SHARE_ON_LINE),
    figure(
      "It names a slip that has a name",
      judged.flatMap(({ named, isNamed }) => (named ? isNamed : [])),
      SHARE_NAMED,
    ),
  ];
}

// One action on the marking page, in a large class that is already marked, against scoring that class again.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { MarkingSession } from "../grader/class/marking/marking-session.js";
import { overviewOf } from "../grader/class/marking/overview.js";
import type { Change, Draft } from "../grader/class/policy/marks/log/actions.js";
import { LOG_FORMAT_VERSION, logOf } from "../grader/class/policy/marks/log/log-files.js";
import type { Assignment } from "../grader/model/assignment/schema.js";
import { grade, rescore } from "../grader/node/index.js";
import { writeFiles, type Programs } from "./classes.js";
import type { Figure } from "./figure.js";
import { inScratchFolder, median } from "./measure.js";

const CLASS_SIZE = 1000;
const DISTINCT_PROGRAMS = 20;
const COMMENTS_EACH = 4;
const TRIES = 15;
const MARKER = "Bench";

export function benchMarking(assignment: Assignment, { ordinary }: Programs): Promise<Figure[]> {
  return inScratchFolder(async (scratch) => {
    const [input, out] = [path.join(scratch, "class"), path.join(scratch, "results")];
    for (let index = 0; index < CLASS_SIZE; index++) {
      writeFiles(path.join(input, `s${index}`), ordinary[index % DISTINCT_PROGRAMS].files);
    }
    const { submissions } = await grade(assignment.id, input, { out, locate: false });
    const actions = submissions.flatMap(({ id, version }) =>
      [
        ...Array.from({ length: COMMENTS_EACH }, (_, line) => commentOn(id, version, line + 1)),
        draftOf({ do: "finish", student: id, version, after: [] }),
      ].map((draft) => ({ ...draft, at: new Date().toISOString() })),
    );
    const lines = [{ formatVersion: LOG_FORMAT_VERSION, assignment: assignment.id }, ...actions];
    fs.writeFileSync(logOf(out, MARKER), lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
    await rescore(out);

    const session = new MarkingSession(out, { isUpToDate: () => false });
    const first = session.newsSince("");
    const [{ key, version }] = first.class!.submissions;
    let { cursor } = first;
    const shown = timesOf(() => overviewOf(first.class!, first.actions, false));
    const saved = timesOf(() => {
      session.save(commentOn(key, version, 1));
      ({ cursor } = session.newsSince(cursor));
    });
    const startedAt = performance.now();
    await rescore(out);
    const baseline = performance.now() - startedAt;
    const figureOf = (what: string, times: number[]): Figure => {
      const [measured, name] = [median(times), `Marking ${CLASS_SIZE}: ${what}`];
      const ratio = baseline / measured;
      return { name, measured, baseline, unit: "ms", ratio, target: "at least 20 times faster", met: ratio >= 20 };
    };
    return [figureOf("the page works out an action", shown), figureOf("the server saves it", saved)];
  });
}

function commentOn(student: string, version: string, line: number): Draft {
  const place = { file: "made-up.ts", line, code: "const madeUp = true;" };
  return draftOf({ do: "annotate", student, version, ...place, text: "Made up for the benchmark.", points: -0.5 });
}

function draftOf(change: Change): Draft {
  return { ...change, id: randomUUID(), by: MARKER };
}

function timesOf(work: () => unknown): number[] {
  return Array.from({ length: TRIES }, () => {
    const startedAt = performance.now();
    work();
    return performance.now() - startedAt;
  });
}

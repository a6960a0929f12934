// Whether the reference really prints the transcripts in the spec. Its draws are not given, so they are searched for.
import type { Job } from "../../model/job.js";
import { submissionFor } from "./run-checks.js";
import { seededRandom } from "../sandbox/seeded-random.js";
import { selectSources } from "../compiler/sources/select-sources.js";
import { finishCheck, setSubmission, type Submission } from "../testing/current.js";
import { outcomeOf } from "../testing/failure.js";
import { load } from "../testing/program.js";

const MOST_RUNS = 6000;
const DRAWS_PER_RUN = 400;

interface Attempt {
  draws: number[];
  screen: string;
  /** How many characters agree with the transcript, from its start. */
  matched: number;
  /** How many draws had been used at the start of each piece of output, and where on the screen that was. */
  marks: { position: number; drawsUsed: number }[];
}

/** Runs in a worker. `files` are the reference's. */
export async function transcriptProblems({ assignment, files }: Job): Promise<string[]> {
  const spec = assignment.texts["spec.md"] ?? "";
  const submission = await submissionFor(assignment, selectSources(assignment, files).sources);
  setSubmission(submission);

  return [...spec.matchAll(/^```transcript[ \t]*\n([^]*?)^```/gm)].flatMap(({ 1: block, index }) => {
    const wanted = tidy(block);
    const best = closestRun(submission, wanted);
    if (best.screen === wanted) return [];
    const row = wanted.slice(0, best.matched).split("\n").length - 1;
    const line = spec.slice(0, index).split("\n").length + 1 + row;
    const [expected, got] = [wanted, best.screen].map((text) => text.split("\n")[row] ?? "(nothing more)");
    return `spec.md:${line}: the reference does not print this transcript. Mend one or the other.\n  spec:      ${expected}\n  reference: ${got}`;
  });
}

/** Keeps the draws that led to matching output, and tries new ones from there on. */
function closestRun(submission: Submission, wanted: string): Attempt {
  const random = seededRandom(wanted);
  const newDraws = (): number[] => Array.from({ length: DRAWS_PER_RUN }, random);
  let best = attempt(submission, wanted, newDraws());
  for (let run = 1; run < MOST_RUNS && best.screen !== wanted && best.marks.at(-1)?.drawsUsed; run++) {
    const matching = best.marks.filter(({ position }) => position <= best.matched);
    // Usually only the last piece is to blame. Now and then an earlier one is, as when a choice shows only later.
    const stepsBack = Math.floor(-Math.log2(random()) * (run % 8 === 0 ? 2 : 0.5));
    const kept = best.draws.slice(0, matching.at(-1 - stepsBack)?.drawsUsed ?? 0);
    const next = attempt(submission, wanted, [...kept, ...newDraws()]);
    if (next.matched >= best.matched) best = next;
  }
  return best;
}

function attempt(submission: Submission, wanted: string, draws: number[]): Attempt {
  submission.watcher = () => {};
  const program = load();
  const marks: Attempt["marks"] = [];
  program.queueDraws(draws);
  submission.watcher = () => {
    marks.push({ position: tidy(program.transcript).length, drawsUsed: draws.length - program.queuedDrawsLeft() });
  };
  // What the user typed is the rest of the line on which the program stopped to ask.
  program.onInput(() => {
    const shown = program.transcript.split("\n");
    const line = wanted.split("\n")[shown.length - 1];
    return line?.startsWith(shown.at(-1)!.trimEnd()) ? line.slice(shown.at(-1)!.length) : undefined;
  });
  outcomeOf(() => program.run());
  finishCheck();

  const screen = tidy(program.transcript);
  let matched = 0;
  while (matched < wanted.length && wanted[matched] === screen[matched]) matched++;
  return { draws, screen, matched, marks };
}

function tidy(text: string): string {
  return text.replace(/ +$/gm, "").trimEnd();
}

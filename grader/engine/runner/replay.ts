import type { Assignment } from "../../model/assignment/schema.js";
import { checkId } from "../../model/checks/check-id.js";
import type { RealmFactory } from "../sandbox/realm.js";
import { selectSources } from "../compiler/sources/select-sources.js";
import { didYouMean } from "../../util/text/nearest.js";
import { UserError } from "../../util/user-error.js";
import type { Job, Verdict } from "../../model/job.js";
import { submissionFor } from "./run-checks.js";
import { runSuites } from "./run-suites.js";

export interface ReplayJob extends Job {
  /** A check's id, or its name. */
  check: string;
  /** Leaves out the tests that come before it in an ordinary jest suite. */
  isAlone?: boolean;
}

export interface Replay {
  verdict: Verdict;
  /** What the program showed, each time that the check started it. */
  screens: string[];
}

const LONGEST_SCREEN = 20_000;

/** Runs one check again, on the same draws and input, and keeps what the program prints. `realms` replaces the sandbox. */
export async function replay(job: ReplayJob, realms?: RealmFactory, onShown?: (text: string) => void): Promise<Replay> {
  const { assignment } = job;
  const { sources, notes } = selectSources(assignment, job.files);
  if (sources.length === 0) throw new UserError(notes.join("\n"));

  const screens: string[] = [];
  const submission = await submissionFor(assignment, sources);
  if (realms) submission.realms = realms;
  submission.watcher = (event) => {
    if (event.kind === "started") return void screens.push("");
    const text = event.text + (event.kind === "typed" ? "\n" : "");
    if (screens.at(-1)!.length < LONGEST_SCREEN) screens[screens.length - 1] += text;
    onShown?.(text);
  };

  const known: string[] = [];
  const includes = (criterion: string, name: string): boolean => {
    known.push(checkId(criterion, name));
    return job.check === known.at(-1) || job.check === name;
  };
  const [verdict] = (
    await runSuites(submission, { scope: job.scope, seed: job.seed, includes, runsOnlyIncluded: job.isAlone })
  ).verdicts;
  if (!verdict) throw unknownCheck(job.check, known, assignment);
  return { verdict, screens };
}

function unknownCheck(typed: string, known: string[], { id }: Assignment): UserError {
  return new UserError(
    `${id} has no check "${typed}" that runs the program.${didYouMean(typed, known)}\n` +
      "Copy the replay command from a failed check, or give the check's whole name in quotes.",
  );
}

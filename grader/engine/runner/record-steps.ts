import type { Verdict } from "../../model/job.js";
import type { Choices, Ending, Recording, Subject } from "../../model/steps/recording.js";
import { codeFiles, compileProgram, type CompiledProgram } from "../compiler/compile-program.js";
import { selectSources } from "../compiler/sources/select-sources.js";
import { sandboxRealms } from "../sandbox/quickjs/realms.js";
import type { Realm, RealmFactory } from "../sandbox/realm.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import { ProbedProgram } from "../steps/probed-program.js";
import { recordProgram } from "../steps/record-program.js";
import { currentCheck } from "../testing/current.js";
import { replay, type ReplayJob } from "./replay.js";

export interface StepsJob {
  subject: Subject;
  choices: Choices;
}

const NOT_AS_GRADED: Ending = {
  kind: "failed",
  message: "The run has ended, but not as it does in grading.",
  hint: "This test depends on what the tests before it did, and those are left out here.",
};

export function recordSteps({ subject, choices }: StepsJob): Promise<Recording> {
  return "check" in subject ? recordCheck(subject, choices.run) : recordProgram(subject, choices);
}

/**
 * A check may start the program many times. It is replayed as it was graded, for its verdict; then by itself, to find
 * the run that failed; and then with probes in that one run.
 */
async function recordCheck(graded: ReplayJob, wanted: number | undefined): Promise<Recording> {
  const { verdict } = await replay(graded);
  const job = { ...graded, isAlone: true };
  const realms = await sandboxRealms();
  const sources = codeFiles(selectSources(job.assignment, job.files).sources);
  const isRun = ({ modules }: CompiledProgram): boolean => modules.some(({ path }) => path === sources[0].path);

  const runs: Realm[] = [];
  const failedRuns = new Map<string, Sandbox | undefined>();
  const { verdict: alone } = await replay(job, (program, callbacks) => {
    const realm = realms(program, callbacks);
    if (isRun(program)) runs.push(realm);
    currentCheck().failedRuns = failedRuns;
    return realm;
  });
  const failed = runs.findIndex((realm) => realm === failedRuns.get(alone.message ?? "")?.realm);
  const run = wanted ?? (failed >= 0 ? failed : runs.length - 1);

  const compile = (files: typeof sources): CompiledProgram =>
    compileProgram(job.assignment, files, { forSandbox: true });
  const probed = new ProbedProgram(compile(sources), sources, compile);
  let [started, isAsking] = [0, false];
  const recording: RealmFactory = (program, callbacks) => {
    if (!isRun(program) || started++ !== run) return realms(program, callbacks);
    const answer = (question: string): string => {
      isAsking = true;
      const reply = callbacks.answer(question);
      isAsking = false;
      return reply;
    };
    return probed.newRealm(realms, program, { ...callbacks, answer });
  };
  await replay(job, recording, (text) => isAsking && probed.log.print(text));
  return {
    sources,
    ...probed.log.close(alone.message === verdict.message ? endingOf(verdict) : NOT_AS_GRADED),
    check: { verdict, run, runs: runs.length },
  };
}

function endingOf({ status, hint }: Verdict): Ending {
  if (status === "failed") return { kind: "failed", message: "The run has ended, and the check fails.", hint };
  return {
    kind: "finished",
    message: `The run has ended, and the check ${status === "passed" ? "passes" : "does not count"}.`,
  };
}

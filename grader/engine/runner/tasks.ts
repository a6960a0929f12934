// What a worker thread can be asked to do. Each task loads its own tools, so that a thread loads only what it uses.
import type { Job } from "../../model/job.js";
import type { SearchJob } from "../../model/search-job.js";
import { messageOf, UserError } from "../../util/user-error.js";
import type { Cursor } from "../compiler/language-service.js";
import { host, type TaskReply } from "../platform/host.js";
import type { analyseCode } from "./analyse-code.js";
import type { PlayJob } from "./compile-to-play.js";
import type { StepsJob } from "./record-steps.js";
import type { ReplayJob } from "./replay.js";
import type { ChecksJob, SuiteChoice } from "./run-checks.js";
import type { TestsJob } from "./student-tests/judge-tests.js";
import type { OwnTestsJob } from "./student-tests/try-own-tests.js";

type Analyser = { analyseCode: typeof analyseCode };

/** Analysing takes the type checker and ESLint. Running takes jest and QuickJS. */
const tools = {
  analysing: async () => (host().bundledAnalyser?.() as Analyser | undefined) ?? import("./analyse-code.js"),
  running: () => import("./run-checks.js"),
};

const tasks = {
  analyse: async (job: Job) => (await tools.analysing()).analyseCode(job),
  compileToPlay: async (job: PlayJob) => (await import("./compile-to-play.js")).compileToPlay(job),
  decode: async (files: Uint8Array[]) => files.map((await import("../../util/text/decode.js")).decodeLines),
  complete: async (cursor: Cursor) => (await import("../compiler/language-service.js")).completionsAt(cursor),
  describe: async (cursor: Cursor) => (await import("../compiler/language-service.js")).descriptionAt(cursor),
  check: async (job: ChecksJob) => (await tools.running()).runChecks(job),
  checkStarter: async (choice: SuiteChoice) => (await tools.running()).runChecksOnStarter(choice),
  judgeTests: async (job: TestsJob) => (await import("./student-tests/judge-tests.js")).judgeTests(job),
  tryOwnTests: async (job: OwnTestsJob) => (await import("./student-tests/try-own-tests.js")).tryOwnTests(job),
  locate: async (job: SearchJob) => (await import("./locate-fault.js")).locateFault(job),
  replay: async (job: ReplayJob) => (await import("./replay.js")).replay(job),
  steps: async (job: StepsJob) => (await import("./record-steps.js")).recordSteps(job),
  ownTests: async (job: OwnTestsJob) => (await import("./student-tests/run-own-tests.js")).runOwnTests(job),
  transcriptProblems: async (job: Job) => (await import("./transcripts.js")).transcriptProblems(job),
};

export type WorkerKind = keyof typeof tools;
export type TaskName = keyof typeof tasks;
export type InputOf<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0];
export type OutputOf<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>;

/** Plain data, as is what comes of it, so both can cross between threads. */
export interface Task<Name extends TaskName = TaskName> {
  name: Name;
  input: InputOf<Name>;
}

/** Lets a new thread load the tools of its kind before its first task comes. */
export async function loadTools(kind: WorkerKind): Promise<void> {
  await tools[kind]();
}

function runTask<Name extends TaskName>({ name, input }: Task<Name>): Promise<OutputOf<Name>> {
  return tasks[name](input as never) as Promise<OutputOf<Name>>;
}

/** Never rejects. */
export function replyTo(task: Task, onError?: (error: unknown) => void): Promise<TaskReply> {
  return runTask(task).then(
    (output) => ({ output }),
    (error: unknown) => {
      onError?.(error);
      return { error: messageOf(error), isUserError: error instanceof UserError };
    },
  );
}

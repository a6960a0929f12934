import inspector from "node:inspector";
import { findAssignment } from "../../host/load-assignment.js";
import { setHost } from "../../engine/platform/host.js";
import { debugRealms } from "../../host/debug-realms.js";
import { nodeHost } from "../../host/node-host.js";
import { createEngine } from "../../host/create-engine.js";
import type { Job } from "../../model/job.js";
import type { Replay } from "../../engine/runner/replay.js";
import { checkText } from "../../model/feedback-text.js";
import { terminalColors } from "../../host/terminal-colors.js";
import { PRINTED_NOTHING, replayOutcome, screenHeading } from "../../student/wording.js";
import { NO_CHOICES } from "../../model/steps/recording.js";
import { asTerminalText } from "../../util/text/terminal-text.js";
import { UserError } from "../../util/user-error.js";
import { pasteable, requireWorkspace, resolveAssignment, studentFolder } from "../../workspace/locate.js";
import { readWork } from "../../workspace/read-work.js";

export interface ReplayOptions {
  /** A submission. Without it, the student's own work in this workspace. */
  path?: string;
  course?: string;
  step?: boolean;
  reference?: boolean;
}

const MOST_LINES = 60;

/** Returns whether the check passed. */
export async function replayInTerminal(assignment: string, check: string, options: ReplayOptions): Promise<boolean> {
  const { path } = options;
  const { verdict, screens } =
    path === undefined
      ? await replayOwnWork(assignment, check)
      : await inSandbox(await staffJob(assignment, path, options), check);
  const paint = terminalColors();
  const shown = screens.filter((screen) => screen.trim() !== "");

  console.log(paint.bold(`Replaying: ${asTerminalText(verdict.name)}\n`));
  shown.forEach((screen, index) => {
    console.log(screenHeading(index, shown.length));
    console.log(`${shortened(asTerminalText(screen).trimEnd()).replace(/^/gm, paint.dim("  | "))}\n`);
  });
  if (shown.length === 0) console.log(`${PRINTED_NOTHING}\n`);
  console.log(
    verdict.status === "failed" ? checkText(verdict, paint) : `${paint.green("✓")} ${replayOutcome(verdict)}`,
  );
  return verdict.status !== "failed";
}

export async function stepThroughCheck(assignment: string, check: string, options: ReplayOptions): Promise<void> {
  const { path } = options;
  const { refuseReference } = await import("../../workspace/step/find-subject.js");
  const { showSteps } = await import("../../workspace/step/show-steps.js");
  if (path !== undefined) refuseReference(path, options.reference ?? false);
  const job = path === undefined ? ownWork(assignment).job : await staffJob(assignment, path, options);
  await showSteps({ ...job, check }, NO_CHOICES);
}

function ownWork(typed: string): { job: Job; folder: string } {
  const workspace = requireWorkspace();
  const assignment = resolveAssignment(workspace, typed);
  const folder = studentFolder(workspace, assignment);
  const files = readWork(folder);
  if (files.length === 0) {
    const restore = pasteable(["restore", assignment.id]);
    throw new UserError(`Your files of ${assignment.id} are gone. Get the starter back with:\n  ${restore}`);
  }
  return { job: { assignment, files, scope: "public" }, folder };
}

async function replayOwnWork(typed: string, check: string): Promise<Replay> {
  const { job, folder } = ownWork(typed);
  if (inspector.url() === undefined) return inSandbox(job, check);
  // A debugger is attached, and it can stop only in Node's own engine, on this thread.
  setHost(nodeHost);
  const { replay } = await import("../../engine/runner/replay.js");
  return replay({ ...job, check }, debugRealms(folder));
}

async function staffJob(assignment: string, path: string, { course }: ReplayOptions): Promise<Job> {
  const { readSubmission } = await import("../../class/downloads/read-submission.js");
  const seed =
    course === undefined ? undefined : (await import("../../class/policy/course/load.js")).loadCourse(course).seed;
  return { assignment: findAssignment(assignment), files: await readSubmission(path), scope: "all", seed };
}

async function inSandbox(job: Job, check: string): Promise<Replay> {
  const engine = createEngine({ jobs: 1 });
  try {
    return await engine.replay({ ...job, check });
  } finally {
    await engine.close();
  }
}

function shortened(screen: string): string {
  const lines = screen.split("\n");
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES), "… and more"].join("\n") : screen;
}

// Whose code is being played, which decides where it may run:
//
//   the workspace's own program       in Node, so that breakpoints work
//   a submitted console or canvas one in the sandbox, always
//   a submitted view                  in Node, because Ink needs it, and only with consent
import fs from "node:fs";
import path from "node:path";
import { findAssignment } from "../../host/load-assignment.js";
import type { Assignment } from "../../model/assignment/schema.js";
import type { SubmittedFile } from "../../model/file-types.js";
import { messageOf, UserError } from "../../util/user-error.js";
import { pasteable, requireWorkspace, resolveAssignment, studentFolder, type Workspace } from "../locate.js";
import { readWork } from "../read-work.js";
import { requireConsent } from "./consent.js";

export interface RunTarget {
  assignment: Assignment;
  /** The absolute path of the folder, file or zip. */
  location: string;
  /** The folder on disk that the files' paths start from. A zip has none. */
  folder?: string;
  isSandboxed: boolean;
  /** What to do when there is no program there. */
  advice: string;
  readFiles(): Promise<SubmittedFile[]>;
}

export function ownProgram(typed: string | undefined): RunTarget {
  const workspace = workspaceToRun();
  const assignment = resolveAssignment(workspace, typed);
  const folder = studentFolder(workspace, assignment);
  return {
    assignment,
    location: folder,
    folder,
    isSandboxed: false,
    advice: `To get the starter back:\n  ${pasteable(["restore", assignment.id])}`,
    readFiles: async () => readWork(folder),
  };
}

export async function submittedProgram(typed: string, given: string, isTrusted = false): Promise<RunTarget> {
  const assignment = findAssignment(typed);
  const { readSubmission } = await import("../../class/downloads/read-submission.js");
  // A wrong path is reported before anyone is asked to trust it.
  await readSubmission(given);
  const isSandboxed = assignment.kind !== "view";
  if (!isSandboxed && !isTrusted) requireConsent(given);
  const location = path.resolve(given);
  const isFolder = fs.statSync(location).isDirectory();
  return {
    assignment,
    location,
    folder: isFolder ? location : /\.zip$/i.test(location) ? undefined : path.dirname(location),
    isSandboxed,
    advice: "Name one student's file, folder or zip.",
    readFiles: () => readSubmission(given),
  };
}

/** Outside a workspace, the user may be a student in the wrong folder, or a marker who left out the PATH. */
function workspaceToRun(): Workspace {
  try {
    return requireWorkspace();
  } catch (error) {
    throw new UserError(`${messageOf(error)}\nTo play a submission, add its file, folder or zip after the assignment.`);
  }
}

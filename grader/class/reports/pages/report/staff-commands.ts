// Commands for staff to paste. A student's name is in them, so the quoting matters.
import path from "node:path";
import { checkId, checkKey } from "../../../../model/checks/check-id.js";
import type { SubmissionResult } from "../../../../model/result.js";
import { packageRoot } from "../../../../util/package-root.js";
import { gradedFolder } from "../../../record/graded-files.js";
import type { ExaminedHandIn } from "../../../record/record.js";
import type { ClassView } from "../class-view.js";
import type { StudentWork } from "./report-data.js";

/** Paths are as they were given to `grade`, so the commands work in the folder where it ran. */
export function staffCommands(
  { folder, policy }: ClassView,
  work: ExaminedHandIn,
  { criteria }: SubmissionResult,
): StudentWork["commands"] {
  const { assignment, courseFile } = policy;
  const isBuiltIn = path.relative(path.join(packageRoot, "assignments", assignment.id), assignment.folder) === "";
  const name = isBuiltIn ? assignment.id : assignment.folder;
  const files = gradedFolder(folder, work);
  const course = policy.course.seed !== undefined && courseFile !== undefined ? ["--course", courseFile] : [];
  const command = (...words: string[]): string => ["rollcall", ...words.map((word) => shellWord(word))].join(" ");
  const replays = criteria.flatMap(({ id, checks }) =>
    checks
      .filter(({ status, kind }) => status === "failed" && kind === "behaviour")
      .map((check) => [
        checkKey({ criterion: id, name: check.name }),
        command("replay", name, checkId(id, check.name), files, ...course),
      ]),
  );
  return { run: command("run", name, files), replay: Object.fromEntries(replays) };
}

/** On Windows it is quoted for PowerShell, in a way that cmd cannot take for a second command. */
export function shellWord(word: string, platform = process.platform): string {
  if (platform === "win32") return /^[\w./\\:-]+$/.test(word) ? word : `"${word.replace(/[`$“”„]/g, "`$&")}"`;
  return /^[\w./:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

import { findAssignment } from "../host/load-assignment.js";
import { NO_COURSE } from "../class/policy/course/course.js";
import { loadCourse } from "../class/policy/course/load.js";
import { asTerminalText } from "../util/text/terminal-text.js";
import { UserError } from "../util/user-error.js";
import type { ExportOptions, ExportRequest } from "./export-request.js";

/** Writes an export, and returns what to tell the instructor, a line at a time. */
type Exporter = (request: ExportRequest) => string[] | Promise<string[]>;

const EXPORTERS = {
  gradescope: async (): Promise<Exporter> => (await import("./gradescope/export.js")).exportForGradescope,
  prairielearn: async (): Promise<Exporter> => (await import("./prairielearn/export.js")).exportForPrairieLearn,
  github: async (): Promise<Exporter> => (await import("./github/export.js")).exportForGitHub,
};

export type PlatformName = keyof typeof EXPORTERS;

export async function exportTo(platform: PlatformName, name: string, options: ExportOptions): Promise<void> {
  if (options.out.trim() === "") throw new UserError("--out is empty. Say where the export should go.");
  if (options.image !== undefined && platform !== "prairielearn") {
    throw new UserError(`--image is for prairielearn only. Leave it out for ${platform}.`);
  }
  const assignment = findAssignment(name);
  const course = options.course === undefined ? NO_COURSE : loadCourse(options.course);
  const exporter = await EXPORTERS[platform]();
  console.log(asTerminalText((await exporter({ ...options, assignment, course })).join("\n")));
}

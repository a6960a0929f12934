// What every part of the pages needs to know about the class.
import type { Policy } from "../../policy/policy.js";
import type { StudentResult } from "../../policy/student-result.js";
import { fileNamesFor } from "../../record/file-names.js";
import { readGradedFiles } from "../../record/graded-files.js";
import type { ExaminedHandIn } from "../../record/record.js";
import type { SourceFile } from "../../../model/file-types.js";
import { redactForStudent } from "../../policy/course/redact.js";

export interface StudentView {
  result: StudentResult;
  work?: ExaminedHandIn;
  /** The name of their page in the feedback folder. */
  pageName: string;
}

export interface ClassView {
  folder: string;
  policy: Policy;
  title: string;
  students: StudentView[];
}

const NOT_GRADED = "The grader failed on this work, so it has no score yet. Your instructor's report lists it.";

export function classViewOf(
  folder: string,
  policy: Policy,
  results: StudentResult[],
  examined: ExaminedHandIn[],
): ClassView {
  const { title, parts } = policy.assignment;
  const part = parts.find(({ id }) => id === policy.part);
  const work = new Map<string | undefined, ExaminedHandIn>(examined.map((each) => [each.handIn.id, each]));
  const fileNames = fileNamesFor(results.map(({ id }) => id));
  const students = results.map((result, index) => ({
    result,
    work: work.get(result.handInId),
    pageName: `${fileNames[index]}.html`,
  }));
  return { folder, policy, title: part ? `${title}: ${part.title}` : title, students };
}

export function filesOf({ folder }: ClassView, { work }: StudentView): SourceFile[] {
  return work ? readGradedFiles(folder, work) : [];
}

/** All that a student is sent is made from this. What the grader said as it failed may name the instructor's files. */
export function shownToStudent({ policy }: ClassView, { result }: StudentView): StudentResult {
  const shown = redactForStudent(result, policy.settings.hiddenChecks);
  return result.status === "error" ? { ...shown, notes: [NOT_GRADED] } : shown;
}

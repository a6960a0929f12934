// What every part of the pages needs to know about the class.
import type { Policy } from "../../policy/policy.js";
import type { StudentResult } from "../../policy/student-result.js";
import { fileNamesFor } from "../../record/file-names.js";
import { readGradedFiles } from "../../record/graded-files.js";
import type { ExaminedHandIn } from "../../record/record.js";
import type { SourceFile } from "../../../model/file-types.js";
import { markup, type Content, type Markup } from "./markup.js";

export interface StudentView {
  /** Their place in the class, by which the report's script finds their feedback. */
  index: number;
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

const NAMES_IN_SIGHT = 8;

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
    index,
    result,
    work: work.get(result.handInId),
    pageName: `${fileNames[index]}.html`,
  }));
  return { folder, policy, title: part ? `${title}: ${part.title}` : title, students };
}

export function filesOf({ folder }: ClassView, { work }: StudentView): SourceFile[] {
  return work ? readGradedFiles(folder, work) : [];
}

/** The student who handed in each hand-in, where a whole group is graded on it. */
export function ownersOf({ students }: ClassView): Map<string, StudentView> {
  const owners = new Map<string, StudentView>();
  for (const student of students) {
    const { id, handInId } = student.result;
    if (handInId !== undefined && (id === handInId || !owners.has(handInId))) owners.set(handInId, student);
  }
  return owners;
}

export function nameOf({ result: { id, name = id } }: StudentView): Markup {
  return markup`<bdi>${name}</bdi>`;
}

/** Opens the student's feedback. */
export function feedbackButton(student: StudentView): Markup {
  return markup`<button data-student="${student.index}">${nameOf(student)}</button>`;
}

export function feedbackButtons(students: StudentView[]): Content {
  const [first, rest] = [students.slice(0, NAMES_IN_SIGHT), students.slice(NAMES_IN_SIGHT)];
  return markup`<div class="names">
    ${first.map(feedbackButton)}
    ${rest.length > 0 && markup`<details><summary>${rest.length} more</summary>${rest.map(feedbackButton)}</details>`}
  </div>`;
}

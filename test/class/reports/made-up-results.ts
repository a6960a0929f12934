// Results that are made up and not graded, for pages of a class of any size.
import { writePages } from "../../../grader/class/reports/pages/write-pages.js";
import { loadPolicy } from "../../../grader/class/policy/policy.js";
import type { StudentResult } from "../../../grader/class/policy/student-result.js";
import { gradedFolder, keepGradedFiles } from "../../../grader/class/record/graded-files.js";
import { findAssignment } from "../../../grader/host/load-assignment.js";
import { REFERENCE } from "./programs.js";

const MESSAGE = `Expected:  ${"a long line that a phone must wrap, ".repeat(3)}\nGot:       something else`;

/** A student fails one check of `main` for each of their `mistakes`, which become its hints. */
export type MadeUp = Partial<StudentResult> & { id: string; mistakes?: string[] };

/** `before` is what an earlier call returned. Everyone has the reference's code, and nobody's is compared. */
export async function writeMadeUpPages(folder: string, students: MadeUp[], before?) {
  const policy = await loadPolicy({ assignment: findAssignment("craps") });
  const submissions = students.map(({ mistakes = [], ...student }) => ({
    status: "graded",
    score: 100 - mistakes.length,
    maxScore: 100,
    notes: [],
    flags: [],
    aliases: [],
    version: "1",
    handInId: student.id,
    criteria: policy.rubric.criteria.map(({ id, title, points }) => {
      const own = id === "main" ? mistakes : [];
      const failure = { status: "failed", kind: "behaviour", visibility: "public", message: MESSAGE, file: "craps.ts" };
      const checks = own.map((hint, index) => ({
        ...failure,
        name: `main keeps rule ${index}`,
        hint,
        line: index + 1,
      }));
      return { id, title, score: points - own.length, maxScore: points, checks };
    }),
    ...student,
  }));
  const examined = students.map(({ id }) => {
    keepGradedFiles(gradedFolder(folder, { fileName: id }), [{ path: "craps.ts", bytes: Buffer.from(REFERENCE) }]);
    return { handIn: { id }, fileName: id, examinationKey: id, sourcePaths: ["craps.ts"], examination: {} };
  });
  const record = { platform: "folder", skipped: [], basis: { rollcall: "made up" } };
  return writePages({ folder, policy, submissions, examined, record, feedbackNames: new Map() }, before);
}

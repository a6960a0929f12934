// Whether students' own tests would be judged fairly by the assignment's faults.yaml, if it has one.
import path from "node:path";
import { FAULTS_FILE, loadSolutions, STUDENT_TESTS_FOLDER } from "../../host/load-solutions.js";
import { readFolder } from "../../host/read-folder.js";
import type { Assignment } from "../../model/assignment/schema.js";
import { isCodeName, isSupportCode } from "../../model/file-kinds.js";
import type { SubmittedFile } from "../../model/file-types.js";
import type { Verdict } from "../../model/job.js";
import { withEdits, type TextEdit } from "../../model/student-tests.js";
import type { GradeFiles } from "./graded-run.js";
import { withText, type Samples } from "./samples.js";

export async function studentTestsProblems(
  assignment: Assignment,
  { reference, starter }: Samples,
  gradeFiles: GradeFiles,
): Promise<string[]> {
  const solutions = loadSolutions(assignment);
  if (solutions === undefined) return [];
  const firstFailure = async (edits: TextEdit[]): Promise<Verdict | undefined> => {
    const edited = withEdits(solutions.reference, edits)!;
    const { failed } = await gradeFiles(
      edited.reduce((all, one) => withText(all, one.path, one.text), reference.files),
    );
    return failed.find(({ kind }) => kind === "behaviour");
  };
  const judged = async (files: SubmittedFile[]): Promise<Verdict[]> =>
    (await gradeFiles(files, { solutions })).verdicts.filter(({ kind }) => kind === "tests");

  const variants = solutions.variants.map(async ({ name, edits }) => {
    const failure = await firstFailure(edits);
    return failure ? `${FAULTS_FILE}: the variant "${name}" is not right. It fails the check "${failure.name}".` : [];
  });
  const faults = solutions.rules
    .flatMap((rule) => rule.faults)
    .map(async (fault) =>
      (await firstFailure([fault]))
        ? []
        : `${FAULTS_FILE}: no check fails when ${fault.name}. Add one that does, or remove a fault that breaks no rule.`,
    );
  const example = judged(starter.files).then((verdicts) =>
    verdicts
      .filter(({ status, credit }) => status === "passed" || credit)
      .map(
        ({ name }) =>
          `${FAULTS_FILE}: the starter's example test earns points in "${name}". Remove the fault that it catches.`,
      ),
  );
  const written = readFolder(path.join(assignment.folder, STUDENT_TESTS_FOLDER)).filter((file) =>
    isCodeName(file.path),
  );
  const program = reference.files.filter((file) => !isSupportCode(file.path));
  const thorough = (written.length > 0 ? judged([...program, ...written]) : Promise.resolve([])).then((verdicts) =>
    verdicts.flatMap(({ status, name, message }) =>
      status === "failed" ? `${STUDENT_TESTS_FOLDER}: the sample tests lose points in "${name}".\n${message}` : [],
    ),
  );
  return (await Promise.all([...variants, ...faults, example, thorough])).flat();
}

import path from "node:path";
import { builtInAssignments, isAssignmentFolder } from "../../host/load-assignment.js";
import { readFolder } from "../../host/read-folder.js";
import type { Assignment } from "../../model/assignment/schema.js";
import { hasOnlyOrdinarySuites } from "../../model/assignment/suites.js";
import type { Engine } from "../../engine/runner/engine.js";
import { checkUses } from "../../engine/lint/check-uses.js";
import { requireSoundChecks } from "../../engine/lint/own-checks.js";
import { exampleTestProblems } from "./example-tests.js";
import { mutationTest, REQUIRED_SHARE, type MutationResult } from "./mutation-test.js";
import { sampleProblems, starterProblems, type SampleRuns } from "./sample-problems.js";
import { readSamples, type Sample } from "./samples.js";
import { signatureProblems } from "./signatures.js";
import { handoutProblems, missingFiles, rubricProblems } from "./structure.js";
import { studentTestsProblems } from "./student-tests.js";
import { fileGrader, type GradeFiles } from "./graded-run.js";

export interface VerifyOptions {
  seeds: number;
  mutants?: boolean;
}

export interface Verification {
  /** Each says where, what is unsound, and what to do. Paths are relative to the assignment's folder. */
  problems: string[];
  checks: number;
  rightSamples: number;
  mistakes: number;
  mutation?: MutationResult;
  /** For a copy of another assignment: what that one's reference solution earns here, in percent. */
  original?: { name: string; percent: number };
}

/** Proves, as far as samples can, that an assignment's grading is sound. */
export async function verify(assignment: Assignment, engine: Engine, options: VerifyOptions): Promise<Verification> {
  checkUses(assignment, []);
  requireSoundChecks(assignment);
  const samples = readSamples(assignment);
  const counts = { checks: 0, rightSamples: samples.right.length, mistakes: samples.mistakes.length };
  const missing = missingFiles(assignment);
  if (missing.length > 0) return { ...counts, problems: missing };

  const gradeFiles = fileGrader(assignment, engine);
  // The first seed is the one that a course without a secret seed gets.
  const seeds = Array.from({ length: options.seeds }, (_, index) => (index === 0 ? undefined : `verify ${index}`));
  const runsFor = async (sample: Sample): Promise<SampleRuns> => {
    const [backwards, ...bySeed] = await Promise.all(
      [{ backwards: true }, ...seeds.map((seed) => ({ seed }))].map((how) => gradeFiles(sample.files, how)),
    );
    return { sample, bySeed, backwards };
  };

  const reference = await runsFor(samples.reference);
  const { verdicts, status } = reference.bySeed[0];
  const problems = [
    // An ordinary suite is itself the contract, and its starter often leaves the signatures to the student.
    ...(hasOnlyOrdinarySuites(assignment) ? [] : signatureProblems(assignment, samples)),
    ...(status === "graded" ? rubricProblems(assignment, verdicts) : []),
    ...sampleProblems(assignment, reference),
  ];
  // Whatever is wrong for the reference would be said again for every sample.
  if (problems.length > 0) return { ...counts, checks: verdicts.length, problems };

  const [transcripts, exampleTests, starter, others, studentTests] = await Promise.all([
    engine.transcriptProblems({ assignment, files: samples.reference.files, scope: "all" }),
    exampleTestProblems(assignment),
    gradeFiles(samples.starter.files),
    Promise.all([...samples.right, ...samples.mistakes].map(runsFor)),
    studentTestsProblems(assignment, samples, gradeFiles),
  ]);
  problems.push(
    ...handoutProblems(assignment),
    ...transcripts,
    ...exampleTests,
    ...starterProblems(starter),
    ...others.flatMap((runs) => sampleProblems(assignment, runs)),
    ...studentTests,
  );

  const mutation = options.mutants ? await mutationTest(samples, gradeFiles, assignment) : undefined;
  if (mutation && mutation.share < REQUIRED_SHARE) {
    problems.push(
      `Fewer than ${REQUIRED_SHARE * 100}% of the mutants lose points. For each survivor, add a check that catches it, ` +
        "or list it under harmlessMutants in samples/samples.yaml if it breaks no rule of the spec.",
    );
  }
  return { ...counts, checks: verdicts.length, problems, mutation, original: await originalOf(assignment, gradeFiles) };
}

/** Students can find a public solution, so its author should know how far it gets them. */
async function originalOf(
  { adaptedFrom, folder }: Assignment,
  gradeFiles: GradeFiles,
): Promise<Verification["original"]> {
  if (adaptedFrom === undefined) return undefined;
  const original =
    builtInAssignments().find(({ id }) => id === adaptedFrom)?.folder ?? path.resolve(folder, adaptedFrom);
  if (!isAssignmentFolder(original)) return undefined;
  const { percent } = await gradeFiles(readFolder(path.join(original, "reference")));
  return { name: path.basename(original), percent };
}

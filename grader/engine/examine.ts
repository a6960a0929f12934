// One submission, from its files to its verdicts. This runs in a worker.
import path from "node:path";
import { loadAssignment } from "../assignment/load.js";
import type { Assignment } from "../assignment/schema.js";
import { compileProgram, type CompiledProgram } from "../compiler/compile-program.js";
import { sandboxRealms } from "../sandbox/quickjs/realms.js";
import { readFolder } from "../submissions/read-folder.js";
import { selectSources } from "../submissions/select-sources.js";
import { newSubject, type Subject } from "../testing/current.js";
import { analyse } from "./analyse.js";
import { bounded, TooComplex } from "./bounded.js";
import type { Examination, Job, SourceFile, Verdict } from "./job.js";
import { runSuites, type SuiteOptions } from "./run-suites.js";

const assignments = new Map<string, Assignment>();
const starterPasses = new Map<string, Set<string>>();

export async function examine(job: Job): Promise<Examination> {
  try {
    return await examineWithinLimits(job);
  } catch (error) {
    if (!(error instanceof TooComplex)) throw error;
    const note =
      "The program is too long or too deeply nested to be read within the limits. Split its largest expression.";
    return { status: "missing", notes: [note], flags: [note], sources: [], verdicts: [] };
  }
}

async function examineWithinLimits(job: Job): Promise<Examination> {
  const assignment = assignmentAt(job.assignmentFolder);
  const { sources, notes, flags } = bounded(() => selectSources(assignment, job.files, job.part));
  if (sources.length === 0) return { status: "missing", notes, flags, sources, verdicts: [] };
  const analysis = analyse(assignment, sources, job.extraLint ?? []);

  const isInPart = (id: string): boolean =>
    job.part === undefined ||
    assignment.criteria.some((criterion) => criterion.id === id && criterion.part === job.part);
  const options = { scope: job.scope, seed: job.seed, includes: isInPart };
  const passedByStarter = await checksThatStarterPasses(assignment, job, options);
  const subject = await subjectFor(assignment, sources, analysis.program);
  const { verdicts, faults } = await runSuites(subject, { ...options, backwards: job.backwards });

  return {
    status: "graded",
    notes: [...notes, ...analysis.program.modules.flatMap((module) => module.notes), ...leftOutNotes(subject)],
    flags: [...flags, ...analysis.flags, ...faults],
    sources,
    verdicts: [
      ...analysis.verdicts.filter(({ criterion }) => isInPart(criterion)),
      ...verdicts.map((verdict) => ({
        ...verdict,
        showsWork: verdict.weight !== 0 && !passedByStarter.has(keyOf(verdict)),
      })),
    ],
  };
}

export function assignmentAt(folder: string): Assignment {
  if (!assignments.has(folder)) assignments.set(folder, loadAssignment(folder));
  return assignments.get(folder)!;
}

export async function subjectFor(
  assignment: Assignment,
  sources: SourceFile[],
  program?: CompiledProgram,
): Promise<Subject> {
  program ??= compileProgram(assignment, sources, { forSandbox: true });
  return newSubject({ assignment, sources, program, realms: await sandboxRealms() });
}

async function checksThatStarterPasses(assignment: Assignment, job: Job, options: SuiteOptions): Promise<Set<string>> {
  const key = JSON.stringify([assignment.folder, job.scope, job.seed, job.part]);
  if (!starterPasses.has(key)) {
    const { sources } = selectSources(assignment, readFolder(path.join(assignment.folder, "starter")), job.part);
    const { verdicts } = await runSuites(await subjectFor(assignment, sources), options);
    starterPasses.set(key, new Set(verdicts.filter(({ status }) => status === "passed").map(keyOf)));
  }
  return starterPasses.get(key)!;
}

function keyOf({ criterion, name }: Verdict): string {
  return JSON.stringify([criterion, name]);
}

function leftOutNotes({ leftOut, program }: Subject): string[] {
  return [...leftOut]
    .filter(([place]) => !program.modules.some((module) => module.path === place))
    .map(
      ([place, { what }]) =>
        `${place} runs as soon as the file is loaded, and there ${what} It was left out while your functions were checked. Remove it, or move it into a function.`,
    );
}

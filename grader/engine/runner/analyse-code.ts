// The stages that read a submission without running it: pick its files, compile, lint and type-check.
import { isInPart } from "../../model/assignment/required-names.js";
import { codeFiles, compileProgram, type CompiledProgram } from "../compiler/compile-program.js";
import { diagnoseCode, pastedTextFlags } from "../diagnosis/diagnose-code.js";
import { lintProgram } from "../lint/lint-program.js";
import { selectSources } from "../compiler/sources/select-sources.js";
import { timeouts, withinLimits, TooComplex } from "./within-limits.js";
import { compilesCheck } from "./compiles-check.js";
import type { Diagnosis } from "../../model/diagnosis.js";
import type { Examination, Job } from "../../model/job.js";

/** All of an examination but its behaviour checks, and the program to run those on, if there is one. */
export interface Analysis extends Examination {
  program?: CompiledProgram;
}

const TIMED_OUT =
  "Reading the program met the time limit, which a very busy machine can cause. It is examined again on the next run.";

export function analyseCode(job: Job): Analysis {
  const before = timeouts.count;
  const analysis = analyseOrRefuse(job);
  return timeouts.count === before ? analysis : { ...analysis, doubts: [TIMED_OUT] };
}

function analyseOrRefuse(job: Job): Analysis {
  try {
    return analyse(job);
  } catch (error) {
    if (!(error instanceof TooComplex)) throw error;
    const note =
      "The program is too long or too deeply nested to be read within the limits. Split its largest expression.";
    return { status: "missing", notes: [note], flags: [note], sources: [], verdicts: [] };
  }
}

function analyse(job: Job): Analysis {
  const { assignment } = job;
  const { sources, notes, flags } = withinLimits(() => selectSources(assignment, job.files, job.part));
  if (sources.length === 0) return { status: "missing", notes, flags, sources, verdicts: [] };

  const files = codeFiles(sources);
  const program = withinLimits(() => compileProgram(assignment, sources, { forSandbox: true }));
  const repaired = files.map((source, index) => ({ ...source, text: program.modules[index].repairedText }));
  const lint = withinLimits(() => lintProgram(assignment, repaired, job.extraLint));
  const compiles = compilesCheck(assignment, files, program, lint.warnings);

  const diagnoses = adviceOrNone(() => diagnoseCode(files, compiles.compilerErrors, lint.slips));

  const countingIt = assignment.criteria.filter((criterion) => criterion.compiles);
  const verdicts = [...countingIt.map(({ id }) => ({ criterion: id, ...compiles.verdict })), ...lint.verdicts];
  const beyondRepair = program.modules.filter(({ isBeyondRepair }) => isBeyondRepair);
  return {
    status: "graded",
    notes: [...notes, ...program.modules.flatMap((module) => module.notes)],
    flags: [
      ...flags,
      ...beyondRepair.map(({ path }) => `${path} has syntax errors that kept all of it from running.`),
      ...compiles.flags,
      ...pastedTextFlags(diagnoses),
    ],
    sources,
    verdicts: verdicts.filter(({ criterion }) => isInPart(assignment, criterion, job.part)),
    ...(diagnoses.length > 0 && { diagnoses }),
    program,
  };
}

/** Advice changes no score, so a program that is too complex to explain is graded all the same. */
function adviceOrNone(diagnose: () => Diagnosis[]): Diagnosis[] {
  try {
    return withinLimits(diagnose);
  } catch (error) {
    if (error instanceof TooComplex) return [];
    throw error;
  }
}

// Where there is no solution to judge them by, a student's tests are tried on small changes to their own program.
import type { SourceFile } from "../../../model/file-types.js";
import type { Job } from "../../../model/job.js";
import type { Change, OwnTestsReport } from "../../../model/student-tests.js";
import { groupBy } from "../../../util/lists/group-by.js";
import { codeFiles, compileProgram, type CompiledProgram } from "../../compiler/compile-program.js";
import { selectSources } from "../../compiler/sources/select-sources.js";
import { mutantsOf, type Mutant } from "../../diagnosis/edits/mutants.js";
import { sandboxRealms } from "../../sandbox/quickjs/realms.js";
import { PUBLIC_SEED } from "../../testing/current.js";
import { batchesOf, survey } from "./batch.js";
import { isView } from "./swap-program.js";
import { testFilesOf } from "./test-files.js";
import { TestRunner } from "./test-runner.js";

export type OwnTestsJob = Pick<Job, "assignment" | "files">;

/** A student waits for these. */
const MOST_MUTANTS = 100;

export async function tryOwnTests({ assignment, files }: OwnTestsJob): Promise<OwnTestsReport> {
  const selection = selectSources(assignment, files);
  const sources = codeFiles(selection.sources).filter(({ path }) => !isView(assignment, path));
  const report: OwnTestsReport = { notes: [], passing: 0, setAside: [], caught: [], missed: [], untried: 0 };
  if (sources.length === 0) return { ...report, notes: selection.notes };

  const { suites, notes } = testFilesOf(assignment, files, selection.sources);
  const compiledWith = (mutant?: SourceFile): CompiledProgram =>
    compileProgram(
      assignment,
      sources.map((source) => (source.path === mutant?.path ? { ...source, text: mutant.text } : source)),
      { forSandbox: true, withoutLoopProbes: true },
    );
  const runner = new TestRunner({ assignment, sources, seed: PUBLIC_SEED, realms: await sandboxRealms() });
  const right = compiledWith();
  const batches = suites.flatMap((suite) => {
    const own = batchesOf({ runner, suite, right }, survey({ runner, suite, right }));
    for (const { title, reason } of own.flatMap(({ tests }) => tests)) {
      if (reason === undefined) report.passing++;
      else report.setAside.push({ file: suite.path, title, reason });
    }
    return own;
  });
  if (report.passing === 0) return { ...report, notes };

  batches.sort((a, b) => a.cost - b.cost);
  const mutants = sources.flatMap(({ path }, index) => mutantsOf({ path, text: right.modules[index].repairedText }));
  for (const mutant of spreadOverLines(mutants).slice(0, MOST_MUTANTS)) {
    const program = compiledWith(mutant);
    const isCaught = batches.some((batch) => batch.catches(program));
    if (!isCaught && runner.isSpent) break;
    (isCaught ? report.caught : report.missed).push(changeOf(mutant));
  }
  report.missed.sort((a, b) => a.file.localeCompare(b.file, "en") || a.line - b.line);
  return { ...report, notes, untried: mutants.length - report.caught.length - report.missed.length };
}

/** The first of each line, then the second of each, and so on. */
function spreadOverLines(mutants: Mutant[]): Mutant[] {
  const lines = [...groupBy(mutants, ({ path, line }) => `${path}:${line}`).values()];
  const ranked = lines.flatMap((own) => own.map((mutant, rank) => ({ mutant, rank })));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ mutant }) => mutant);
}

function changeOf({ path, line, within, change }: Mutant): Change {
  return { file: path, line, within, change };
}

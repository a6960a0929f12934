// Looks for the line of a logical mistake: tries small edits where the failed checks point, until one mends them.
import type { Verdict } from "../../../model/job.js";
import type { CompiledProgram } from "../../compiler/compile-program.js";
import { parse } from "../../compiler/syntax.js";
import { ownNodes, parseCompiled } from "../edits/compiled-code.js";
import { droppingPartWith } from "../edits/condition-edits.js";
import { Ingredients } from "../edits/ingredients.js";
import { RoughTypes } from "../edits/rough-types.js";
import type { SlipKind } from "../edits/slip-kinds.js";
import { Candidates, type Candidate } from "./candidates.js";
import { CheckRunner, type Suites } from "./check-runner.js";
import { measureCoverage } from "./coverage.js";
import { suspectsIn, wordsIn, type SearchedFile, type Suspect } from "./suspects.js";
import { Trial, type Mend } from "./trial.js";

/** No new edit is tried once the search has spent this many steps. */
const BUDGET = 150_000_000;
/** What it may spend on finding a better mend, once it has one that leaves other checks failing. */
const BUDGET_FOR_BETTER = 30_000_000;
/** Making edits takes time that grows faster than a program's length. This is about 800 lines. */
const MOST_NODES = 6_000;
const CHANGES_A_VALUE: SlipKind[] = ["wrong-variable", "wrong-number", "wrong-text", "off-by-one"];

export interface Evidence {
  /** The first is the one to explain. */
  failures: Verdict[];
  passes: Verdict[];
  spec: string;
  /** The names of the functions and methods that the assignment asks for. */
  required: string[];
}

export interface Findings {
  /** It mends every failure of one criterion, and the passes that were tried stay. */
  mend?: Mend;
  /** The edit that came nearest to that. */
  nearMiss?: Candidate;
  /** The most suspicious first. */
  suspects: Suspect[];
  /** The failures that it set out to explain. */
  targets: Verdict[];
}

export async function searchForFault(
  program: CompiledProgram,
  evidence: Evidence,
  suites: Suites,
): Promise<Findings | undefined> {
  const files = program.modules.map((module): SearchedFile => {
    const tree = parseCompiled(module);
    return { module, tree, nodes: module.isProvided ? [] : ownNodes(tree) };
  });
  if (files.flatMap(({ nodes }) => nodes).length > MOST_NODES) return undefined;
  const runner = new CheckRunner(suites);
  const coverage = await measureCoverage(program, files, evidence, runner);
  if (coverage === undefined) return undefined;

  const { failures, spec, required } = evidence;
  const targets = failures.filter(({ criterion }) => criterion === failures[0].criterion);
  const types = new RoughTypes(program.modules.map(({ path, repairedText }) => parse({ path, text: repairedText })));
  const clues = {
    spec,
    required,
    failures: targets.flatMap(({ name, message, hint }) => [name, message, hint]).join("\n"),
  };
  const ingredients = new Map(files.map((file) => [file, new Ingredients(file.nodes, types, clues)]));
  const suspects = suspectsIn(files, coverage, required);
  const trial = new Trial(program, coverage, failures, runner);

  const findings: Findings = { suspects, targets };
  let [budget, nearest] = [BUDGET, 0];
  const candidates = new Candidates(suspects, (file) => ingredients.get(file)!, wordsIn(clues.failures));
  while (runner.spent < budget) {
    const edit = candidates.next();
    if (edit === undefined) break;
    const { nearness, mend, changesNothing } = await trial.of(edit);
    if (nearness === 0) candidates.discourage(edit, changesNothing);
    if (nearness > nearest) [nearest, findings.nearMiss] = [nearness, edit];
    if (mend === undefined || mend.explained.length <= (findings.mend?.explained.length ?? 0)) continue;
    findings.mend = mend;
    const couldDoBetter = coverage.failed.some(
      (run) => !mend.explained.includes(run.check) && coverage.uses(run, edit.node),
    );
    budget = couldDoBetter ? Math.min(budget, runner.spent + BUDGET_FOR_BETTER) : 0;
  }
  return { ...findings, mend: findings.mend && (await plainest(findings.mend, trial)) };
}

/** A new value may mend a condition only by switching a part of it off. Then that part is the mistake, not the value. */
async function plainest(mend: Mend, trial: Trial): Promise<Mend> {
  const dropping = CHANGES_A_VALUE.includes(mend.edit.kind) ? droppingPartWith(mend.edit.node) : undefined;
  const other = dropping && (await trial.of({ ...mend.edit, position: undefined, ...dropping })).mend;
  return other && other.explained.length >= mend.explained.length ? other : mend;
}

import type ts = require("typescript");
import type { Verdict } from "../../../model/job.js";
import type { CompiledProgram } from "../../compiler/compile-program.js";
import type { CheckRun, CheckRunner } from "./check-runner.js";
import { LIMITS, LIMITS_TO_FINISH } from "./meter.js";
import { Probes } from "./probes.js";
import type { Coverage, SearchedFile } from "./suspects.js";

const [MOST_TARGETS, MOST_OTHER_FAILURES] = [5, 3];

/**
 * Runs checks again, with probes in the program. `failures` starts with the one to explain.
 * Undefined if its criterion has no check that fails again.
 */
export async function measureCoverage(
  program: CompiledProgram,
  files: SearchedFile[],
  { failures, passes }: { failures: Verdict[]; passes: Verdict[] },
  runner: CheckRunner,
): Promise<Coverage | undefined> {
  const probes = new Probes();
  const probed = {
    ...program,
    modules: files.map(({ module, tree, nodes }) => ({ ...module, code: probes.addTo(tree, nodes) })),
  };
  const isTarget = ({ criterion }: Verdict): boolean => criterion === failures[0].criterion;
  const chosen = [
    ...failures.filter(isTarget).slice(0, MOST_TARGETS),
    ...failures.filter((check) => !isTarget(check)).slice(0, MOST_OTHER_FAILURES),
  ];
  // Each has a run to itself, or work that checks share would be put down to the first of them alone.
  const runs: CheckRun[] = [];
  for (const check of chosen) runs.push(...(await runner.run(probed, [check], LIMITS_TO_FINISH)));
  const failed = runs.filter(({ passed }) => !passed);
  const targets = failed.filter(({ check }) => isTarget(check)).sort((a, b) => a.steps - b.steps);
  if (targets.length === 0) return undefined;

  // Hidden checks of other criteria are most of a suite's cost, and say little that the public ones do not.
  const related = passes.filter((check) => check.visibility === "public" || isTarget(check));
  const passed = await runner.run(probed, related, LIMITS);
  const known = new Map<ts.Node, number[]>();
  const uses = ({ ran }: CheckRun, node: ts.Node): boolean => {
    if (!known.has(node)) known.set(node, probes.of(node));
    const numbers = known.get(node)!;
    return numbers.length === 0 || numbers.some((number) => ran.has(number));
  };
  return { targets, failed, passed, uses };
}

// The stage that comes after the scores: the search for the line of a logical mistake.
import { declarationOf } from "../../model/assignment/required-names.js";
import { checkKey } from "../../model/checks/check-id.js";
import type { Diagnosis } from "../../model/diagnosis.js";
import type { SearchJob } from "../../model/search-job.js";
import { compileProgram } from "../compiler/compile-program.js";
import { selectSources } from "../compiler/sources/select-sources.js";
import type { Suites } from "../diagnosis/search/check-runner.js";
import { describeFindings } from "../diagnosis/search/describe-findings.js";
import { searchForFault } from "../diagnosis/search/search.js";
import { host } from "../platform/host.js";
import { sandboxRealms } from "../sandbox/quickjs/realms.js";
import { newSubmission } from "../testing/current.js";
import { runSuites } from "./run-suites.js";

export async function locateFault({
  assignment,
  files,
  part,
  scope,
  seed,
  failures,
  passes,
}: SearchJob): Promise<Diagnosis[]> {
  const { sources } = selectSources(assignment, files, part);
  const program = compileProgram(assignment, sources, { forSandbox: true, withoutLoopProbes: true });
  // A syntax error comes first, and the code that stands in for its function is not the student's.
  if (program.modules.some(({ broken }) => broken.length > 0)) return [];

  const suites: Suites = {
    realms: await sandboxRealms(),
    isCancelled: host().isTaskCancelled,
    async run(edited, metered, checks, onVerdict) {
      await host().receiveMessages?.();
      const keys = new Set(checks.map(checkKey));
      const submission = newSubmission({ assignment, sources, program: edited, realms: metered });
      return runSuites(submission, {
        scope,
        seed,
        includes: (criterion, name) => keys.has(checkKey({ criterion, name })),
        without: (["public", "hidden"] as const).find((one) => checks.every(({ visibility }) => visibility !== one)),
        onVerdict,
      });
    },
  };
  const required = assignment.files.flatMap(({ declares }) =>
    declares.flatMap((entry) => declarationOf(entry).spellings),
  );
  const findings = await searchForFault(
    program,
    { failures, passes, required, spec: assignment.texts["spec.md"] ?? "" },
    suites,
  );
  const found = findings && describeFindings(findings);
  const isPublic = [...failures, ...passes].every(({ visibility }) => visibility === "public");
  return found ? [{ ...found, source: "search", visibility: isPublic ? "public" : "hidden" }] : [];
}

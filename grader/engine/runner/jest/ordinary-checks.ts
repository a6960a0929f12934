// Makes checks of the tests of an assignment's ordinary jest suites.
import { basename } from "pathe";
import type { Assignment } from "../../../model/assignment/schema.js";
import { suiteTexts, type Suite } from "../../../model/assignment/suites.js";
import { checkId } from "../../../model/checks/check-id.js";
import type { Verdict } from "../../../model/job.js";
import { fullName } from "../../sandbox/jest-protocol.js";
import type { Submission } from "../../testing/current.js";
import { explainFailure } from "./explain-failure.js";
import { listTests, runJestSuite, type TestResult } from "./run-jest-suite.js";

type Identity = Pick<Verdict, "criterion" | "name">;

interface Options {
  includes(criterion: string, name: string): boolean;
  runsOnlyIncluded?: boolean;
  onVerdict(verdict: Verdict): void;
}

/** `usedIds` holds the ids of the checks of earlier suites, and gains this one's. */
export function runOrdinarySuite(
  { path, visibility }: Suite,
  submission: Submission,
  usedIds: Set<string>,
  options: Options,
): void {
  const { assignment, watcher } = submission;
  const { countSkipped, stillSkipped } = assignment;
  const suite = { path, texts: suiteTexts(assignment) };
  const listed = listTests(suite, submission, { countSkipped, stillSkipped }).map((titles) =>
    distinct(identify(titles, path, assignment), usedIds),
  );
  const identityOf = ({ titles, index = -1 }: Pick<TestResult, "titles" | "index">): Identity =>
    listed[index] ?? identify(titles, path, assignment);
  const wanted = (test: Pick<TestResult, "titles" | "index">): boolean =>
    options.includes(identityOf(test).criterion, identityOf(test).name);
  if (options.runsOnlyIncluded && !listed.some(({ criterion, name }) => options.includes(criterion, name))) return;

  // A replay shows only what its own test printed.
  let isWatched = false;
  const subject: Submission = { ...submission, watcher: watcher && ((event) => isWatched && watcher(event)) };
  runJestSuite(suite, subject, {
    countSkipped,
    stillSkipped,
    wanted,
    runsOnlyWanted: options.runsOnlyIncluded,
    onStart(test) {
      isWatched = wanted(test);
      subject.watcher?.({ kind: "started" });
    },
    onResult(result) {
      // A program could give rise to any number of easy tests, so those that nobody else has can only fail.
      if (result.passed && result.index === undefined && listed.length > 0) return;
      const check = { ...identityOf(result), kind: "behaviour", visibility } as const;
      if (result.passed) return options.onVerdict({ ...check, status: "passed" });
      const { message, hint, file, line } = explainFailure(result, suite, submission).report;
      options.onVerdict({ ...check, status: "failed", message, ...(hint && { hint }), ...(file && { file, line }) });
    },
  });
}

/** The innermost `describe` that a criterion lists decides, then the outermost as an id, then the suite's file. */
function identify(titles: string[], path: string, { criteria }: Assignment): Identity {
  const listing = (name: string): Assignment["criteria"][number] | undefined =>
    criteria.find(({ describes }) => describes?.includes(name));
  const blocks = titles.slice(0, -1);
  const depth = blocks.findLastIndex((title) => listing(title));
  const byId = criteria.find(({ id }) => id === blocks[0]);
  const owner = depth >= 0 ? listing(blocks[depth]) : (byId ?? listing(basename(path)));
  // A criterion's only describe would say again what its title says.
  const isSole = depth >= 0 ? owner?.describes?.length === 1 : byId !== undefined;
  const name = fullName(titles.slice(isSole ? Math.max(depth, 0) + 1 : 0));
  return { criterion: owner?.id ?? blocks[0] ?? basename(path), name };
}

/** jest lets two tests have one name. */
function distinct({ criterion, name }: Identity, usedIds: Set<string>): Identity {
  let own = name;
  for (let number = 2; usedIds.has(checkId(criterion, own)); number++) own = `${name} (${number})`;
  usedIds.add(checkId(criterion, own));
  return { criterion, name: own };
}

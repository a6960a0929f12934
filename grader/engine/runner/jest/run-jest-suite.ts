// Runs one ordinary jest suite in the sandbox, beside a program, and gives a result for each of its tests.
import type { CompiledProgram } from "../../compiler/compile-program.js";
import { StoppedCheck } from "../../diagnosis/search/meter.js";
import { describeFailure } from "../../sandbox/describe-failure.js";
import type { runner } from "../../sandbox/guest/jest/runner.js";
import { LOADS, SUITE_FOLDER, type Mismatch, type Skipping, type TestOutcome } from "../../sandbox/jest-protocol.js";
import { ProgramFailure } from "../../sandbox/program-failure.js";
import { sandboxRealmsIfReady } from "../../sandbox/quickjs/realms.js";
import { Sandbox } from "../../sandbox/sandbox.js";
import { seededRandom } from "../../sandbox/seeded-random.js";
import { newSubmission, type Submission } from "../../testing/current.js";
import { MOST_LEFT_OUT } from "../../testing/start-program.js";
import { withSuite, type JestSuite } from "./compile-suite.js";
import { lockExceptions } from "./lock-exceptions.js";

export interface TestResult {
  /** Those of its `describe`s, the outermost first, and then its own. */
  titles: string[];
  /** Its place in `listTests`. A test that only this program gave rise to has none. */
  index?: number;
  passed: boolean;
  /** How many matchers it reached. */
  assertions: number;
  failure?: Mismatch | ProgramFailure;
  /** The required function that returned last. */
  lastCall?: Sandbox["lastCall"];
}

export interface JestOptions extends Skipping {
  /** Not even the program's own functions show their source. */
  hidesSource?: boolean;
  /** Which tests to report. Those before one still run, since tests may share variables. */
  wanted?(test: Pick<TestResult, "titles" | "index">): boolean;
  /** Leaves out the tests that are not wanted. */
  runsOnlyWanted?: boolean;
  onStart?(test: Pick<TestResult, "titles" | "index">): void;
  onResult?(result: TestResult): void;
}

const NOT_DECLARED: Mismatch = {
  expected: "the values from which the suite makes this test",
  got: "none, so the test could not be run",
};
const MOST_LISTS_KEPT = 200;
/** By the suite's code. */
const lists = new Map<string, string[][]>();

/** The titles of a suite's tests. It is loaded with a stand-in for the program, so they are the same for everyone. */
export function listTests(
  suite: JestSuite,
  { assignment, program }: Submission,
  options: JestOptions = {},
): string[][] {
  const nothing = { ...program, stepBudget: assignment.stepBudget, modules: providedAlone(program) };
  const alone = withSuite(nothing, suite);
  const texts = [...alone.modules.map(({ code }) => code), ...Object.values(program.files ?? {})];
  const key = [options.countSkipped, options.stillSkipped, ...texts].join();
  if (lists.size > MOST_LISTS_KEPT) lists.clear();
  if (!lists.has(key)) {
    const subject = newSubmission({ assignment, sources: [], program: nothing, realms: sandboxRealmsIfReady() });
    const loaded = loadSuite(suite, alone, subject, options);
    loaded.sandbox?.close();
    lists.set(key, loaded.tests);
  }
  return lists.get(key)!;
}

function providedAlone({ modules }: CompiledProgram): CompiledProgram["modules"] {
  const provided = modules.filter(({ isProvided }) => isProvided);
  const isKept = ([, target]: string[]): boolean => provided.some(({ path }) => path === target);
  return provided.map((module) => ({
    ...module,
    imports: Object.fromEntries(Object.entries(module.imports).filter(isKept)),
  }));
}

/** Only a test that runs to its end can pass. A suite that cannot be loaded fails all that it lists. */
export function runJestSuite(suite: JestSuite, subject: Submission, options: JestOptions = {}): TestResult[] {
  const { wanted = () => true } = options;
  const listed = listTests(suite, subject, options);
  const program = withSuite(subject.program, suite);
  let loaded = loadSuite(suite, program, subject, options);
  const plan = pairUp(listed.length === 0 && loaded.error ? [[LOADS]] : listed, loaded.tests);

  const results: TestResult[] = [];
  try {
    for (const { position, ...test } of plan.slice(0, plan.findLastIndex(wanted) + 1)) {
      if (options.runsOnlyWanted && !wanted(test)) continue;
      // A test that met a limit was cut off in the middle of something, so the next one starts afresh.
      if (!loaded.sandbox && !loaded.error) loaded = loadSuite(suite, program, subject, options);
      subject.runaways.forgetAllButStuckLoops();
      options.onStart?.(test);
      const result = { ...test, ...runTest(loaded, position) };
      if (!wanted(test)) continue;
      results.push(result);
      options.onResult?.(result);
    }
  } finally {
    loaded.sandbox?.close();
  }
  return results;
}

interface LoadedSuite {
  sandbox?: Sandbox;
  tests: string[][];
  error?: ProgramFailure;
}

/** A top-level statement of the program's that fails is left out, as it is for any other suite. */
function loadSuite(suite: JestSuite, program: CompiledProgram, subject: Submission, options: JestOptions): LoadedSuite {
  const { countSkipped, stillSkipped } = options;
  const { leftOut, watcher, runaways } = subject;
  const paths = subject.program.modules.map(({ path }) => path);
  for (;;) {
    let isLoading = true;
    let sandbox: Sandbox | undefined;
    try {
      const fresh = (sandbox = new Sandbox(subject.realms, program, {
        print: (text) => watcher?.({ kind: "printed", text }),
        readLine: () => undefined,
        random: seededRandom(`${subject.seed}/${suite.path}`),
        runaways,
        mayRun: (statement) => !isLoading || !leftOut.has(statement),
      }));
      fresh.prepare("locking", () =>
        call(fresh, "lockDown", lockExceptions(program), options.hidesSource ? [] : paths),
      );
      if (subject.sources.length === 0) call(fresh, "standInForProgram");
      call(fresh, "load", SUITE_FOLDER + suite.path);
      const tests = call(fresh, "collect", { countSkipped, stillSkipped }) as string[][];
      isLoading = false;
      return { sandbox, tests };
    } catch (caught) {
      const statement = sandbox?.statements.at(-1);
      sandbox?.close();
      const error = asFailure(caught);
      if (statement === undefined || leftOut.has(statement) || leftOut.size >= MOST_LEFT_OUT)
        return { tests: [], error };
      leftOut.set(statement, describeFailure(error, subject.program));
    }
  }
}

function runTest(loaded: LoadedSuite, position: number | undefined): Omit<TestResult, "titles"> {
  const { sandbox, error } = loaded;
  if (!sandbox || position === undefined) return { passed: false, assertions: 0, failure: error ?? NOT_DECLARED };
  try {
    sandbox.lastCall = undefined;
    call(sandbox, "start", position);
    let outcome: TestOutcome | undefined;
    while (!outcome) outcome = call(sandbox, "step") as TestOutcome | undefined;
    const { assertions, failure } = outcome;
    const { lastCall } = sandbox as Pick<TestResult, "lastCall">;
    const result = { passed: !failure, assertions, lastCall };
    if (!failure || "expected" in failure) return { ...result, failure };
    return { ...result, failure: new ProgramFailure("threw", { ...failure, entered: lastCall?.name }) };
  } catch (caught) {
    sandbox.close();
    loaded.sandbox = undefined;
    return { passed: false, assertions: 0, failure: asFailure(caught) };
  }
}

function asFailure(error: unknown): ProgramFailure {
  if (error instanceof ProgramFailure) return error;
  if (error instanceof StoppedCheck) return new ProgramFailure("steps");
  throw error;
}

function call(sandbox: Sandbox, name: keyof typeof runner, ...args: unknown[]): unknown {
  return sandbox.requestCopy("inside", "(_code, tools, name, args) => tools.runner[name](...args)", [name, args]);
}

/**
 * Finds each listed test among those that were declared beside the program: by its titles, or by its order if they
 * hold a value of the program's. The result is in the order of running, with the tests that were not found last.
 */
function pairUp(listed: string[][], declared: string[][]): { titles: string[]; index?: number; position?: number }[] {
  const unpaired = new Map(listed.map((titles, index) => [index, JSON.stringify(titles)]));
  const take = (fits: (key: string) => boolean): number | undefined => {
    for (const [index, key] of unpaired) if (fits(key) && unpaired.delete(index)) return index;
    return undefined;
  };
  const byTitles = declared.map((titles) => JSON.stringify(titles)).map((own) => take((key) => key === own));
  const paired = byTitles.map((found, position) => {
    const index = found ?? take(() => true);
    return { titles: index === undefined ? declared[position] : listed[index], index, position };
  });
  return [...paired, ...[...unpaired.keys()].map((index) => ({ titles: listed[index], index }))];
}

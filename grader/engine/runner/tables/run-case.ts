// Runs the program on one case of a table, as a check.
import type { Case } from "../../../model/assignment/tables.js";
import { isCodeName } from "../../../model/file-kinds.js";
import type { CompiledProgram } from "../../compiler/compile-program.js";
import { RunawayHistory } from "../../sandbox/budget.js";
import { describeFailure } from "../../sandbox/describe-failure.js";
import { STEP_BUDGET } from "../../sandbox/limits.js";
import { runProgram } from "../../sandbox/run-program.js";
import { Sandbox } from "../../sandbox/sandbox.js";
import { seededRandom } from "../../sandbox/seeded-random.js";
import { currentCheck, currentSubmission, type Submission } from "../../testing/current.js";
import { CheckFailure, explain, fail, failureFrom, weigh } from "../../testing/failure.js";
import { rule } from "../../testing/rules.js";
import { missingName } from "../../testing/start-program.js";
import { codeHas } from "../../testing/submitted-files.js";
import { describeDifference, differenceOf, hintFor, nearness, type Difference } from "./compare-output.js";

/** The ways in which an author may have written down what a run shows. */
interface Run {
  /** As a pipe gets it, with the prompts. */
  piped: string;
  withoutPrompts: string;
  /** As a terminal shows it, with what was typed. */
  onScreen: string;
  errors: string;
  /** The prompt that was left without an answer. */
  unanswered?: string;
}

const UNTRIMMED_SPLIT = /(?<!\.trim(End)?\(\)\s*)\.split\(.(\\r\??)?\\n.\)(?!\s*\.filter)/;
const EMPTY_ITEM = "The input ends with a line break, so split gives an empty last item unless you trim() first.";
const LONG_CASE_LINES = 500;
const STEPS_PER_LINE = 20_000;
const MOST_STEPS = 1_000_000_000;

/** A loop that ran away while a suite loaded the script with no input says nothing about these runs. */
const histories = new WeakMap<Submission, RunawayHistory>();

export function runCase(theCase: Case): void {
  const { input, output, args, files, compare, hint } = theCase;
  if (theCase.rule !== undefined) rule(theCase.rule);
  if (theCase.weight !== undefined) weigh(theCase.weight);
  const fileRows = Object.entries(files).map(([name, text]) => `${name}:\n${text.trimEnd().replace(/^/gm, "  ")}`);
  const Expected = output.trim() === "" ? "(nothing)" : output;
  explain({
    Arguments: args.join(" ") || undefined,
    Files: fileRows.join("\n") || undefined,
    Input: input || undefined,
    Expected,
  });

  const submission = currentSubmission();
  const run = runWith(theCase, submission);
  const views = [run.withoutPrompts, run.piped, run.onScreen];
  const differences = views.map((view) => differenceOf(output, view, compare));
  if (differences.includes(undefined)) return;
  // Its broken statements were left out, so what it printed says little.
  const broken = submission.program.modules.find((module) => module.broken.length > 0);
  if (broken) {
    const [{ line, reason }] = broken.broken;
    const what = `${broken.path} cannot run, because of a syntax error on line ${line}: ${reason}`;
    throw failureFrom({ what, place: { file: broken.path, line }, standsAlone: true }, "threw");
  }
  const scores = (differences as Difference[]).map(nearness);
  const nearest = scores.indexOf(Math.max(...scores));
  const difference = differences[nearest]!;
  const isShort = difference.got.length === 0;
  const waiting =
    isShort &&
    run.unanswered &&
    `It asked "${run.unanswered.trim()}" when the input had ended. Read only what the spec gives.`;
  const hasEmptyItem = difference.got.length > difference.expected.length && codeHas(UNTRIMMED_SPLIT);
  fail({
    Got: views[nearest].trim() === "" ? "(nothing)" : views[nearest],
    Problem: describeDifference(difference),
    Errors: run.errors || undefined,
    hint: [waiting || hintFor(difference), hasEmptyItem && EMPTY_ITEM, hint].filter(Boolean).join(" ") || undefined,
    at: submission.program.modules[0]?.role,
  });
}

/** Each line that is read or printed costs steps, which only a long case would notice. */
function withStepsFor(lines: number, program: CompiledProgram): CompiledProgram {
  if (lines < LONG_CASE_LINES) return program;
  return { ...program, stepBudget: Math.min((program.stepBudget ?? STEP_BUDGET) + lines * STEPS_PER_LINE, MOST_STEPS) };
}

function runWith({ name, input, output, args, files }: Case, submission: Submission): Run {
  const { assignment, program, watcher } = submission;
  const script = assignment.files.find((file) => isCodeName(file.name))?.name;
  if (program.isScript && program.modules[0]?.role !== script)
    throw failureFrom({ what: `${script} was not handed in.`, standsAlone: true }, "missing");
  const run: Run = { piped: "", withoutPrompts: "", onScreen: "", errors: "" };
  const lines = input === "" ? [] : input.replace(/\n$/, "").split("\n").reverse();
  function print(text: string, kind?: "error" | "prompt"): void {
    watcher?.({ kind: "printed", text });
    if (kind === "error") return void (run.errors += text);
    run.piped += text;
    run.onScreen += text;
    if (kind !== "prompt") run.withoutPrompts += text;
  }

  watcher?.({ kind: "started" });
  if (!histories.has(submission)) histories.set(submission, new RunawayHistory(submission.program.stepBudget));
  histories.get(submission)!.forgetAllButStuckLoops();
  const sandbox = new Sandbox(submission.realms, withStepsFor(lines.length + output.split("\n").length, program), {
    files,
    isPiped: true,
    random: seededRandom(`${submission.seed}/table/${name}`),
    runaways: histories.get(submission),
    print,
    readLine(prompt) {
      print(prompt, "prompt");
      const line = lines.pop();
      if (line === undefined) return void (run.unanswered ||= prompt);
      run.onScreen += `${line}\n`;
      watcher?.({ kind: "typed", text: line });
      return line;
    },
    explain(failure) {
      const description = describeFailure(failure, program);
      if (description.mayBeOnlySlow) submission.slowness ??= description;
      return failureFrom(description, failure.kind);
    },
  });
  currentCheck().sandboxes.push(sandbox);

  function findMain(): unknown {
    const main = sandbox.request("find", "main");
    if (main === undefined) throw missingName("main", submission);
    return main;
  }
  try {
    sandbox.withinLimits(() => runProgram(sandbox, program, findMain, args));
  } catch (error) {
    if (!(error instanceof CheckFailure && (error.kind === "exit" || error.kind === "end-of-input"))) throw error;
    sandbox.input.showPrompt();
  }
  return run;
}

// Records a whole program, on the dice and the input that a person chose.
import type { Assignment } from "../../model/assignment/schema.js";
import type { SourceFile } from "../../model/file-types.js";
import { chosenRandom } from "../../model/steps/dice.js";
import type { Choices, Ending, Recording, Subject } from "../../model/steps/recording.js";
import { UserError } from "../../util/user-error.js";
import { codeFiles, compileProgram, type CompiledProgram } from "../compiler/compile-program.js";
import { selectSources } from "../compiler/sources/select-sources.js";
import { describeFailure } from "../sandbox/describe-failure.js";
import { ProgramFailure } from "../sandbox/program-failure.js";
import { sandboxRealms } from "../sandbox/quickjs/realms.js";
import type { RealmFactory } from "../sandbox/realm.js";
import { runProgram } from "../sandbox/run-program.js";
import { Sandbox } from "../sandbox/sandbox.js";
import { playEvents } from "./play-events.js";
import { ProbedProgram } from "./probed-program.js";
import type { StepLog } from "./step-log.js";

const FINISHED: Ending = { kind: "finished", message: "The program has ended." };
const WAITING: Ending = { kind: "waiting", message: "The program waits for input." };

/** Thrown through the program, which cannot catch it. */
class EndOfRecording extends Error {
  constructor(readonly ending: Ending) {
    super(ending.message);
  }
}

export async function recordProgram(subject: Subject, choices: Choices): Promise<Recording> {
  const isLoneFile = "entry" in subject;
  const assignment = isLoneFile ? assignmentForFile(subject.entry) : subject.assignment;
  const { sources: selected, notes } = selectSources(assignment, subject.files);
  const sources = codeFiles(selected);
  if (sources.length === 0) throw new UserError(notes.join("\n").replace(/ Hand in .*/g, ""));

  // A file by itself runs as Node would run it.
  const compile = (files: SourceFile[]): CompiledProgram =>
    compileProgram(
      assignment,
      files,
      { forSandbox: true },
      isLoneFile ? { isScript: true, hasNodeModules: true } : undefined,
    );
  const plain = compile(sources);
  if (isLoneFile) refuseSyntaxErrors(plain);
  const probed = new ProbedProgram(plain, sources, compile);
  const ending = runToItsEnd(probed, await sandboxRealms(), choices, isLoneFile);
  return { sources, ...probed.log.close(ending) };
}

function runToItsEnd(probed: ProbedProgram, realms: RealmFactory, choices: Choices, isLoneFile: boolean): Ending {
  const { log, program } = probed;
  const random = chosenRandom(choices);
  const nextLine = (prompt: string, waiting = WAITING): string | undefined => typedLine(log, choices, prompt, waiting);
  const stopIfCut = (): void => {
    if (log.cut) throw new EndOfRecording(log.cut);
  };
  const recordedRealms: RealmFactory = (_program, callbacks) =>
    probed.newRealm(realms, program, {
      answer: callbacks.answer,
      // One at a time, so that each step knows how many were drawn before it.
      draws: () => callbacks.draws(1),
      shouldStop: () => log.cut !== undefined || callbacks.shouldStop(),
    });
  const sandbox = new Sandbox(recordedRealms, program, {
    print: (text) => log.print(text),
    readLine: (prompt) => (stopIfCut(), nextLine(prompt)),
    random: () => (log.draws++, random()),
  });

  const findMain = (): unknown => sandbox.request("find", "main");
  try {
    runProgram(sandbox, program, () => findMain() ?? endWithoutMain());
    if (isLoneFile && !log.hasCalled("main") && typeof findMain() === "function") {
      runProgram(sandbox, { ...program, isScript: false }, findMain);
    }
    playEvents(sandbox, program.kind, { print: (text) => (log.print(text), stopIfCut()), nextLine });
    return FINISHED;
  } catch (error) {
    if (error instanceof EndOfRecording) return error.ending;
    if (!(error instanceof ProgramFailure)) throw error;
    if (error.kind === "exit" || error.kind === "end-of-input") return FINISHED;
    const { what, hint } = describeFailure(error, program);
    return { kind: "failed", message: what.replace(/^your/, "Your"), hint };
  } finally {
    sandbox.close();
  }
}

function typedLine(log: StepLog, { input }: Choices, prompt: string, waiting: Ending): string | undefined {
  log.print(prompt);
  if (log.inputs === input.length) throw new EndOfRecording(waiting);
  const line = input[log.inputs];
  log.print(`${line ?? ""}\n`);
  log.inputs++;
  return line ?? undefined;
}

function endWithoutMain(): never {
  const hint = "Add: export function main()";
  throw new EndOfRecording({ kind: "failed", message: "There is no function called main to start.", hint });
}

function assignmentForFile(name: string): Assignment {
  const kind = /x$/i.test(name) ? "view" : "console";
  const names = { id: name, folder: name, title: name, summary: "" };
  return {
    formatVersion: 1,
    ...names,
    kind,
    files: [{ name, declares: ["main"] }],
    parts: [],
    criteria: [],
    texts: {},
  };
}

/** An assignment's program runs as it is graded, with stubs for what is broken. A lone file's errors are reported. */
function refuseSyntaxErrors({ modules }: CompiledProgram): void {
  for (const { path, broken } of modules.filter((module) => module.broken.length > 0)) {
    throw new UserError(`There is a syntax error at ${path}:${broken[0].line}. Mend it first.\n  ${broken[0].reason}`);
  }
}

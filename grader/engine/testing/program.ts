import { declarationOf } from "../../model/assignment/required-names.js";
import { spanOfName } from "../sandbox/places.js";
import { runProgram } from "../sandbox/run-program.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import { seededRandom } from "../sandbox/seeded-random.js";
import type { CanvasTools, StandIn } from "../sandbox/tools.js";
import { currentCheck, currentSubmission, type Submission } from "./current.js";
import { CheckFailure } from "./failure.js";
import type { Call, Ending, Inside, Program, SandboxModule, ScreenEvent } from "./program-types.js";
import { sandboxModulesOf } from "./sandbox-modules.js";
import { missingName, startProgram } from "./start-program.js";
import { resolveSuiteImport } from "./suite-files.js";

/** Enough that a result with a chance of 1 in 12 is missed once in 10^11 times. */
const ROLLS_TO_LEARN_FROM = 300;

interface LoadOptions {
  seed?: string | number;
  /** What node:fs holds beside the provided files, or in their place. */
  files?: Record<string, string>;
}

/** Starts a fresh copy of the student's program. Each `seed` gives other draws, and so does the course's secret seed. */
export function load<Code>({ seed = "", files }: LoadOptions = {}): Program<Code> {
  return new LoadedProgram<Code>(currentSubmission(), String(seed), files);
}

/** Most checks never draw, and seeding costs more than they do. */
function drawsFor(seed: string): () => number {
  let random: (() => number) | undefined;
  return () => (random ??= seededRandom(seed))();
}

class LoadedProgram<Code> implements Program<Code> {
  events: ScreenEvent[] = [];
  readonly code = new Proxy(
    {},
    { get: (_target, name) => (typeof name === "string" ? this.find(name) : undefined) },
  ) as Code;
  readonly canvas = new Proxy({} as CanvasTools, {
    get:
      (_target, name) =>
      (...args: unknown[]) =>
        this.sandbox.requestCopy("canvas", name, args),
  });

  private readonly started: Sandbox;
  private readonly typed: string[] = [];
  private readonly spied = new Map<string, Call[]>();
  private answer: (prompt: string) => string | undefined = () => undefined;

  constructor(
    private readonly submission: Submission,
    seed: string,
    files: LoadOptions["files"],
  ) {
    submission.watcher?.({ kind: "started" });
    this.started = startProgram(submission, () => ({
      random: drawsFor(`${submission.seed}/program/${seed}`),
      files,
      print: (text) => this.show({ kind: "printed", text }),
      readLine: (prompt) => this.readLine(prompt),
      onSpiedCall: (name, args, result) =>
        this.spied.get(name)?.push({ args, result, atTopLevel: this.started.statements.length > 0 }),
      onMissing: (name) => this.find(name),
      onAbsent: (key) => this.requireMethod(key),
    }));
    currentCheck().sandboxes.push(this.started);
    this.clearOutput();
  }

  has(name: string): boolean {
    const spellings = this.declarations().find((declaration) => declaration.name === name)?.spellings ?? [name];
    const isWritten = name.includes(".") && spellings.some((spelling) => spanOfName(this.submission.program, spelling));
    return isWritten || this.sandbox.request("declares", name) === true;
  }

  copy<Value>(value: Value): Value {
    return this.sandbox.requestCopy("identity", value) as Value;
  }

  run(): Ending {
    const { sandbox } = this;
    const { program } = this.submission;
    if (!program.isScript) this.find("main");
    return this.endingOf(() =>
      sandbox.withinLimits(() => {
        sandbox.request("unload");
        sandbox.statements.length = 0;
        runProgram(sandbox, program, () => this.find("main"));
      }),
    );
  }

  endingOf(work: () => unknown): Ending {
    try {
      work();
      return "returned";
    } catch (error) {
      if (error instanceof CheckFailure && (error.kind === "exit" || error.kind === "end-of-input")) return error.kind;
      throw error;
    }
  }

  use<Module>(specifier: string): SandboxModule<Module> {
    const path = resolveSuiteImport(specifier, ".");
    if (!sandboxModulesOf(this.submission.assignment).some((module) => module.path === path))
      throw new Error(`There is no sandbox module tests/${path}. Its name must end in .sandbox.ts.`);
    return new Proxy({} as SandboxModule<Module>, {
      get:
        (_target, name) =>
        (...args: unknown[]) =>
          this.sandbox.requestCopy("callSuiteModule", path, name, args),
    });
  }

  inside<Result, Args extends unknown[]>(work: Inside<Code, Result, Args>, ...args: Args): Awaited<Result> {
    return this.runInside(String(work), args) as Awaited<Result>;
  }

  type(...lines: string[]): void {
    this.typed.push(...lines);
  }

  onInput(answer: (prompt: string) => string | undefined): void {
    this.answer = answer;
  }

  get output(): string {
    return this.events.map(({ kind, text }) => (kind === "typed" ? "\n" : text)).join("");
  }

  get transcript(): string {
    return this.events.map(({ kind, text }) => (kind === "typed" ? `${text}\n` : text)).join("");
  }

  clearOutput(): void {
    this.events = [];
  }

  swap(name: string, standIn: StandIn): void {
    this.sandbox.request("tool", "swap", [name, standIn]);
  }

  get standIns(): readonly string[] {
    return this.started.standIns;
  }

  spy(name: string): Call[] {
    const calls: Call[] = [];
    this.spied.set(name, calls);
    this.sandbox.request("spy", name);
    return calls;
  }

  queueDraws(draws: readonly number[]): void {
    this.sandbox.request("tool", "queueDraws", [draws]);
  }

  queuedDrawsLeft(): number {
    return this.sandbox.request("tool", "queuedDrawsLeft", []) as number;
  }

  learnDraws<Result>(roll: Inside<Code, Result>): Map<Result, number[]> {
    const source = `(code, tools) => {
      const roll = ${roll}, found = [];
      tools.repeat(${ROLLS_TO_LEARN_FROM}, () => {
        const sample = tools.record(() => roll(code, tools));
        for (let index = 0; index < found.length; index++) if (found[index].result === sample.result) return;
        if (found.length < 50) found[found.length] = sample;
      });
      return found;
    }`;
    const found = this.runInside(source, []) as { result: Result; draws: number[] }[];
    return new Map(found.map(({ result, draws }) => [result, draws]));
  }

  tally<Result, Args extends unknown[]>(
    times: number,
    roll: Inside<Code, Result, Args>,
    ...args: Args
  ): Map<Result, number> {
    const source = `(code, tools, times, args) => {
      const roll = ${roll};
      return tools.tally(times, args.length ? () => roll(code, tools, ...args) : () => roll(code, tools));
    }`;
    return new Map(this.runInside(source, [times, args]) as [Result, number][]);
  }

  wait(milliseconds: number): void {
    this.sandbox.request("tool", "wait", [milliseconds]);
  }

  private get sandbox(): Sandbox {
    return (currentCheck().latest = this.started);
  }

  private runInside(source: string, args: unknown[]): unknown {
    const { sandbox } = this;
    // Many checks begin with the same function, and compiling it takes longer than running it.
    if (sandbox.isFresh) sandbox.prepare(source, () => sandbox.request("compile", source));
    return sandbox.requestCopy("inside", source, args);
  }

  private find(name: string): unknown {
    const found = this.sandbox.request("find", name);
    if (found === undefined) throw missingName(name, this.submission);
    return found;
  }

  private requireMethod(key: string): void {
    const methods = this.declarations().filter(({ name }) => name.endsWith(`.${key}`));
    const absent = methods.find(({ name, isOptional }) => !isOptional && !this.has(name));
    if (absent) throw missingName(absent.name, this.submission);
  }

  private declarations(): ReturnType<typeof declarationOf>[] {
    return this.submission.assignment.files.flatMap(({ declares }) => declares.map(declarationOf));
  }

  private readLine(prompt: string): string | undefined {
    this.show({ kind: "prompted", text: prompt });
    const line = this.typed.shift() ?? this.answer(prompt);
    if (line !== undefined) this.show({ kind: "typed", text: line });
    return line;
  }

  private show(event: ScreenEvent): void {
    this.events.push(event);
    this.submission.watcher?.(event);
  }
}

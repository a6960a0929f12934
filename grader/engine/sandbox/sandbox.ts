import type { CompiledProgram } from "../compiler/compile-program.js";
import { messageOf } from "../../util/user-error.js";
import { host } from "../platform/host.js";
import { Budget, RunawayHistory } from "./budget.js";
import { applyChanges, copiedObjects } from "./changed-arguments.js";
import type { Operation } from "./guest/requests.js";
import * as limits from "./limits.js";
import { ProgramFailure, RUNAWAYS, type FailureKind, type Overrun } from "./program-failure.js";
import { NO_ANSWER, type Answer, type Question, type Reply, type Wire } from "./protocol.js";
import { Proxies, type Requester } from "./proxies.js";
import type { RealmResult, Realm, RealmFactory } from "./realm.js";
import { serviceFor, type ServiceContext } from "./services.js";
import { StandardInput } from "./standard-input.js";
import { SuiteMistake } from "./suite-mistake.js";
import { fromWire, toWire } from "./wire.js";

/** Given by whoever runs the program: a check, or a person at a terminal. If one of these throws, so does the request. */
export interface SandboxOptions {
  /** Without a `kind`, it went to standard output. */
  print(text: string, kind?: "error" | "prompt"): void;
  /** Undefined at the end of input. */
  readLine(prompt: string): string | undefined;
  /** All input is there from the start, so `process.stdin` may give it in one piece. */
  isPiped?: boolean;
  /** What node:fs holds beside the provided files, or in their place. */
  files?: Record<string, string>;
  random(): number;
  /** What earlier sandboxes of this submission have found. */
  runaways?: RunawayHistory;
  /** Turns a failure into what the request throws. */
  explain?(failure: ProgramFailure): Error;
  /** Says whether to run a top-level statement, named `path:line`. */
  mayRun?(statement: string): boolean;
  onSpiedCall?(name: string, args: unknown[], result: unknown): void;
  /** A suite's code inside the sandbox asked for a name that the program lacks. */
  onMissing?(name: string): void;
  /** The host read a property that one of the program's objects lacks. */
  onAbsent?(key: string): void;
}

const STOP = JSON.stringify({ stop: true } satisfies Answer);
/** The engine's own. A program may well throw an Error with the same words, as a class Stack would. */
const ERRORS_OF_LIMITS = new Map<string, FailureKind>([
  ["InternalError: out of memory", "memory"],
  ["InternalError: string too long", "memory"],
  ["InternalError: stack overflow", "stack"],
  ["SyntaxError: stack overflow", "stack"],
  ["RangeError: Maximum call stack size exceeded", "stack"],
]);
const LARGEST_BATCH_OF_DRAWS = 4096;
/** Questions whose answers any sandbox of the program would give alike. */
const LEAVES_NO_TRACE = new Set(["begin", "end", "loopStarted", "loopTurned"]);

/** One running copy of a program, held to the limits. Nothing has run until a `load` request. */
export class Sandbox implements Requester {
  /** The required function that the last call entered first, and the line where it returned. */
  lastCall: { name: string; returnedAt?: number } | undefined;
  /** The top-level statements that are running, or were when loading failed. The innermost is last. */
  readonly statements: string[] = [];
  /** The required functions in whose place a stand-in has run. */
  readonly standIns: string[] = [];
  readonly input: StandardInput;
  readonly realm: Realm;

  private readonly proxies: Proxies;
  private readonly services: ServiceContext;
  private depth = 0;
  private callbacksRunning = 0;
  private readonly budget: Budget;
  /** Why the current request must end. It is kept here because a program can catch whatever is thrown at it. */
  private halt: { kind: FailureKind; overrun?: Overrun } | { hostError: unknown } | undefined;
  private crash: ProgramFailure | undefined;
  /** The labels of all that it has done, for as long as any sandbox of this program would be the same after that. */
  private history: readonly string[] | undefined;
  private isClosed = false;
  private isPreparing = false;
  private hasSpentABudget = false;

  constructor(
    realms: RealmFactory,
    program: CompiledProgram,
    private readonly options: SandboxOptions,
  ) {
    this.input = new StandardInput(options);
    this.services = {
      program,
      input: this.input,
      isPiped: options.isPiped,
      files: options.files,
      format: host().newConsole(),
      print: (text, isError) => this.print(text, isError),
      prompt: (text) => {
        this.budget.printed += String(text).length;
        this.input.addPrompt(text);
      },
    };
    this.proxies = new Proxies(this, (key) => options.onAbsent?.(key));
    this.realm = realms(program, {
      answer: (question) => this.answer(question),
      draws: (count) => this.draws(count),
      shouldStop: () => this.shouldStop(),
    });
    this.budget = new Budget(
      this.realm,
      program.stepBudget ?? limits.STEP_BUDGET,
      options.runaways ?? new RunawayHistory(),
    );
    this.history = this.realm.prepared;
  }

  /**
   * Does work that sandboxes of this program often begin with, unless this one began with it done. If nothing else came
   * before it, and it neither drew, printed nor read, later sandboxes begin with it done. They also do after work that
   * took more than a budget, such as a long simulation at the top level, since that is too slow to repeat.
   */
  prepare(label: string, work: () => void): void {
    if (this.realm.prepared.includes(label)) return;
    const before = this.history;
    this.isPreparing = true;
    try {
      work();
      if (this.hasSpentABudget) {
        this.request("forgetDraws");
        this.history = before;
      }
    } catch (error) {
      this.history = undefined;
      throw error;
    } finally {
      this.isPreparing = this.hasSpentABudget = false;
    }
    this.history &&= [...this.history, label];
    if (this.history) this.realm.keepAsStart(this.history);
  }

  /** Whether what it prepares now could still be shared. */
  get isFresh(): boolean {
    return this.history !== undefined;
  }

  request(operation: Operation, ...args: unknown[]): unknown {
    return this.withinLimits(() => this.settle(operation, false, args));
  }

  requestCopy(operation: Operation, ...args: unknown[]): unknown {
    return this.withinLimits(() => this.settle(operation, true, args));
  }

  /** Makes several requests share one budget. Inside, failures are thrown as they are, not yet explained. */
  withinLimits<Result>(work: () => Result): Result {
    // Its memory may hold another program by now.
    if (this.isClosed)
      throw new SuiteMistake("It uses a program from an earlier check. Call load() in each check, or in beforeEach.");
    if (this.depth++ === 0) {
      this.halt = undefined;
      this.budget.startCall();
    }
    try {
      const result = work();
      if (this.isPreparing && this.budget.spent > 1) this.hasSpentABudget = true;
      return result;
    } catch (error) {
      throw this.depth === 1 && error instanceof ProgramFailure ? (this.options.explain?.(error) ?? error) : error;
    } finally {
      this.depth--;
    }
  }

  /** Starts the budgets of steps and output afresh, as when a person has typed a line. */
  renewLimits(): void {
    this.budget.restart();
  }

  close(): void {
    this.isClosed = true;
    this.realm.close();
  }

  /** A promise is waited for, by running whatever could settle it. */
  private settle(operation: Operation, wantsCopy: boolean, args: unknown[]): unknown {
    const isCall = operation === "call" || operation === "construct";
    const originals = isCall ? copiedObjects(args.at(-1) as unknown[], this.proxies) : [];
    let reply = this.send(operation, wantsCopy, args, originals);
    while ("pending" in reply) {
      this.runJobs();
      reply = this.send("awaited", wantsCopy, [], originals);
      if ("pending" in reply && this.settle("runNextTimer", false, []) !== true) throw this.failure("stalled");
    }
    const value = originals[reply.returnedCopy ?? -1] ?? fromWire(reply.value, this.proxies);
    if (this.callbacksRunning === 0) this.runJobs();
    return value;
  }

  private runJobs(): void {
    this.budget.isInPromiseCallback = true;
    const result = this.realm.runJobs();
    this.budget.isInPromiseCallback = false;
    this.checked(result);
  }

  private send(
    operation: Operation,
    wantsCopy: boolean,
    args: unknown[],
    originals: object[],
  ): Exclude<Reply, { threw: Wire }> {
    if (this.crash) throw this.crash;
    if (!this.isPreparing) this.history = undefined;
    if (this.callbacksRunning === 0) this.budget.requests++;
    const outcome = this.realm.send(JSON.stringify([operation, wantsCopy, toWire(args, this.proxies)]));
    if (!("reply" in outcome)) this.checked(outcome);
    const reply: Reply = JSON.parse((outcome as { reply: string }).reply);
    if (reply.entered !== null) this.lastCall = { name: reply.entered, returnedAt: reply.returnedAt ?? undefined };
    if (reply.changes) applyChanges(reply.changes, originals, this.proxies);
    if (!("threw" in reply)) return this.checked(outcome) ?? reply;

    const isError = Array.isArray(reply.threw) && reply.threw[0] === "error";
    const [, errorName, errorMessage, guestStack] = isError
      ? (reply.threw as string[])
      : [undefined, undefined, host().inspect(fromWire(reply.threw, this.proxies))];
    this.checked(outcome, guestStack);
    const limit = ERRORS_OF_LIMITS.get(`${errorName}: ${errorMessage}`);
    if (limit) throw this.failure(limit, guestStack);
    const thrown = isError
      ? this.proxies.errorFor(reply.thrown, String(errorName), String(errorMessage))
      : fromWire(reply.threw, this.proxies);
    throw new ProgramFailure("threw", { guestStack, entered: this.lastCall?.name, errorName, errorMessage, thrown });
  }

  /** Throws if the realm crashed, was interrupted, or was told to stop. */
  private checked(outcome: RealmResult, guestStack?: string): undefined {
    const { halt } = this;
    const haltKind = halt && "kind" in halt ? halt.kind : undefined;
    if ("crashed" in outcome) this.crash = this.failure(haltKind ?? outcome.crashed);
    if (halt && "hostError" in halt) throw halt.hostError;
    if (this.crash) throw this.crash;
    if ("interruptedAt" in outcome) throw this.failure(haltKind ?? "memory", outcome.interruptedAt);
    if (haltKind) throw this.failure(haltKind, guestStack);
    if ("reply" in outcome && outcome.ranOutOfMemory) throw this.failure("memory", guestStack);
  }

  private failure(kind: FailureKind, guestStack?: string): ProgramFailure {
    const { halt } = this;
    const known = halt && "kind" in halt ? halt.overrun : undefined;
    const overrun = known ?? (RUNAWAYS.includes(kind) ? this.budget.blame() : undefined);
    return new ProgramFailure(kind, { guestStack, entered: this.lastCall?.name, overrun });
  }

  private shouldStop(): boolean {
    const overrun = this.halt ? undefined : this.budget.check();
    if (overrun) this.stop(this.budget.isMostlyOutput ? "output" : "steps", overrun);
    return this.halt !== undefined;
  }

  private draws(count: number): Float64Array {
    this.history = undefined;
    return new Float64Array(Math.min(count, LARGEST_BATCH_OF_DRAWS)).map(this.options.random);
  }

  private answer(text: string): string {
    this.realm.stepsLeft -= limits.STEPS_PER_HOST_CALL;
    if (this.shouldStop() || this.crash) return STOP;
    this.callbacksRunning++;
    try {
      const [question, ...wires] = JSON.parse(text) as Question;
      if (!LEAVES_NO_TRACE.has(question)) this.history = undefined;
      const forDisplay = question === "console" || question === "format";
      const answer = this.answerTo(question, wires.map((wire) => fromWire(wire, this.proxies, forDisplay)) as never[]);
      return this.halt ? STOP : answer ? JSON.stringify(answer) : NO_ANSWER;
    } catch (hostError) {
      this.halt ??= { hostError };
      return STOP;
    } finally {
      this.callbacksRunning--;
    }
  }

  private answerTo(question: string, values: never[]): Answer | undefined {
    const { options } = this;
    const [first, second, ...rest] = values;
    const value = (result: unknown): Answer | undefined =>
      result === undefined ? undefined : { value: toWire(result, this.proxies) };
    const service = serviceFor(question, this.services);
    if (service) {
      try {
        return value(service.serve(values));
      } catch (error) {
        if (service.mayRefuse) return { error: messageOf(error) };
        throw error;
      }
    }
    switch (question) {
      case "readLine":
        return value(options.readLine(first) ?? this.stop("end-of-input"));
      case "exit":
        return value(this.stop("exit"));
      case "callback":
        return this.callBack(first, second, rest);
      case "called":
        return value(options.onSpiedCall?.(first, second, rest[0]));
      case "stoodIn":
        return value(this.standIns.push(first));
      case "missing":
        return value(options.onMissing?.(first));
      case "begin":
        return value((options.mayRun?.(first) ?? true) && this.statements.push(first) > 0);
      case "end":
        return value(this.statements.pop());
      case "batchDone":
        return value(this.batchDone());
      case "loopStarted":
        return value(this.budget.loops.started(first));
      case "loopTurned":
        return value(this.budget.loops.turned(first, second, this.budget.spent));
      default:
        return { error: `The sandbox has no "${question}".` };
    }
  }

  /** The program may catch a plain Error that a suite's function throws on purpose. Any other ends the check. */
  private callBack(id: number, self: unknown, args: unknown[]): Answer {
    try {
      return { value: toWire(this.proxies.callbacks[id].apply(self, args), this.proxies) };
    } catch (error) {
      if (Object(error).constructor.name !== "Error" || "matcherResult" in Object(error)) throw error;
      return { error: messageOf(error) };
    }
  }

  private print(text: string, isError = false): void {
    this.budget.printed += text.length;
    if (this.shouldStop()) return;
    this.input.showPrompt();
    this.options.print(text, isError ? "error" : undefined);
  }

  private stop(kind: FailureKind, overrun?: Overrun): void {
    this.halt ??= { kind, overrun };
  }

  /** Renews the limits between batches of a suite's loop. Returns whether the batch was cheap enough for a longer one. */
  private batchDone(): boolean {
    const wasCheap = this.budget.spent < 1 / 32;
    const overrun = this.budget.endBatch();
    if (overrun) this.stop("steps", overrun);
    return wasCheap;
  }
}

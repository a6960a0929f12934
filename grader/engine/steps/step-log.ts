import { MOST_OUTPUT, MOST_STEPS } from "../../model/steps/recording.js";
import type { Call, Ending, Recording, Step, Variable } from "../../model/steps/recording.js";
import { host } from "../platform/host.js";
import type { ScopeReport, StepReport } from "../sandbox/step-protocol.js";
import type { Probe } from "./add-probes.js";

const LONGEST_ARGUMENT = 24;
/** Probes use stack too, so a run may meet this limit only when it is recorded. */
const TOO_DEEP: Ending = {
  kind: "cut",
  message: "The recording ends here, since a browser has no room for deeper calls.",
  hint: "Grading allows thousands of calls inside each other, so this is a mistake only if they would never end.",
};

/** Collects the steps of one run as they are reported. */
export class StepLog {
  draws = 0;
  inputs = 0;
  /** Set once a limit is met. Later steps and output are then ignored. */
  cut: Ending | undefined;

  private output = "";
  private readonly calls: Call[] = [];
  private readonly steps: Step[] = [];
  /** By the number that the recorder gave each call. */
  private readonly frames = new Map<number | undefined, { call: number; line: number }>();
  /** The end of a file's top level, if no step has followed it. */
  private topLevelEnd: ScopeReport | undefined;

  constructor(private readonly probes: Probe[]) {}

  add({ event, frame, caller, value, scopes, globals }: StepReport): void {
    if (event === "throw" && value === "InternalError: stack overflow" && host().shallowStackBytes)
      this.cut ??= TOO_DEEP;
    if (this.cut) return;
    this.topLevelEnd = event === "end" ? scopes[0] : undefined;
    if (event === "end") return;
    const probe = this.probes[scopes[0][0]];
    const variables = scopes.map((scope) => this.variablesOf(scope));
    const call = this.frames.get(frame)?.call ?? this.addCall(probe, variables[0], this.frames.get(caller));
    const place = { call, line: probe.line };
    this.frames.set(frame, place);
    this.steps.push({ event, ...place, value, scopes: variables, globals: this.variablesOf(globals), ...this.counts });
    if (this.steps.length === MOST_STEPS - 1) this.cutOff(`${MOST_STEPS.toLocaleString("en")} steps`);
  }

  print(text: string): void {
    if (this.cut) return;
    this.output += text.slice(0, MOST_OUTPUT - this.output.length);
    if (this.output.length === MOST_OUTPUT) this.cutOff(`${MOST_OUTPUT.toLocaleString("en")} characters of output`);
  }

  /** Adds the last step, which shows where and how the run ended. */
  close(given: Ending): Pick<Recording, "calls" | "steps" | "output" | "ending"> {
    const { calls, steps, output } = this;
    const ending = this.cut ?? given;
    // An error that nothing caught is shown where it arose, and not in each call that it then ended.
    while (ending.kind === "failed" && steps.at(-1)?.event === "throw" && steps.at(-2)?.event === "throw") steps.pop();
    const last = steps.at(-1) ?? { event: "line", scopes: [], globals: [] };
    let place: Pick<Step, "call" | "line" | "scopes" | "globals"> = last;
    if (last.event === "return") {
      const { caller } = calls[last.call!];
      // A failed check is about what the last call returned. Otherwise that call is over.
      if (caller) place = { ...last, ...caller, scopes: last.scopes.slice(1) };
      else if (ending.kind !== "failed") place = { ...last, line: undefined };
    }
    if (ending.kind === "finished") place = { ...place, ...this.finalVariables(), line: undefined };
    if (ending.kind === "failed" && last.event === "throw") steps.pop();
    return { calls, steps: [...steps, { ...place, event: "end", value: undefined, ...this.counts }], output, ending };
  }

  hasCalled(name: string): boolean {
    return this.calls.some((call) => call.name === name);
  }

  private get counts(): Pick<Step, "printed" | "draws" | "inputs"> {
    return { printed: this.output.length, draws: this.draws, inputs: this.inputs };
  }

  /** A step shows the variables before its line runs, so no step has what the last line did. */
  private finalVariables(): Pick<Step, "call" | "scopes" | "globals"> | undefined {
    if (this.topLevelEnd === undefined) return undefined;
    const call = this.addCall(this.probes[this.topLevelEnd[0]], [], undefined);
    return { call, scopes: [this.variablesOf(this.topLevelEnd)], globals: [] };
  }

  private cutOff(limit: string): void {
    const message = `The recording ends here, at its limit of ${limit}.`;
    this.cut = { kind: "cut", message, hint: "The program would go on. It may be stuck in a loop, or only be long." };
  }

  private addCall({ file, owner }: Probe, variables: Variable[], caller: Call["caller"]): number {
    const values = owner?.parameters.map((parameter) => {
      const value = variables.find(({ name }) => name === parameter)?.value ?? "…";
      return value.length > LONGEST_ARGUMENT ? parameter : value;
    });
    const label = owner ? `${owner.name}(${values!.join(", ")})` : file;
    const depth = caller ? this.calls[caller.call].depth + 1 : 0;
    return this.calls.push({ label, name: owner?.name ?? file, file, depth, caller }) - 1;
  }

  private variablesOf([probe, values]: ScopeReport = [0, []]): Variable[] {
    return values.flatMap((value, index) => (value === null ? [] : [{ name: this.probes[probe].names[index], value }]));
  }
}

// The other end of the probes in engine/steps/add-probes.ts. It is a script of its own, so grading never loads it.
import { ENOUGH, RECORDER, REPORT_MARK, type ScopeReport, type StepReport } from "../step-protocol.js";
import { showValue } from "./show-value.js";

declare const __answer: (question: string) => string;
const answer = __answer;
const { stringify } = JSON;

/** The variables of calls further out than this are left out, or deep recursion would cost ever more for each step. */
const MOST_SCOPES = 4;

/** Gives the value of a probe's name by its index. */
type Reader = (index: number) => unknown;

const stack: Frame[] = [];
const topLevels = new Map<number, Frame>();
let frames = 0;
/** While a value is being shown, and for good once the host has had enough. */
let isQuiet = false;

/** One call of a function, or one run of a file's top level. Each probe gives its number and its names' values. */
class Frame {
  private id = 0;
  private probe = 0;
  private count = 0;
  private read: Reader = () => undefined;

  constructor(private readonly file: number) {}

  at(probe: number, count: number, read: Reader, event: StepReport["event"] = "line", value?: unknown): void {
    if (isQuiet) return;
    this.note(probe, count, read);
    this.report(event, value);
  }

  returns(probe: number, count: number, read: Reader, value?: unknown): unknown {
    this.at(probe, count, read, "return", value);
    return value;
  }

  threw(error: unknown): void {
    if (!isQuiet) this.report("throw", error);
  }

  /** Also comes before an `await` or a `yield`, with its value. The call's next probe puts it back on the stack. */
  leave(value?: unknown): unknown {
    const index = isQuiet ? -1 : stack.lastIndexOf(this);
    if (index >= 0) stack.length = index;
    return value;
  }

  /** The end of a file's top level, whose variables live on. */
  end(probe: number, count: number, read: Reader): void {
    this.note(probe, count, read);
    if (!isQuiet && count > 0) this.report("end", undefined);
    this.leave();
  }

  private note(probe: number, count: number, read: Reader): void {
    this.probe = probe;
    this.count = count;
    this.read = read;
  }

  private report(event: StepReport["event"], value: unknown): void {
    const index = event === "call" ? -1 : stack.lastIndexOf(this);
    if (index >= 0) stack.length = index + 1;
    else {
      this.id = ++frames;
      stack.push(this);
    }
    isQuiet = true;
    let reply: string | undefined;
    try {
      const shown = new Map<unknown, string>();
      const topLevel = topLevels.get(this.file);
      const report: StepReport = {
        event,
        frame: this.id,
        caller: stack[stack.length - 2]?.id,
        value: value === undefined ? undefined : showValue(value),
        scopes: stack
          .slice(-MOST_SCOPES)
          .reverse()
          .map((frame) => frame.scope(shown)),
        globals: topLevel === this ? undefined : topLevel?.scope(shown),
      };
      reply = answer(REPORT_MARK + stringify(report));
    } catch {
      // The program has broken a built-in, or has used up the stack. It goes on as it would have, without this step.
    }
    isQuiet = reply === ENOUGH;
  }

  private scope(shown: Map<unknown, string>): ScopeReport {
    const values: (string | null)[] = [];
    for (let index = 0; index < this.count; index++) {
      try {
        const value = this.read(index);
        if (!shown.has(value)) shown.set(value, showValue(value));
        values.push(shown.get(value)!);
      } catch {
        values.push(null);
      }
    }
    return [this.probe, values];
  }
}

const recorder = {
  call(file: number, probe: number, count: number, read: Reader): Frame {
    const frame = new Frame(file);
    frame.at(probe, count, read, "call");
    return frame;
  },
  topLevel(file: number): Frame {
    topLevels.set(file, new Frame(file));
    return topLevels.get(file)!;
  },
};
Object.defineProperty(globalThis, RECORDER, { value: recorder });

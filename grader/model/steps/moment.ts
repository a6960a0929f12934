// What there is to show at one step, in the words that the terminal and the page share.
import type { SourceFile } from "../file-types.js";
import { facesBetween, type Face } from "./dice.js";
import type { Call, Recording, Step, Variable } from "./recording.js";
import type { StepState } from "./step-session.js";

const DICE_SHOWN = 5;

interface Scope {
  title: string;
  /** `isNew`: this step is the first to show that value. */
  variables: (Variable & { isNew: boolean })[];
}

export interface Moment {
  /** Such as "Step 3 of 40". */
  progress: string;
  source: SourceFile;
  line?: number;
  /** The lines of that file at which other calls wait. */
  waitingLines: number[];
  /** The innermost first. */
  calls: (Pick<Call, "label" | "file"> & { line?: number })[];
  scopes: Scope[];
  output: string;
  sentence: string;
  hint?: string;
  isFailure: boolean;
  /** Which run this is, if a check has several. */
  runs?: string;
  /** A check has none to choose. */
  dice?: { rolled: Face[]; next: Face[] };
}

export function momentOf({ recording, choices, position }: StepState): Moment {
  const { steps, sources, ending, check } = recording;
  const step = steps[position];
  const stack = stackOf(recording, step);
  const source = sources.find(({ path }) => path === stack[0]?.file) ?? sources[0];
  const isEnd = step.event === "end";
  const hasMore = ending.kind === "waiting" || ending.kind === "cut";
  return {
    progress: `Step ${position + 1} of ${steps.length}${hasMore ? "+" : ""}`,
    source,
    line: step.line,
    waitingLines: stack.slice(1).flatMap(({ file, line }) => (file === source.path && line ? [line] : [])),
    calls: step.line === undefined ? [] : stack,
    scopes: scopesOf(recording, position, stack),
    output: recording.output.slice(0, step.printed),
    sentence: isEnd ? ending.message : sentenceOf(step, stack[0]),
    hint: isEnd ? ending.hint : undefined,
    isFailure: step.event === "throw" || (isEnd && ending.kind === "failed"),
    runs: check && check.runs > 1 ? `This is run ${check.run + 1} of the check's ${check.runs}.` : undefined,
    dice: check
      ? undefined
      : {
          rolled: facesBetween(choices, step.draws - DICE_SHOWN, step.draws),
          next: facesBetween(choices, step.draws, step.draws + DICE_SHOWN),
        },
  };
}

/** At most so many rows. Of a stack that is too deep, the middle is left out. */
export function callsToShow({ calls, source }: Moment, most: number): { label: string; place: string }[] {
  const row = ({ label, file, line }: Moment["calls"][number]): { label: string; place: string } => ({
    label,
    place: file === source.path ? `line ${line}` : `${file}:${line}`,
  });
  if (calls.length <= most) return calls.map(row);
  return [
    ...calls.slice(0, most - 2).map(row),
    { label: "…", place: `${calls.length - most + 1} more calls` },
    row(calls.at(-1)!),
  ];
}

type Frame = Call & { call: number; line?: number };

function stackOf({ calls }: Recording, { call, line }: Step): Frame[] {
  const stack: Frame[] = [];
  let place: { call: number; line?: number } | undefined = call === undefined ? undefined : { call, line };
  for (; place; place = calls[place.call].caller) stack.push({ ...calls[place.call], ...place });
  return stack;
}

function scopesOf(recording: Recording, position: number, stack: Frame[]): Scope[] {
  const step = recording.steps[position];
  const previous = recording.steps[position - 1] ?? { ...step, scopes: [] };
  const previousStack = stackOf(recording, previous);
  const compared = (title: string, now: Variable[], before: Variable[] | undefined): Scope => ({
    title,
    variables: now.map((variable) => ({
      ...variable,
      isNew: before?.every(({ name, value }) => name !== variable.name || value !== variable.value) ?? false,
    })),
  });
  const ofCalls = step.scopes.map((variables, depth) => {
    const before = previous.scopes[previousStack.findIndex(({ call }) => call === stack[depth].call)];
    return compared(stack[depth].name, variables, step.event === "call" && depth === 0 ? [] : before);
  });
  const isSameFile = previousStack[0]?.file === stack[0]?.file && previous.globals.length > 0;
  const globals = compared(stack[0]?.file ?? "", step.globals, isSameFile ? previous.globals : undefined);
  // A caller may be that very top level, whose variables are then shown once.
  const others = ofCalls.slice(1).filter((_, index) => stack[index + 1].name !== globals.title || !step.globals.length);
  return [...ofCalls.slice(0, 1), ...others, globals].filter(({ variables }) => variables.length > 0);
}

function sentenceOf({ event, line, value }: Step, { label, name }: Frame): string {
  if (event === "call") return `${label} is called.`;
  if (event === "throw") return `${name} stops with ${value}`;
  if (event === "return") return value === undefined ? `${name} is done.` : `${name} returns ${value}`;
  return `Line ${line} is next.`;
}

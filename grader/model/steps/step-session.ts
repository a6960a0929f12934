import type { Choices, Recording, Step } from "./recording.js";

export interface StepState {
  recording: Recording;
  choices: Choices;
  /** An index in the recording's steps. */
  position: number;
}

export type Recorder = (choices: Choices) => Promise<Recording>;

/** Where a person is in a recording, and all that they can do there. The terminal and the page both show one. */
export class StepSession {
  private readonly listeners = new Set<() => void>();
  /** How many dice have been chosen since the last move. */
  private diceChosen = 0;
  private queue: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly record: Recorder,
    private state: StepState,
  ) {}

  static async open(record: Recorder, choices: Choices): Promise<StepSession> {
    const recording = await record(choices);
    return new StepSession(record, { recording, choices, position: firstPosition(recording) });
  }

  readonly getState = (): StepState => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** A change of the dice or the input takes a moment. Do each action through this, so that none overtakes another. */
  inTurn(action: () => unknown): Promise<unknown> {
    return (this.queue = this.queue.then(action, action));
  }

  get isWaiting(): boolean {
    return this.step.event === "end" && this.state.recording.ending.kind === "waiting";
  }

  goTo(position: number): void {
    this.diceChosen = 0;
    this.update({ position: Math.max(0, Math.min(position, this.state.recording.steps.length - 1)) });
  }

  move(direction: 1 | -1): void {
    this.goTo(this.state.position + direction);
  }

  /** Moves without going into the functions that this one calls. */
  moveOver(direction: 1 | -1): void {
    const depth = this.depthOf(this.step);
    this.seek(direction, (step) => this.depthOf(step) <= depth);
  }

  /** Goes to where this call returns or, from there, on to its caller. */
  finishCall(): void {
    const { call, event } = this.step;
    if (event === "return" || event === "throw") return this.moveOver(1);
    this.seek(1, (step) => step.call === call && (step.event === "return" || step.event === "throw"));
  }

  /** Goes to the next time that the line is reached or, if there is none, to the first. */
  runTo(file: string, line: number): void {
    const { recording, position } = this.state;
    const isThere = (step: Step): boolean => step.line === line && recording.calls[step.call!].file === file;
    const next = recording.steps.findIndex((step, index) => index > position && isThere(step));
    const found = next >= 0 ? next : recording.steps.findIndex(isThere);
    if (found >= 0) this.goTo(found);
  }

  /** Sets the next die to be rolled. Choosing again, without a move, sets the one after it. */
  async chooseDie(face: number): Promise<void> {
    const dice = [...this.state.choices.dice];
    dice[this.step.draws + this.diceChosen++] = face;
    await this.change({ dice });
  }

  /** Leaves the dice that are still to come to the seed. */
  async forgetDice(): Promise<void> {
    this.diceChosen = 0;
    await this.change({ dice: this.state.choices.dice.slice(0, this.step.draws) });
  }

  /** Answers the program, if it is waiting. `null` ends its input. */
  async type(line: string | null): Promise<void> {
    if (this.isWaiting) await this.change({ input: [...this.state.choices.input.slice(0, this.step.inputs), line] });
  }

  /** Goes back to the last line that was typed, or else on to the first, and waits there for another. */
  async typeAgain(): Promise<void> {
    const { input } = this.state.choices;
    if (input.length === 0) return;
    await this.change({ input: input.slice(0, Math.max(0, this.step.inputs - 1)) });
    if (this.state.recording.ending.kind === "waiting") this.goTo(Infinity);
  }

  /** Shows the check's next or previous run of the program. */
  async switchRun(direction: 1 | -1): Promise<void> {
    const { check } = this.state.recording;
    if (!check || check.runs < 2) return;
    const choices = { ...this.state.choices, run: (check.run + direction + check.runs) % check.runs };
    const recording = await this.record(choices);
    this.update({ recording, choices, position: firstPosition(recording) });
  }

  private get step(): Step {
    return this.state.recording.steps[this.state.position];
  }

  private depthOf({ call }: Step): number {
    return call === undefined ? 0 : this.state.recording.calls[call].depth;
  }

  private seek(direction: 1 | -1, isWanted: (step: Step) => boolean): void {
    const { steps } = this.state.recording;
    let position = this.state.position + direction;
    while (steps[position] && !isWanted(steps[position])) position += direction;
    this.goTo(position);
  }

  /** Only what is still to come changes, so the position holds. */
  private async change(changed: Partial<Choices>): Promise<void> {
    if (this.state.recording.check) return;
    const choices = { ...this.state.choices, ...changed };
    const recording = await this.record(choices);
    this.update({ recording, choices, position: Math.min(this.state.position, recording.steps.length - 1) });
  }

  private update(changed: Partial<StepState>): void {
    this.state = { ...this.state, ...changed };
    for (const listener of this.listeners) listener();
  }
}

/** A check is about the functions that it calls, so it opens at the first of those. */
function firstPosition({ check, steps, calls }: Recording): number {
  const isChecksCall = ({ event, call }: Step): boolean => event === "call" && calls[call!].depth === 0;
  return check ? Math.max(0, steps.findIndex(isChecksCall)) : 0;
}
